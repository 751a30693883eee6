"""The menu of a whole game, and the controls that several screens share."""

from __future__ import annotations

from dataclasses import replace

from robotutor.i18n import _
from robotutor.picture import icons
from robotutor.tutor.frame import Button, Buttons, FileField, Frame, Tone
from robotutor.tutor.inputs import Input
from robotutor.tutor.lesson import Presenter
from robotutor.tutor.rolling import DiceSetting

BACK = Button("back", _("Back to the game"), icons.UNDO)
OTHER_GAME = Button("other-game", _("My other game"))
OPEN_RECORD = FileField("record", _("Open a saved game"))


class Menu:
    """The menu screen: go back, start a new game, replay, save or open one.

    ``PlayPresenter`` answers the buttons that leave it. While it is open, the bots wait.
    """

    def __init__(self, playing: Presenter, dice: DiceSetting, has_other_game: bool) -> None:
        self.playing, self.dice, self.has_other_game = playing, dice, has_other_game

    def frame(self) -> Frame:
        buttons = (
            replace(BACK, primary=True),
            Button("new", _("New game"), icons.PLUS),
            Button("replay", _("Watch it again"), icons.PLAY),
            Button("export", _("Save it to a file"), icons.SAVE),
            self.dice.button,
            *[OTHER_GAME] * self.has_other_game,
        )
        return replace(
            self.playing.frame(),
            message=_("Your game is saved after every move, so you can leave and come back later."),
            tone=Tone.PLAIN,
            blocks=(Buttons(buttons), OPEN_RECORD),
            busy=False,
            solved=False,
        )

    def handle(self, given: Input) -> Frame:
        self.dice.switched_by(given)
        return self.frame()

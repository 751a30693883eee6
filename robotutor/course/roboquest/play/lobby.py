"""Setting up a game of RoboQuest: the board and the house rules."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from robotutor import roboquest as rq
from robotutor.files import Source
from robotutor.i18n import Words, _
from robotutor.picture.scene import Scene
from robotutor.rule import Rule
from robotutor.tutor.frame import FileField
from robotutor.tutor.game import Game
from robotutor.tutor.play.lobby import Lobby, Setting, Switch

BOARD_TITLES = {"short": _("short game"), "full": _("full game"), "own": _("my own")}


class RoboQuestLobby(Lobby):
    """The screen before a game of RoboQuest, where players, board and house rules are chosen."""

    own_file = FileField("board", _("Open my own board"))
    switches = (
        Switch(
            "shoot_through_teleports",
            Rule.TELEPORTS,
            _("Shoot through teleports"),
            _("Teleports now count as neighbours for shots too."),
        ),
        Switch(
            "straight_lines_only",
            Rule.CANNONS,
            _("Straight lines only"),
            _("Ranges now run only along a row or a column."),
        ),
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.boards = {name: rq.Board.house(name) for name in ("short", "full")}

    def _board(self) -> Setting:
        return Setting("board", _("Board"), {name: BOARD_TITLES[name] for name in self.boards})

    def sides(self) -> Sequence[str]:
        return [side.value for side in rq.Side]

    def settings(self) -> Iterator[Setting]:
        yield self._board()

    def start(self) -> rq.State:
        return rq.start(self.boards[self.value(self._board())], rules=self.rules)

    def preview(self) -> Scene:
        return self.game.playfield().draw(rq.setup(self.boards[self.value(self._board())]))

    def own_draft(self) -> str | None:
        return str(self.boards["own"]) if "own" in self.boards else None

    def restore_own(self, kept: object) -> None:
        if kept is not None:
            self.boards["own"] = rq.Board.parse(str(kept))

    def take_file(self, source: Source) -> Words:
        board = rq.Board.load(source)
        rq.check_playable(board, self.rules)
        self.boards["own"], self.values["board"] = board, "own"
        return _("Here is your board. Tap “Play!”")

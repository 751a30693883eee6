"""The shelf of prizes: the child's own pieces, what their stars have earned, and what is next."""

from __future__ import annotations

from robotutor.i18n import Words, _, joined, ngettext
from robotutor.picture import signs
from robotutor.picture.icons import icon
from robotutor.picture.palette import CLOUD, CREAM, GOLD, GOOD, PAPER, SLATE, STEEL, VIOLET, WHITE
from robotutor.picture.scene import Group, Label, Scene, Spot
from robotutor.picture.shapes import Part, box, fitted, flat, inked, line, put
from robotutor.tutor.frame import Button, Buttons, Frame, Tone
from robotutor.tutor.game import all_games
from robotutor.tutor.inputs import Input, Press, Tap
from robotutor.tutor.lesson import Context
from robotutor.tutor.prizes import CHOICES, Collection, Prize
from robotutor.tutor.progress import Tracker

_COLUMNS = 5
_CELL_WIDTH, _CELL_HEIGHT = 120, 140
_EDGE = 10
_WIDTH = _COLUMNS * _CELL_WIDTH + 2 * _EDGE
_STAND = 240  # the height of the part above the prizes


class PrizeShelf:
    """The presenter on which a child sees their prizes, and chooses what to wear."""

    def __init__(self, context: Context) -> None:
        self.tracker = Tracker(context.store)
        self.games = {game.name: game for game in all_games() if game.prizes()}
        self.shown = next(iter(self.games))

    def frame(self) -> Frame:
        return self._frame()

    def handle(self, given: Input) -> Frame:
        owned = self._owned(self.shown)
        prizes = {f"prize:{prize.name}": prize for prize in owned.all}
        match given:
            case Press(key) | Tap(key) if key in self.games:
                self.shown = key
            case Tap(key) if key in prizes:
                prize = prizes[key]
                if prize not in owned.earned:
                    return self._frame(_still_needed(owned, prize), Tone.HINT)
                self.tracker.revise(CHOICES, owned.toggled(prize))
                return self._frame(_state_of(self._owned(self.shown), prize))
        return self._frame()

    def _owned(self, name: str) -> Collection:
        return Collection(self.games[name], self.tracker.child)

    def _frame(self, said: Words = "", tone: Tone = Tone.PLAIN) -> Frame:
        owned = self._owned(self.shown)
        tabs = tuple(
            Button(name, _piece_name(each), icon(each.drawn()), pressed=name == self.shown)
            for name in self.games
            if (each := self._owned(name))
        )
        return Frame(
            goal=_("Your stars earn paint and parts. Wear them when you play!"),
            scene=self._scene(owned),
            message=said or _summary(owned),
            tone=tone,
            blocks=(Buttons(tabs),),
            warning=self.tracker.warning,
        )

    def _scene(self, owned: Collection) -> Scene:
        pieces, spots = [], []
        room = (_WIDTH - 2 * _EDGE) / len(self.games)
        for index, name in enumerate(self.games):
            each, x = self._owned(name), _EDGE + room * index
            stand = _stand(each, room, name == self.shown)
            pieces.append(put(stand, x, _EDGE, key=f"stand:{name}"))
            said = joined([_piece_name(each), _stars_won(each)], ". ")
            spots.append(Spot(name, said, x, _EDGE, room, _STAND))
        for index, prize in enumerate(owned.all):
            row, column = divmod(index, _COLUMNS)
            x, y = _EDGE + column * _CELL_WIDTH, _EDGE + _STAND + row * _CELL_HEIGHT
            key, cell = f"prize:{prize.name}", _cell(owned, prize)
            pieces.append(put(cell, x, y, key=f"{self.shown}:{key}"))
            spots.append(Spot(key, _state_of(owned, prize), x, y, _CELL_WIDTH, _CELL_HEIGHT))
        height = spots[-1].y + spots[-1].height + _EDGE
        ground = Group((inked(box(2, 2, _WIDTH - 4, height - 4, 20), PAPER, 3),))
        return Scene(_WIDTH, height, _("Your prizes"), (ground,), tuple(pieces), tuple(spots))


def _piece_name(owned: Collection) -> Words:
    offered = owned.game.prizes()
    return offered.piece if offered else owned.game.title


def _stars_won(owned: Collection) -> Words:
    return ngettext(
        "You have {count} star in {game}.",
        "You have {count} stars in {game}.",
        owned.stars,
        game=owned.game.title,
    )


def _summary(owned: Collection) -> Words:
    return joined(
        [
            _still_needed(owned, owned.coming) if owned.coming else _("All its prizes are yours!"),
            _("Tap a prize to put it on or take it off.") if owned.earned else "",
        ]
    )


def _still_needed(owned: Collection, prize: Prize) -> Words:
    return ngettext(
        "Win {count} more star in {game}, and you get {prize}.",
        "Win {count} more stars in {game}, and you get {prize}.",
        prize.stars - owned.stars,
        game=owned.game.title,
        prize=prize.title,
    )


def _state_of(owned: Collection, prize: Prize) -> Words:
    if prize not in owned.earned:
        return _still_needed(owned, prize)
    if prize.name in owned.outfit:
        return _("You are using {prize}.", prize=prize.title)
    return _("You keep {prize} on the shelf.", prize=prize.title)


def _stand(owned: Collection, width: float, is_shown: bool) -> Group:
    """A piece as it is dressed now, with its game's stars, from the top left."""
    outline = box(5, 5, width - 10, _STAND - 12, 18)
    return Group(
        (
            flat(outline, CREAM if is_shown else PAPER),
            line(outline, VIOLET, 6) if is_shown else line(outline, STEEL, 2.5),
            put(owned.drawn(), width / 2, 108, 1.8),
            put(signs.STAR, width / 2 - 24, 211, 0.34),
            Label(str(owned.stars), width / 2, 212, 28, anchor="start"),
        )
    )


def _cell(owned: Collection, prize: Prize) -> Group:
    """A prize on a plain piece, from the top left. One that is still to come is pale."""
    is_earned, is_worn = prize in owned.earned, prize.name in owned.outfit
    outline = box(5, 5, _CELL_WIDTH - 10, _CELL_HEIGHT - 10, 14)
    edge = line(outline, STEEL, 2.5) if is_earned else line(outline, STEEL, 2.5, 7, 7)
    if is_worn or prize == owned.coming:
        edge = line(outline, GOOD, 5) if is_worn else line(outline, GOLD, 5, 9, 9)
    piece = put(owned.drawn(frozenset({prize.name})), _CELL_WIDTH / 2, 60, 0.92)
    parts: list[Part] = [
        flat(outline, WHITE if is_earned else CLOUD),
        edge,
        Group((piece,), opacity=1 if is_earned else 0.55),
        put(signs.STAR if is_earned else signs.NO_STAR, 36, 117, 0.26),
        fitted(str(prize.stars), 73, 118, 24, 48, SLATE),
    ]
    if is_worn:
        parts.append(put(signs.RIGHT, _CELL_WIDTH - 17, 17, 0.3))
    return Group(tuple(parts))

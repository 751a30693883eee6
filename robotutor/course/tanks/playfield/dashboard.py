"""The strip under the table: every tank's armour, the dice last rolled, and a match's score."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, groupby, islice, repeat

from robotutor.course.tanks import art
from robotutor.course.tanks.art import weapons
from robotutor.course.tanks.art.table import armour_bar
from robotutor.course.tanks.art.vehicles import emblem
from robotutor.course.tanks.playfield.position import Past, Position, latest_first
from robotutor.course.tanks.playfield.traces import traces
from robotutor.course.tanks.playfield.words import SIDE_NAMES
from robotutor.i18n import _, joined
from robotutor.picture import dice, signs
from robotutor.picture.dice import Die
from robotutor.picture.palette import CLOUD, PAPER
from robotutor.picture.scene import Group, Label, Scene, Spot
from robotutor.picture.shapes import Part, box, circle, inked, put
from robotutor.tanks import SIDES, Battle, Match, Phase, Weapon, events, hits
from robotutor.tanks.match import battle_of

HEIGHT = 108
SCORE_HEIGHT = 52
LEAST_WIDTH = 600
_SHEET_SCALE = 0.86
_SHEET_WIDTH = 396
_COLUMN_WIDTH = 250  # of one side's bars, where the table is wide enough
_DIE_ROOM = 88

Thrown = list[tuple[Die, str]]  # each die, and the tank or side whose emblem it wears


def with_dashboard(scene: Scene, state: Position, past: Past, thrown: Thrown) -> Scene:
    """The scene with the dashboard under it. With no dice, the picked tank's weapons show."""
    scene = replace(scene, width=max(scene.width, LEAST_WIDTH))
    battle, top = battle_of(state), scene.height
    height = HEIGHT + (SCORE_HEIGHT if isinstance(state, Match) else 0)
    pieces, left = _armour(battle, past, top, scene.width)
    spots = []
    across = scene.width - left - 8
    room = min(_DIE_ROOM, across / max(len(thrown), 1))
    for index, (die, owner) in enumerate(thrown):
        x, y = left + (across - room * len(thrown)) / 2 + room * index, top + 56
        pieces.append(dice.placed(die, x + room / 2, y, f"die{index}", room / 104))
        if owner:
            pieces.append(put(_badge(owner), x + 14, y - 30, 0.9, key=f"die{index}:owner"))
        if battle.phase is Phase.LOCATOR or die.face is None:
            spots.append(Spot(f"die{index}", dice.spoken(die), x, y - 44, room, _DIE_ROOM))
    if battle.picked and not thrown:
        pieces.append(_arsenal(battle.active.weapons, left + across / 2, top + 56, across))
    if isinstance(state, Match):
        pieces += _score(state, scene.width, top + HEIGHT + 18)
        score = (f"{won}" for won in state.wins)
        told = joined(
            (
                joined(pair)
                for pair in zip((SIDE_NAMES[side] for side in battle.sides), score, strict=True)
            ),
            ", ",
        )
        scene = replace(scene, name=joined([scene.name, _("Wins: {score}", score=told)], ". "))
    return replace(
        scene,
        height=top + height,
        ground=(*scene.ground, _paper(scene.width, top, height)),
        pieces=(*scene.pieces, *pieces),
        spots=(*scene.spots, *spots),
    )


@lru_cache(maxsize=16)
def _paper(width: float, top: float, height: float) -> Group:
    return Group((inked(box(2, top + 5, width - 4, height - 7, 16), PAPER, 3),))


def _arsenal(carried: Sequence[Weapon], x: float, y: float, across: float) -> Group:
    """Each weapon, with its number of dice beneath it."""
    parts: list[Part] = []
    for index, weapon in enumerate(carried):
        middle = (index - (len(carried) - 1) / 2) * _DIE_ROOM
        parts.append(put(weapons.weapon(weapon.dice), middle, -14, 0.62))
        if weapon.dice:
            parts += (
                Label(f"{weapon.dice}×", middle - 13, 33, 22),
                put(dice.die(5), middle + 16, 32, 0.3),
            )
    return Group(
        tuple(parts), x, y, scale=min(1, across / (_DIE_ROOM * len(carried) or 1)), key="arsenal"
    )


def _badge(owner: str) -> Group:
    return emblem(owner[:-1], owner[-1]) if owner[-1].isdigit() else emblem(owner)


def _armour(battle: Battle, past: Past, top: float, width: float) -> tuple[list[Group], float]:
    """A row of armour for every tank, destroyed ones too, and the width that they take.

    Two tanks get the sheet's own boxes. More get bars, in a column for each side.
    """
    left = {event.tank: 0 for event in traces(past) if isinstance(event, events.Destroyed)}
    left |= {tank.name: tank.armour for tank in battle.tanks}
    names = sorted(left, key=lambda name: (SIDES.index(name[:-1]), name))
    hits_taken = {
        event.tank: battle_of(move.before).tank(event.tank).armour - event.armour_left
        for move in past[-1:]
        for event in move.events
        if isinstance(event, events.Damaged)
    }
    if len(names) <= 2:
        before = battle_of(past[-1].before) if hits_taken else None
        rows = enumerate(art.armour_sheet(battle, before, names).pieces)
        sheet = [put(row, 6, top + 32 + 46 * at, _SHEET_SCALE, key=row.key) for at, row in rows]
        return sheet, _SHEET_WIDTH
    armies = [list(army) for _side, army in groupby(names, lambda name: name[:-1])]
    if len(armies) == len(names):  # single tanks share columns, to make their bars longer
        armies = [names[:2], names[2:]]
    taken = max(_SHEET_WIDTH, min(_COLUMN_WIDTH * len(armies), width - 3 * _DIE_ROOM))
    room, gap = (taken - 10) / len(armies), min(44, 93 / max(map(len, armies)))
    bars = []
    for column, army in enumerate(armies):
        for row, name in enumerate(army):
            bar = armour_bar(name[:-1], left[name], room - 82, 20, hits_taken.get(name, 0))
            count = Label(str(left[name]), room - 22, 0, 24)
            parts = put(_badge(name), 19, 0, 0.85), put(bar, 38), count
            x, y = 10 + room * column, top + 56 + gap * (row - (len(army) - 1) / 2)
            bars.append(Group(parts, x, y, opacity=1 if left[name] else 0.5, key=f"armour:{name}"))
    return bars, taken


def shot_dice(faces: Sequence[int], modifier: int) -> Thrown:
    """A shot's dice, each marked as a hit or a miss."""
    return [(Die(face, hits(face, modifier), modifier), "") for face in faces]


def thrown_dice(battle: Battle, past: Past, foretold: Sequence[int]) -> Thrown:
    """The dice of the shot, ram or lots under way, or else those last rolled."""
    coming = chain(foretold[len(battle.faces) :], repeat(None))
    if battle.shot:
        waiting = battle.active.weapons[battle.shot.weapon].dice - len(battle.faces)
        return [
            *shot_dice(battle.faces, battle.shot.modifier),
            *((Die(face), "") for face in islice(coming, waiting)),
        ]
    if battle.rolling:
        faces = chain(battle.faces, coming)
        return [(Die(face), owner) for face, owner in zip(faces, battle.rolling, strict=False)]
    together: Thrown = []
    for event in latest_first(past):
        match event:
            case events.RamRolled(owner, face) | events.LotDrawn(owner, face):
                together.insert(0, (Die(face), owner))
            case _ if together:
                break
            case events.ShotLanded(faces=faces_rolled, modifier=modifier):
                return shot_dice(faces_rolled, modifier)
            case events.StepsRolled(tank, face):
                return [(Die(face), tank)]
    return together or ([(Die(None), battle.picked or "")] if battle.phase is Phase.STEPS else [])


def _score(match: Match, width: float, y: float) -> Iterator[Group]:
    """A cup for each win, and an empty place for each that is still needed."""
    room = width / len(match.wins)
    gap = min(44, (room - 24) / (match.wins_needed + 1))
    for seat, (side, won) in enumerate(zip(match.battle.sides, match.wins, strict=True)):
        cups = (
            put(signs.TROPHY, gap * count, 0, gap / 105)
            if count <= won
            else inked(circle(gap * count, 0, gap / 4), CLOUD, 2)
            for count in range(1, match.wins_needed + 1)
        )
        x = room * (seat + 0.5) - gap * match.wins_needed / 2
        yield Group((emblem(side), *cups), x, y, key=f"score:{side}")

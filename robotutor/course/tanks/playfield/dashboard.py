"""The strip under the table: two armour sheets, the dice last rolled, and a match's score."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice, repeat

from robotutor.course.tanks import art
from robotutor.course.tanks.art import weapons
from robotutor.course.tanks.art.vehicles import emblem
from robotutor.course.tanks.playfield.position import Past, Position, latest_first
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
_DICE_LEFT = 396
_DIE_ROOM = 88

Thrown = list[tuple[Die, str]]  # each die, and the tank or side whose emblem it wears


def with_dashboard(
    scene: Scene, state: Position, past: Past, target: str | None, thrown: Thrown
) -> Scene:
    """The scene with the dashboard under it.

    ``target`` gets one of the armour sheets. With no dice, the picked tank's weapons show.
    """
    scene = replace(scene, width=max(scene.width, LEAST_WIDTH))
    battle, top = battle_of(state), scene.height
    height = HEIGHT + (SCORE_HEIGHT if isinstance(state, Match) else 0)
    rows = _armour_sheet(battle, past, target).pieces
    pieces = [
        put(row, 6, top + 32 + 46 * index, _SHEET_SCALE, key=row.key)
        for index, row in enumerate(rows)
    ]
    spots = []
    across = scene.width - _DICE_LEFT - 8
    room = min(_DIE_ROOM, across / max(len(thrown), 1))
    for index, (die, owner) in enumerate(thrown):
        x, y = _DICE_LEFT + (across - room * len(thrown)) / 2 + room * index, top + 56
        pieces.append(dice.placed(die, x + room / 2, y, f"die{index}", room / 104))
        if owner:
            pieces.append(put(_badge(owner), x + 14, y - 30, 0.9, key=f"die{index}:owner"))
        if battle.phase is Phase.LOCATOR:
            spots.append(Spot(f"die{index}", dice.spoken(die), x, y - 44, room, _DIE_ROOM))
    if battle.picked and not thrown:
        pieces.append(_arsenal(battle.active.weapons, _DICE_LEFT + across / 2, top + 56, across))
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


def _armour_sheet(battle: Battle, past: Past, target: str | None) -> Scene:
    """The armour of the two tanks that matter most: those just hit, then the one that acts."""
    hit = [
        event.tank
        for move in past[-1:]
        for event in move.events
        if isinstance(event, events.Damaged)
    ]
    standing = sorted((tank.name for tank in battle.tanks), key=lambda name: name[-1])
    concerned = [*battle.rolling, battle.picked, battle.shot.target if battle.shot else target]
    wanted = [*hit, *(name for name in concerned if name and name in standing), *standing]
    shown = sorted(list(dict.fromkeys(wanted))[:2], key=lambda name: (SIDES.index(name[:-1]), name))
    return art.armour_sheet(battle, battle_of(past[-1].before) if hit else None, shown)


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

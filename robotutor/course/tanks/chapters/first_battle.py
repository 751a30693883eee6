"""The first battle: a whole, short battle of one tank each, whose opening the guide leads."""

from __future__ import annotations

from collections.abc import Callable

from robotutor import tanks
from robotutor.bots.tanks.rookie import rookie
from robotutor.course.tanks.playfield import TankField
from robotutor.course.tanks.rivals import CLANK
from robotutor.game import Moves
from robotutor.i18n import _
from robotutor.rule import Rule
from robotutor.tanks import Battle, Fire, Phase, Sight, events
from robotutor.tanks.geometry import SLACK
from robotutor.tanks.match import rematch
from robotutor.tutor.challenges.goals import happened
from robotutor.tutor.lesson import Chapter
from robotutor.tutor.play.rival_game import RivalGame, Tip, in_position

TABLE = tanks.Table.of((8, 4), walls=[(3.8, 1.65, 4.2, 4)], starts=([(1, 3)], [(7, 3)]))
START = tanks.new_battle([tanks.army(["heavy cannon"])] * 2, TABLE, first="red")

# A line is a turn.
OPENING = "; ".join(
    (
        "roll 2; drive 0 -1; drive 0 -1; end",
        "roll 2; drive 0 -1; drive 0 -1; end",
        "roll 3; fire 1 blue1; roll 5; roll 2; roll 6; drive 1 0; drive 1 0; end",
        "roll 1; drive -1 0; fire 1 red1; roll 4; roll 1; roll 3; end",
        "roll 4; drive 1 0; drive 1 0; roll 2; roll 3",
        "roll 2; drive 1 0; drive 0 1; end",
    )
)


def _can_fire(battle: Battle) -> bool:
    return any(isinstance(action, Fire) for action in battle.actions())


def _is_about_to(test: Callable[[Battle], object]) -> Callable[[Battle, Moves], bool]:
    return in_position(lambda battle: battle.phase is Phase.ACT and test(battle))


def _sight(battle: Battle) -> Sight:
    return battle.aim("red1", "blue1").sight


TIPS = (
    Tip(
        Rule.BATTLE_START,
        _("After a draw, the higher die goes first."),
        in_position(lambda battle: battle.phase is Phase.LOTS),
    ),
    Tip(
        Rule.TURN,
        _("You may drive as many steps as the die shows, or fewer."),
        _is_about_to(lambda battle: battle.steps),
    ),
    Tip(
        Rule.COVER,
        _("The wall hides Blue, and you can fire only at a tank that you see."),
        _is_about_to(lambda battle: _sight(battle) is Sight.HIDDEN),
    ),
    Tip(
        Rule.WHEN_TO_FIRE,
        _("You can fire once a turn, before, between or after your steps."),
        _is_about_to(_can_fire),
    ),
    Tip(
        Rule.SHOT,
        _("Each die needs 4 or more to hit."),
        in_position(lambda battle: battle.phase is Phase.SHOT),
    ),
    Tip(
        Rule.ARMOUR,
        _("Each hit crosses out a box, and a tank with no boxes is out."),
        lambda _battle, moves: any(map(happened(events.Damaged), moves)),
    ),
    Tip(
        Rule.RAM,
        _("Crash into the blue tank to ram it!"),
        _is_about_to(lambda battle: battle.steps and battle.gap("red1", "blue1") <= 1),
    ),
    Tip(
        Rule.RAM,
        _("In a ram, each tank loses as many boxes as its own die shows."),
        in_position(lambda battle: battle.phase is Phase.RAM),
    ),
    Tip(
        Rule.IN_CONTACT,
        _("You cannot fire while the tanks touch, so drive clear first."),
        _is_about_to(lambda battle: battle.gap("red1", "blue1") <= SLACK),
    ),
    Tip(
        Rule.CLOSE,
        _("From less than one step away, your dice get +1."),
        _is_about_to(lambda battle: _can_fire(battle) and battle.aim("red1", "blue1").close),
    ),
    Tip(
        Rule.COVER,
        _("You see only a part of Blue, so your dice get −1."),
        _is_about_to(lambda battle: _can_fire(battle) and _sight(battle) is Sight.COVER),
    ),
)

GAME = RivalGame(
    "game",
    _("Knock out Clank's tank to win!"),
    START,
    CLANK,
    rookie,
    teaches=list(dict.fromkeys(tip.rule for tip in TIPS)),
    playfield=TankField,
    tips=TIPS,
    start_after=lambda last: rematch(START, last.winner),
    opening=OPENING,
    welcome=_("The red tank is yours."),
)

CHAPTER = Chapter(_("First battle"), (GAME,))

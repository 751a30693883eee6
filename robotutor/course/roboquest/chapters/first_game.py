"""The first game: a whole, short game of RoboQuest, whose opening the guide leads."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from robotutor import roboquest as rq
from robotutor.bots.roboquest.beginner import rookie
from robotutor.course.roboquest.goals import event
from robotutor.course.roboquest.playfield import RoboQuestField
from robotutor.course.roboquest.rivals import RUSTY
from robotutor.game import Moves
from robotutor.i18n import _
from robotutor.roboquest import Happening, Phase
from robotutor.rule import Rule
from robotutor.tutor.lesson import Chapter
from robotutor.tutor.play.rival_game import RivalGame, Tip, in_position

BOARD = rq.Board.parse("""
base-red  .     .     mine  .
.         .     rock  .     .
.         .     rock  .     .
.         mine  .     .     base-blue""")

# A line is a turn. It ends at one ore each, with a third on the board for whoever is quicker.
OPENING = "; ".join(
    (
        "roll 3; step b1; step c1; step d1; mine; roll 5",
        "roll 3; step d4; step c4; step b4; mine; roll 4",
        "roll 2; step c1; step b1; end turn",
        "roll 3; step c4; step d4; step e4; end turn",
        "roll 4; step a1; stop; end turn",
        "roll 3; step d4; step c4; step b4; mine; roll 2",
        "roll 3; step b1; step c1; step d1; mine; roll 1",
        "roll 4; step a4; step a3; step b3; step b4; mine; roll 6",
        "roll 4; step d2; step d3; step d4; step c4; shoot; roll 5",
        "roll 2; step c4; step d4; end turn",
    )
)


def friendly(state: rq.State) -> rq.Action:
    """The rookie bot, but it neither shoots nor steals."""
    action = rookie(state)
    is_unkind = action == rq.Shoot() or (action == rq.PickUp() and state.on_enemy_base)
    kinder = (each for each in state.actions() if each not in (rq.Shoot(), rq.PickUp()))
    return next(kinder) if is_unkind else action


def _after(kind: Happening, **details: object) -> Callable[[rq.State, Moves], bool]:
    return lambda _state, moves: any(map(event(kind, **details), moves))


def _may(action: rq.Action) -> Callable[[rq.State, Moves], bool]:
    return in_position(lambda state: action in state.actions())


TIPS = (
    Tip(
        Rule.EXACT_MOVE,
        _("Walk exactly as many steps as the die shows."),
        in_position(lambda state: state.phase is Phase.WALK),
    ),
    Tip(Rule.MINE, _("When you stop on a mine, you can dig for ore."), _may(rq.Mine())),
    Tip(
        Rule.MINE,
        _("A 4, 5 or 6 finds ore."),
        in_position(lambda state: state.phase is Phase.MINE_ROLL),
    ),
    Tip(
        Rule.VICTORY,
        _("Carry your ore home to the red base."),
        in_position(lambda state: state.robot.ore),
    ),
    Tip(
        Rule.NO_STEPPING_BACK,
        _("You can never step straight back."),
        in_position(
            lambda state: state.phase is Phase.WALK and state.came_from and state.robot.ore
        ),
    ),
    Tip(Rule.BASES, _("On a base you may stop with steps to spare."), _may(rq.Stop())),
    Tip(
        Rule.VICTORY,
        _("One more ore on your base, and you win!"),
        _after(Happening.DELIVERED, side=rq.Side.RED),
    ),
    Tip(
        Rule.ROCKS,
        _("Nobody can step on a rock, so go round."),
        in_position(lambda state: state.phase is Phase.WALK and state.cell in ("d2", "b2", "b3")),
    ),
    Tip(Rule.OWN_WEAPON, _("Blue is within one step, so you can shoot!"), _may(rq.Shoot())),
    Tip(
        Rule.OWN_WEAPON,
        _("A 4, 5 or 6 hits, and knocks off the arm that carries ore."),
        in_position(
            lambda state: state.phase is Phase.SHOOT_ROLL and state.robot_of("blue").free_arm
        ),
    ),
    Tip(
        Rule.LOOSE_ORE,
        _("Stop where ore lies, and you can pick it up."),
        _after(Happening.DROPPED),
    ),
    Tip(
        Rule.REPAIR,
        _("On its own base, a robot gets a lost part back."),
        _after(Happening.REPAIRED),
    ),
    Tip(
        Rule.LOOSE_ORE,
        _("You can even take ore from Blue's base!"),
        in_position(lambda state: state.on_enemy_base and rq.PickUp() in state.actions()),
    ),
    Tip(
        Rule.ONE_ACTION,
        _("After you stop, you can do just one thing."),
        in_position(lambda state: state.phase is Phase.ACT and len(state.actions()) > 2),
    ),
)

GAME = RivalGame(
    "game",
    _("Bring two ore home before Rusty does!"),
    rq.setup(BOARD),
    RUSTY,
    friendly,
    teaches=list(dict.fromkeys(tip.rule for tip in TIPS)),
    playfield=partial(RoboQuestField, far_taps=True, show_choices=True),
    tips=TIPS,
    start_after=lambda last: rq.setup(BOARD, turn=last.winner.enemy),  # R1: the loser starts
    opening=OPENING,
    opening_playfield=partial(RoboQuestField, far_taps=True),
    welcome=_("You are Red."),
)

CHAPTER = Chapter(_("First game"), (GAME,))

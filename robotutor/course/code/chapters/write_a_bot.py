"""The chapter "Write a bot": for each game, a ladder of rivals to beat.

Each exercise's board or table is made so that its one idea decides who wins.
"""

from __future__ import annotations

from functools import partial

from robotutor import tanks
from robotutor.bots.contest import bot_of, if_can
from robotutor.course.code.tasks.bot_exercise import BotExercise
from robotutor.course.code.tasks.duel import Duel, Trick
from robotutor.course.roboquest.play.contest import (
    CAREFUL,
    CARRY,
    CARRY_OR_LIMP,
    DIG,
    DIGGER,
    HUNT,
    MENDER,
    REPAIR,
    SHOOT,
    SLEEPY,
    TO_MINE,
    quest,
)
from robotutor.course.tanks.play.contest import (
    BRUISER,
    CLOSER,
    DUMMY,
    END,
    FIRE,
    HASTY,
    RAM,
    battle,
)
from robotutor.i18n import _
from robotutor.roboquest.events import Happening
from robotutor.tutor.lesson import Chapter

_MEADOW = """
    base-red tesla-red . .          mine
    reactor  .         . .          .
    .        .         . .          reactor
    mine     .         . tesla-blue base-blue"""
_GUARDED = """
    base-red tesla-red .         turret6x2 .          .
    reactor  .         turret6x2 mine      turret6x2  .
    .        turret6x2 mine      turret6x2 .          reactor
    .        .         turret6x2 .         tesla-blue base-blue"""
_AIRFIELD = """
    base-red tesla-red . .    . .          .
    reactor  jetpack5  . .    . .          .
    .        .         . mine . .          .
    .        .         . .    . jetpack5   reactor
    .        .         . .    . tesla-blue base-blue"""

FIRST_BOT = BotExercise(
    name="first-bot",
    goal=_("Teach your bot to dig for ore and carry it home. Beat Sleepy in 18 games out of 20."),
    task=Duel(
        SLEEPY, partial(quest, board=_MEADOW), 20, 18, _("Look, it's playing all by itself!")
    ),
    starter=bot_of('place = "mine"', "return game.towards(place)"),
    solution=DIGGER.source,
    wrong=(bot_of(DIG, TO_MINE), bot_of('return "dig"'), bot_of(DIG, CARRY)),
    hints=(
        _('Add two ifs above the last line: one returns "dig", and one goes home.'),
        _("If game.me.has_ore, head for home: return game.towards(game.me.base)."),
    ),
)

MENDING = BotExercise(
    name="repair",
    goal=_(
        "These guards shoot arms off! Teach your bot to get repairs. Beat Digger in 24 games "
        "out of 40."
    ),
    task=Duel(
        DIGGER,
        partial(quest, board=_GUARDED),
        40,
        24,
        _("Now your bot knows what to do when things go wrong."),
    ),
    starter=DIGGER.source,
    solution=MENDER.source,
    wrong=(bot_of(DIG, CARRY_OR_LIMP, TO_MINE),),
    hints=(
        _(
            'A robot can\'t dig without its free arm. Send it home, and return "repair" when it '
            "gets there."
        ),
        _(
            "Go home if not game.me.has_free_arm, too. Above that, add a tip that asks "
            'game.can("repair").'
        ),
    ),
)

HUNTING = BotExercise(
    name="hunt",
    goal=_("Stop where you can shoot Digger, then shoot! Win 110 games out of 150."),
    task=Duel(
        DIGGER,
        partial(quest, board=_MEADOW),
        150,
        110,
        _("You found Digger's weak spot! It pays to read your rival's code."),
    ),
    starter=DIGGER.source,
    solution=bot_of(DIG, SHOOT, CARRY, HUNT, TO_MINE),
    wrong=(bot_of(DIG, SHOOT, CARRY, TO_MINE),),
    hints=(
        _(
            "Digger never gets repairs, so one hit is enough. Don't wait for a lucky shot: go "
            "after it!"
        ),
        _('Loop over game.stops. If game.can_shoot_from(cell), return cell. Return "shoot" too.'),
    ),
)

_JETPACK = 'for cell in game.stops:\n    if game.look(cell) == "{}":\n        return cell'
FLYING = BotExercise(
    name="jetpack",
    goal=_("Use the jetpacks to get to the mine first. Beat Mender in 128 games out of 200."),
    task=Duel(
        MENDER,
        partial(quest, board=_AIRFIELD),
        200,
        128,
        _("With a jetpack, you don't have to wait for just the right roll!"),
        Trick(
            lambda event: event.kind is Happening.FLEW and event.side == "red",
            _("You found your own way! Your bot hardly flew, so try the jetpacks too."),
        ),
    ),
    starter=MENDER.source,
    solution=bot_of(DIG, REPAIR, CARRY_OR_LIMP, _JETPACK.format("jetpack"), TO_MINE),
    wrong=(bot_of(DIG, REPAIR, CARRY_OR_LIMP, _JETPACK.format("jet pack"), TO_MINE),),
    hints=(
        _("Stop on a jetpack whenever you can. Once you're there, game.towards() does the flying."),
        _('Just above the last line, loop over game.stops. Is game.look(cell) == "jetpack"?'),
    ),
)

CHAMPION = BotExercise(
    name="champion",
    goal=_("This is the tournament board. Beat Mender in 230 games out of 400, any way you like."),
    task=Duel(MENDER, quest, 400, 230, _("What a champion! Save this bot for the tournament.")),
    starter=MENDER.source,
    solution=bot_of(CAREFUL),
    wrong=(bot_of(DIG, REPAIR, "return game.stops[0]"),),
    hints=(
        _("Watch a game. Where does Mender lose its arms?"),
        _(
            'Don\'t stop where game.look(cell) is "guard". Use game.steps() to pick the best of '
            "the other stops."
        ),
    ),
)

FIRST_TANK = BotExercise(
    name="first-tank",
    goal=_("Drive round the wall and fire. Beat Dummy in 18 battles out of 20."),
    task=Duel(DUMMY, battle, 20, 18, _("Up close, your shots hit more often, too.")),
    starter=bot_of(FIRE, END),
    solution=BRUISER.source,
    wrong=(bot_of(CLOSER, END), bot_of('return "closer"')),
    hints=(
        _("You can't fire at a tank you can't see. How could you get a better view?"),
        _('If game.can("closer"), return "closer".'),
    ),
)


def _outgunned(first: str) -> tanks.Battle:
    red, blue = tanks.tank(2, 3, "light gun"), tanks.tank(7, 3, "cannon", armour=6)
    return tanks.position(red=red, blue=blue, turn=first)


RAMMING = BotExercise(
    name="ram",
    goal=_(
        "Your gun is weaker, but your armour is thicker. Beat Bruiser in 50 battles out of 100."
    ),
    task=Duel(
        BRUISER,
        _outgunned,
        100,
        50,
        _("A ram hurts both tanks, but you've got armour to spare."),
    ),
    starter=BRUISER.source,
    solution=bot_of(CLOSER, FIRE, RAM, END),
    wrong=(bot_of(CLOSER, 'return "ram"'),),
    hints=(
        _("If you just keep shooting, the bigger gun usually wins. What else can a tank do?"),
        _('Return "ram" when you can. A ram ends your turn, so fire first.'),
    ),
)

_CREEP = 'if not game.has_fired and game.can("closer"):\n    return "closer"'
_AWAY = if_can("away")
_RUN = 'if game.has_fired and game.can("away"):\n    return "away"'
HIT_AND_RUN = BotExercise(
    name="hit-and-run",
    goal=_("Get close, fire, then run away! Beat Hasty in 74 battles out of 100."),
    task=Duel(
        HASTY,
        battle,
        100,
        74,
        _("You get to fire up close, and Hasty has to fire from far away!"),
    ),
    starter=BRUISER.source,
    solution=bot_of(_CREEP, FIRE, _RUN, END),
    wrong=(bot_of(_AWAY, FIRE, END),),
    hints=(
        _("Hasty fires before it drives, so don't be close to it when your turn ends."),
        _('Go "closer" only if not game.has_fired. After the shot, go "away".'),
    ),
)

CORE = (FIRST_BOT, MENDING, HUNTING, FIRST_TANK, RAMMING)
BONUS = (FLYING, CHAMPION, HIT_AND_RUN)
CHAPTER = Chapter.with_bonus(_("Write a bot"), CORE, BONUS)

"""The chapter "Write a bot": for each game, a ladder of rivals to beat.

Each exercise's board or table is made so that its one idea decides who wins.
"""

from __future__ import annotations

from functools import partial

from robotutor import tanks
from robotutor.bots.contest import bot_of, if_can
from robotutor.course.code.tasks.bot_exercise import BotExercise
from robotutor.course.code.tasks.duel import Duel
from robotutor.course.roboquest.play.contest import (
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
    goal=_("Teach your bot to dig and to carry the ore home. Beat Sleepy in 18 games of 20."),
    task=Duel(SLEEPY, partial(quest, board=_MEADOW), 20, 18, _("It plays all on its own now!")),
    starter=bot_of('place = "mine"', "return game.towards(place)"),
    solution=DIGGER.source,
    wrong=(bot_of(DIG, TO_MINE), bot_of('return "dig"'), bot_of(DIG, CARRY)),
    hints=(
        _('Add two ifs above the last line: one returns "dig", and one goes home.'),
        _("If game.me.has_ore, the place to go towards is game.me.base."),
    ),
)

MENDING = BotExercise(
    name="repair",
    goal=_("The guards shoot arms off. Teach your bot repairs. Beat Digger in 24 games of 40."),
    task=Duel(
        DIGGER,
        partial(quest, board=_GUARDED),
        40,
        24,
        _("A good bot has a plan for when things go wrong."),
    ),
    starter=DIGGER.source,
    solution=MENDER.source,
    wrong=(bot_of(DIG, CARRY_OR_LIMP, TO_MINE),),
    hints=(
        _('With no free arm a robot cannot dig. It must go home, and return "repair" there.'),
        _('Go home also if not game.me.has_free_arm. Ask game.can("repair") before that.'),
    ),
)

HUNTING = BotExercise(
    name="hunt",
    goal=_("Pick a stop from which you can shoot, and shoot. Beat Digger in 110 games of 150."),
    task=Duel(
        DIGGER,
        partial(quest, board=_MEADOW),
        150,
        110,
        _("Reading your rival's code shows you its weak spot."),
    ),
    starter=DIGGER.source,
    solution=bot_of(DIG, SHOOT, CARRY, HUNT, TO_MINE),
    wrong=(bot_of(DIG, SHOOT, CARRY, TO_MINE),),
    hints=(
        _("Digger never repairs, so one hit is enough. But waiting for a lucky stop is not."),
        _('Loop over game.stops. If game.can_shoot_from(cell), return cell. Return "shoot" too.'),
    ),
)

_JETPACK = 'for cell in game.stops:\n    if game.look(cell) == "{}":\n        return cell'
FLYING = BotExercise(
    name="jetpack",
    goal=_("Use the jetpacks to get to the mine first. Beat Mender in 128 games of 200."),
    task=Duel(
        MENDER,
        partial(quest, board=_AIRFIELD),
        200,
        128,
        _("A walk needs the exact roll, and a flight does not."),
    ),
    starter=MENDER.source,
    solution=bot_of(DIG, REPAIR, CARRY_OR_LIMP, _JETPACK.format("jetpack"), TO_MINE),
    wrong=(bot_of(DIG, REPAIR, CARRY_OR_LIMP, _JETPACK.format("jet pack"), TO_MINE),),
    hints=(
        _("Stop on a jetpack whenever you can. From there game.towards() flies by itself."),
        _('Just above the last line, loop over game.stops. Is game.look(cell) == "jetpack"?'),
    ),
)

_CAREFUL = """\
for move in ["dig", "repair", "shoot"]:
    if game.can(move):
        return move
goal = "mine"
if game.me.has_ore or not game.me.has_free_arm:
    goal = game.me.base
safe = []
for cell in game.stops:
    if game.look(cell) != "guard":
        far = game.steps(cell, goal)
        safe.append((far, cell))
if safe:
    far, cell = min(safe)
    return cell
return game.towards(goal)"""
CHAMPION = BotExercise(
    name="champion",
    goal=_("This is the tournament's board. Beat Mender in 230 games of 400, any way you like."),
    task=Duel(MENDER, quest, 400, 230, _("Save this bot: it is ready for the tournament.")),
    starter=MENDER.source,
    solution=bot_of(_CAREFUL),
    wrong=(bot_of(DIG, REPAIR, "return game.stops[0]"),),
    hints=(
        _("Watch a game. Where does Mender lose its arms?"),
        _('Never stop where game.look(cell) is "guard". game.steps() finds the next best stop.'),
    ),
)

FIRST_TANK = BotExercise(
    name="first-tank",
    goal=_("Drive round the wall and fire. Beat Dummy in 18 battles of 20."),
    task=Duel(DUMMY, battle, 20, 18, _("Up close, every die hits more often.")),
    starter=bot_of(FIRE, END),
    solution=BRUISER.source,
    wrong=(bot_of(CLOSER, END), bot_of('return "closer"')),
    hints=(
        _("Your tank cannot fire at a tank that it does not see."),
        _('If game.can("closer"), return "closer".'),
    ),
)


def _outgunned(first: str) -> tanks.Battle:
    red, blue = tanks.tank(2, 3, "light gun"), tanks.tank(7, 3, "cannon", armour=6)
    return tanks.position(red=red, blue=blue, turn=first)


RAMMING = BotExercise(
    name="ram",
    goal=_("Your gun is weaker, but your armour is thicker. Beat Bruiser in 50 battles of 100."),
    task=Duel(
        BRUISER,
        _outgunned,
        100,
        50,
        _("A ram hurts both tanks, so it suits the one with more armour."),
    ),
    starter=BRUISER.source,
    solution=bot_of(CLOSER, FIRE, RAM, END),
    wrong=(bot_of(CLOSER, 'return "ram"'),),
    hints=(
        _("If you only trade shots, the bigger gun wins. What else can a tank do?"),
        _('Return "ram" when you can. A ram ends your turn, so fire first.'),
    ),
)

_CREEP = 'if not game.has_fired and game.can("closer"):\n    return "closer"'
_AWAY = if_can("away")
_RUN = 'if game.has_fired and game.can("away"):\n    return "away"'
HIT_AND_RUN = BotExercise(
    name="hit-and-run",
    goal=_("Get close, fire, then use your last steps to run. Beat Hasty in 74 battles of 100."),
    task=Duel(
        HASTY,
        battle,
        100,
        74,
        _("You fire from close by, and Hasty answers from far away."),
    ),
    starter=BRUISER.source,
    solution=bot_of(_CREEP, FIRE, _RUN, END),
    wrong=(bot_of(_AWAY, FIRE, END),),
    hints=(
        _("Hasty fires before it drives. So do not end your turn close to it."),
        _('Go "closer" only if not game.has_fired. After the shot, go "away".'),
    ),
)

CHAPTER = Chapter(
    _("Write a bot"),
    (FIRST_BOT, MENDING, HUNTING, FLYING, CHAMPION, FIRST_TANK, RAMMING, HIT_AND_RUN),
)

"""The chapter "The ladder": stronger rivals, and one new question for the bot to ask on each rung.

Each rung has a board or table on which its one idea decides who wins. ``python -m benchmarks
ladder`` measures how far each solution and starter is from its threshold, and tries the earlier
rungs' solutions too.
"""

from __future__ import annotations

from functools import partial

from robotutor import tanks
from robotutor.bots.contest import bot_of
from robotutor.course.code.tasks.bot_exercise import BotExercise
from robotutor.course.code.tasks.duel import Duel
from robotutor.course.roboquest.play.contest import (
    AIM,
    CHAMPION,
    EXPERT,
    GUARDS,
    LOOK_AHEAD,
    LOOT,
    NEARNESS,
    PIRATE,
    REACH,
    SCOUT,
    SLEEPY,
    TO_MINE,
    quest,
    scoring_bot,
)
from robotutor.course.tanks.play.contest import (
    BRUISER,
    CLOSER,
    DUMMY,
    END,
    FIRE,
    RAM,
    SENTRY,
    battle,
)
from robotutor.i18n import _
from robotutor.tutor.lesson import Chapter

_GAUNTLET = """
    base-red  tesla-red turret1x1 turret6x9 turret6x9  turret6x9
    reactor   turret1x1 turret6x9 turret6x9 mine       turret6x9
    turret1x1 turret1x1 turret6x9 turret6x9 turret6x9  turret6x9
    rock      rock      rock      rock      rock       rock
    mine      .         .         .         .          .
    rock      rock      rock      .         .          reactor
    rock      rock      rock      .         tesla-blue base-blue"""
_ISLAND = """
    base-red tesla-red jetpack1 rock jetpack6   jetpack6
    reactor  jetpack5  jetpack1 rock jetpack6   mine
    jetpack5 jetpack1  jetpack1 rock .          jetpack1
    rock     rock      rock     rock rock       rock
    mine     .         .        .    .          reactor
    .        .         .        .    tesla-blue base-blue"""
_BATTERY = """
    base-red tesla-red .       . . .          mine
    reactor  cannon9   .       . . .          .
    .        .         mine    . . .          .
    cannon9  .         cannon9 . . .          reactor
    .        .         .       . . tesla-blue base-blue"""
_ONE_MINE = """
    base-red tesla-red jetpack2 tesla-blue base-blue
    reactor  .         .        .          reactor
    rock     rock      .        rock       rock
    rock     rock      .        rock       rock
    rock     rock      mine     rock       rock"""
_UNDER_FIRE = """
    base-red tesla-red .       .       .       .       .       .          mine
    reactor  bunker    bunker  bunker  bunker  bunker  bunker  bunker     bunker
    rock     rock      rock    rock    rock    rock    rock    rock       rock
    mine     rock      cannon4 cannon5 cannon6 cannon5 cannon4 cannon3    reactor
    .        .         cannon5 cannon6 cannon7 cannon6 cannon5 tesla-blue base-blue"""

_PLAIN = scoring_bot([NEARNESS])
_WARY = "total = total - 30 * game.chance_to_be_shot(cell)"

DANGER = BotExercise(
    name="danger",
    goal=_("Some of these guards hardly ever hit. Stop on those! Win 14 games out of 40."),
    task=Duel(
        CHAMPION,
        partial(quest, board=_GAUNTLET),
        40,
        14,
        _("Champion had the easy road, and your bot still kept up!"),
    ),
    starter=_PLAIN,
    solution=scoring_bot([NEARNESS, GUARDS]),
    wrong=(scoring_bot([NEARNESS, "total = total + 12 * game.danger(cell)"]),),
    hints=(
        _("The more dangerous a cell is, the fewer points it should get."),
        _("Just above return total, take 12 * game.danger(cell) away from total."),
    ),
)

ISLAND = BotExercise(
    name="look-ahead",
    goal=_("Only some jetpacks reach your mine. Look ahead! Beat Scout in 7 games out of 10."),
    task=Duel(
        SCOUT,
        partial(quest, board=_ISLAND),
        10,
        7,
        _("Your bot is thinking two moves ahead now!"),
    ),
    starter=_PLAIN,
    solution=scoring_bot([NEARNESS], LOOK_AHEAD),
    wrong=(scoring_bot([NEARNESS], "game.after(goal)"),),
    hints=(
        _("A jetpack is worth as much as the best cell that you can fly to from it."),
        _(
            "If cell is a jetpack, loop over game.after(cell).stops. Add the points of each "
            "landing to best, together with cell."
        ),
    ),
)

AIMING = BotExercise(
    name="good-shot",
    goal=_("Give points for a good shot, too. Beat Scout in 76 games out of 120."),
    task=Duel(
        SCOUT,
        partial(quest, board=_BATTERY),
        120,
        76,
        _("Scout is quick, but it can't carry ore without its free arm."),
    ),
    starter=_PLAIN,
    solution=scoring_bot([NEARNESS, AIM]),
    wrong=(scoring_bot([NEARNESS, "total = total + game.chance_to_hit()"]),),
    hints=(
        _("A hit is worth most when your rival is carrying ore."),
        _("Add 30 * game.chance_to_hit(cell) if your rival has ore, and half as much if not."),
    ),
)

PIRATE_RUNG = BotExercise(
    name="pirate",
    goal=_("There's only one mine, and Pirate wants your ore. Beat it in 55 games out of 100."),
    task=Duel(
        PIRATE,
        partial(quest, board=_ONE_MINE),
        100,
        55,
        _("You've beaten Pirate at its own game! Only the expert is left."),
    ),
    starter=_PLAIN,
    solution=scoring_bot([NEARNESS, GUARDS, REACH, AIM], LOOK_AHEAD, goals=LOOT),
    wrong=(scoring_bot([NEARNESS, "total = total + game.chance_to_reach(goal)"]),),
    hints=(
        _("You'll need all your tricks at once. What do Scout and Pirate each do well?"),
        _(
            'Add game.find("ore") to your goal. Give points for game.chance_to_reach(cell, goal), '
            "for shots and for jetpacks."
        ),
    ),
)

EXPERT_RUNG = BotExercise(
    name="expert",
    goal=_("You have the easier mine, but the expert has the cannons. Win 51 games out of 100."),
    task=Duel(
        EXPERT,
        partial(quest, board=_UNDER_FIRE),
        100,
        51,
        _("You've beaten the expert! Can you do it on the tournament board, too?"),
    ),
    starter=_PLAIN,
    solution=scoring_bot([NEARNESS, _WARY]),
    wrong=(bot_of("return game.after(game.stops[0])"),),
    hints=(
        _("The expert shoots whenever it pays, so mind where you stop."),
        _("Just above return total, take 30 * game.chance_to_be_shot(cell) away from total."),
    ),
)

_PEEK = f'{FIRE}\nif not game.has_fired and game.can("closer"):\n    return "closer"'
_HIDE = "for spot in game.spots:\n    if game.danger(spot) == 0:\n        return game.towards(spot)"
_SPOT_POINTS = """\
def points(game, spot):
    return game.damage_from(spot) - game.danger(spot)

"""
_BEST_SPOT = """\
best = game.here
most = points(game, best)
for spot in game.spots:
    total = points(game, spot)
    if total > most:
        best = spot
        most = total
if best != game.here:
    return game.towards(best)"""
_WEIGH_RAM = """\
if game.can("ram"):
    good = 0
    for chance, then in game.outcomes("ram"):
        if then.me.armour > then.enemy.armour:
            good = good + chance
    if good > 0.6:
        return "ram\""""


def _behind_a_wall(first: str) -> tanks.Battle:
    red, blue = tanks.tank(2, 3, "cannon", armour=4), tanks.tank(7.5, 3, "heavy cannon", armour=6)
    return tanks.position(red=red, blue=blue, walls=[(3, 2, 3.5, 4)], turn=first)


def _crossfire(first: str) -> tanks.Battle:
    red = tanks.tank(1.5, 1.5, "heavy cannon")
    blue = [tanks.tank(9.4, y, "heavy cannon", armour=6) for y in (2.4, 3.6)]
    post = (2.9, 2.75, 3.1, 3.25)
    return tanks.position(red=red, blue=blue, walls=[post], size=(10, 6), turn=first)


def _thick_or_thin(first: str) -> tanks.Battle:
    """Whoever goes first has the thick armour and the weak gun."""
    thick, thin = ("light gun", 10), ("rocket rack", 4)
    (red_gun, red_armour), (blue_gun, blue_armour) = (
        (thick, thin) if first == "red" else (thin, thick)
    )
    red = tanks.tank(2, 3, red_gun, armour=red_armour)
    blue = tanks.tank(4 if first == "red" else 5, 3, blue_gun, armour=blue_armour)
    return tanks.position(red=red, blue=blue, turn=first)


HIDING = BotExercise(
    name="hide",
    goal=_("Sentry has the better tank. Peek out, fire, and hide! Win 22 battles out of 40."),
    task=Duel(SENTRY, _behind_a_wall, 40, 22, _("Sentry can't hit what it can't see.")),
    starter=bot_of(_PEEK, END),
    solution=bot_of(_PEEK, _HIDE, END),
    wrong=(bot_of(_PEEK, "return game.spots[0]"),),
    hints=(
        _("After your shot, use the steps that are left to get behind the wall."),
        _("Loop over game.spots. If game.danger(spot) == 0, return game.towards(spot)."),
    ),
)

CROSSFIRE = BotExercise(
    name="crossfire",
    goal=_(
        "It's two against one! Find a spot where you shoot better than they do. Win 31 "
        "battles of 70."
    ),
    task=Duel(SENTRY, _crossfire, 70, 31, _("Even a little cover makes a big difference.")),
    starter=bot_of(_PEEK, _HIDE, END),
    solution=_SPOT_POINTS + bot_of(_BEST_SPOT, FIRE, END),
    wrong=(bot_of(_PEEK, "return game.towards(game.damage_from(game.spots))"),),
    hints=(
        _("Peek round the post, so that you see them well and they only see a bit of you."),
        _(
            "Give each spot game.damage_from(spot) - game.danger(spot) points. Drive to the best "
            "one, and fire from there."
        ),
    ),
)

WEIGHING = BotExercise(
    name="weigh-a-ram",
    goal=_("You swap tanks after each battle. Ram only when it pays! Win 98 battles out of 150."),
    task=Duel(BRUISER, _thick_or_thin, 150, 98, _("Your bot weighs up its chances first.")),
    starter=bot_of(CLOSER, FIRE, RAM, END),
    solution=bot_of(CLOSER, FIRE, _WEIGH_RAM, END),
    wrong=(bot_of(CLOSER, 'return game.outcomes("end")'),),
    hints=(
        _("How likely is it that you'd have more armour than your rival after the ram?"),
        _(
            'Loop over game.outcomes("ram"), and add up the chances of the good ones. Ram if they '
            "come to more than 0.6."
        ),
    ),
)

_READY = _("It's ready! Tap “Save the bot”, and give it a name.")
_OWN_HINT = _("Copy your favourite bot from above, and give it a trick of your own.")
MY_ROBOT = BotExercise(
    name="my-robot",
    goal=_("Make your own robot for the tournament. To get in, beat Sleepy in 7 games of 10."),
    task=Duel(SLEEPY, quest, 10, 7, _READY),
    starter=bot_of(TO_MINE),
    solution=CHAMPION.source,
    wrong=(bot_of('return "dig"'),),
    hints=(_OWN_HINT, _("Whatever else it does, it has to dig, carry ore home and get repairs.")),
)
MY_TANK = BotExercise(
    name="my-tank",
    goal=_("Make your own tank for the tournament. To get in, beat Dummy in 7 battles of 10."),
    task=Duel(DUMMY, battle, 10, 7, _READY),
    starter=bot_of(END),
    solution=bot_of(_PEEK, _HIDE, END),
    wrong=(bot_of('return "fire"'),),
    hints=(_OWN_HINT, _("Whatever else it does, it has to drive round the wall and fire.")),
)

ROBOT_RUNGS = (DANGER, ISLAND, AIMING, PIRATE_RUNG, EXPERT_RUNG)
TANK_RUNGS = (HIDING, CROSSFIRE, WEIGHING)
CHAPTER = Chapter(_("The ladder"), (*ROBOT_RUNGS, *TANK_RUNGS, MY_ROBOT, MY_TANK))

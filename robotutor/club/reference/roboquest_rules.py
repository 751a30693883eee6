"""The reference's entries for RoboQuest: rules R1 to R24 in full."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from robotutor import roboquest as rq
from robotutor.club.reference.entry import Entry, Example
from robotutor.course.roboquest.playfield import RoboQuestField
from robotutor.i18n import Words, _
from robotutor.rule import Rule


def _example(
    words: Words,
    board: str,
    script: str = "",
    *,
    refused: str = "",
    zone: Callable[[rq.State], Iterable[str]] | None = None,
    **position: Any,
) -> Example:
    """An example set on a small board, whose rows have "/" between them."""
    state = rq.setup(board.replace("/", "\n"), **position)
    return Example(
        words,
        RoboQuestField(),
        state,
        script,
        refused,
        zone,
        show_before=bool(script) and not refused,
    )


def _targets(state: rq.State) -> Iterable[str]:
    return state.board.targets(state.cell)


def _around(word: str) -> str:
    return f". . . . . / . . . . . / . . {word} . . / . . . . . / . . . . ."


_FIRST_GAME = rq.setup("base-red . .\n. . base-blue").afresh(rq.Side.RED, rq.Phase.OPENING_ROLL)

ENTRIES = {
    Rule.START: Entry(
        sheet=_(
            "Put each robot on its own base. Whoever lost the last game goes first. Is this "
            "your first game? Then you both roll, and the higher roll starts."
        ),
        ruling=_("If it's a tie, you both roll again."),
        example=Example(
            _("This is their first game."), RoboQuestField(), _FIRST_GAME, "roll 3; roll 6"
        ),
    ),
    Rule.VICTORY: Entry(
        sheet=_(
            "Get 2 ore onto your base first, and you win. If any gets stolen, you'll have to "
            "fetch more."
        ),
        ruling=_(
            "Stop on your own base to drop off your ore. That doesn't use up your action. All "
            "the ore on your base counts, even if a thief dropped it there."
        ),
        example=_example(
            _("One ore is home already."),
            "base-red . . / . . .",
            "step b1; step a1",
            red="c1, ore",
            ore="a1",
            roll=2,
        ),
    ),
    Rule.ROBOT: Entry(
        sheet=_(
            "Your robot has two arms. The weapon arm shoots, and the free arm carries 1 ore. "
            "Its defence is 3. With no arms, it can't fire cannons or rockets, but it can still "
            "use teleports."
        ),
        ruling=_("You don't need arms to use a jetpack or the console."),
        example=_example(
            _("Red has no arms, and tries to fire the cannon."),
            "cannon2 . . / . . .",
            refused="fire",
            red="a1, no arms",
            blue="c1",
            stopped=True,
        ),
    ),
    Rule.EXACT_MOVE: Entry(
        sheet=_(
            "Start your turn by rolling the die. Walk exactly that many cells: no more, and "
            "no fewer."
        ),
        ruling=_(
            "Step up, down, left or right, and never cut a corner. The other robot never blocks "
            "your way. If there's no way to take all your steps, you stay put and your turn "
            "ends."
        ),
        example=_example(
            _("Red rolled 3, and turns a corner on the way."),
            ". . . / . . .",
            "step b1; step b2; step c2",
            red="a1",
            roll=3,
        ),
    ),
    Rule.NO_STEPPING_BACK: Entry(
        sheet=_(
            "You can't step straight back to the cell you've just left. So you need a 4 or a 6 "
            "to walk round in a loop to where you started."
        ),
        ruling=_(
            "This only matters during one walk. On your next turn, your first step can go any "
            "way. And you can visit a cell twice if you go round in a loop."
        ),
        example=_example(
            _("Red steps from a1 to b1, then tries to step back."),
            ". . . / . . .",
            "step b1",
            refused="step a1",
            red="a1",
            roll=3,
        ),
    ),
    Rule.ROCKS: Entry(
        sheet=_("You can't step on a rock, or land on one with a jetpack."),
        ruling=_("Shots and flying robots go over rocks."),
        example=_example(
            _("Red tries a short cut."), ". rock . / . . .", refused="step b1", red="a1", roll=2
        ),
    ),
    Rule.BASES: Entry(
        sheet=_("You can always stop on a base, even if you have steps left."),
        ruling=_(
            "That goes for your rival's base as well as yours. If you start your turn on a "
            "base, you can look at your roll and decide to stay. You can also walk straight "
            "through a base."
        ),
        example=_example(
            _("Red rolled 5, but needs only two steps."),
            "base-red . . / . . .",
            "step b1; step a1; stop",
            red="c1",
            roll=5,
        ),
    ),
    Rule.TELEPORTS: Entry(
        sheet=_("Teleports count as next-door cells, however far apart they are."),
        ruling=_(
            "You can hop from a teleport to any other one, but you don't have to. A hop counts "
            "as one step, and you can't hop straight back. Robots can go through teleports, but "
            "shots can't."
        ),
        switch=_("Teleports count as next-door cells for shots too."),
        example=_example(
            _("Red rolled 3: a step, a hop and a step."),
            "teleport rock teleport / . rock .",
            "step a1; step c1; step c2",
            red="a2",
            roll=3,
        ),
    ),
    Rule.ONE_ACTION: Entry(
        sheet=_(
            "After you stop, choose one action: use the cell you're on, shoot, or pick up ore."
        ),
        ruling=_("You don't have to do anything at all."),
        example=_example(
            _("Red could dig or shoot, but not both."),
            "mine . . / . . .",
            "shoot; roll 2",
            red="a1",
            blue="b1",
            stopped=True,
        ),
    ),
    Rule.JETPACK: Entry(
        sheet=_(
            "Stop on a jetpack, and you can fly to any cell in its range. Then you can use the "
            "cell you land on."
        ),
        ruling=_(
            "Count the range in steps, just like a cannon's. The cells you fly over can't hurt "
            "you. Landing counts as stopping, so a Tesla, a reactor or a guard gets you before "
            "you can take your action. Each jetpack works once a turn."
        ),
        example=_example(
            _("The mine is 3 steps from the jetpack."),
            "jetpack3 rock . / . rock mine",
            "fly c2; mine; roll 6",
            red="a1",
            stopped=True,
        ),
    ),
    Rule.MINE: Entry(
        sheet=_(
            "Stop on a mine and roll to dig. A 4, 5 or 6 gives you one ore. You need your "
            "free arm, and it must be empty."
        ),
        ruling=_("A mine never runs out of ore."),
        example=_example("", ". mine . / . . .", "step b1; mine; roll 4", red="a1", roll=1),
    ),
    Rule.LOOSE_ORE: Entry(
        sheet=_(
            "If there's ore lying where you stop, you can pick one piece up. That's all you can "
            "do this turn."
        ),
        ruling=_(
            "That's how you steal from your rival's base. You can never take ore from your own. "
            "There can be more than one ore on a cell."
        ),
        example=_example(
            _("Nobody is guarding Blue's base."),
            ". . base-blue / . . .",
            "step b1; step c1; pick up",
            red="a1",
            ore="c1",
            roll=2,
        ),
    ),
    Rule.TESLA: Entry(
        sheet=_(
            "A Tesla tower guards your rival's base. Step on it, and it zaps you straight home, "
            "even if you have steps left. Any ore you're carrying stays behind on the Tesla."
        ),
        ruling=_(
            "It doesn't damage you, but your turn ends. Your own Tesla is harmless. You can "
            "even walk into your rival's on purpose, as a quick way home."
        ),
        example=_example(
            _("Red has 3 steps, but the first is on Blue's Tesla."),
            ". . tesla-blue / base-red . .",
            "step c1",
            red="b1, ore",
            roll=3,
        ),
    ),
    Rule.REACTOR: Entry(
        sheet=_(
            "Carry ore onto a reactor, and it explodes, even if you're only passing through! "
            "Your robot gets thrown home and takes one damage."
        ),
        ruling=_(
            "That ore is gone for good, and your turn ends. If you aren't carrying ore, a "
            "reactor is safe."
        ),
        example=_example("", ". . reactor / base-red . .", "step c1", red="b1, ore", roll=2),
    ),
    Rule.DROPPING: Entry(
        sheet=_(
            "If you lose your free arm, or a cell sends you home, you drop your ore where you "
            "were standing."
        ),
        ruling=_("A reactor is different: there the ore explodes, and nothing is left."),
        example=_example(
            _("Blue is carrying ore."),
            ". . . / . . .",
            "shoot; roll 6",
            red="a1",
            blue="b1, ore",
            stopped=True,
        ),
    ),
    Rule.OWN_WEAPON: Entry(
        sheet=_(
            "Your weapon arm can shoot a robot on your own cell or the four next to it, but not "
            "across a corner. To hit, roll higher than its defence: a 4, 5 or 6."
        ),
        ruling=_("You can still be shot on a base."),
        example=_example(
            _("Red's arm reaches the marked cells."),
            ". . . / . . . / . . .",
            zone=lambda state: state.board.arm_targets(state.cell),
            red="b2",
            stopped=True,
        ),
    ),
    Rule.CANNONS: Entry(
        sheet=_(
            "Stop on a cannon, and you can fire it if you have at least one arm. Its number "
            "shows how many steps it reaches, without cutting corners. A 4, 5 or 6 hits."
        ),
        ruling=_(
            "Our copy of the sheet is missing its picture of the ranges. We count steps up, "
            "down, left and right, and you can turn as you count. That makes a diamond shape. "
            "With the middle cell, it has 5 cells for range 1, 13 for range 2 and 61 for range "
            "5."
        ),
        switch=_(
            "Count a range only along a row or a column, so it makes a cross. This goes for "
            "cannons, rockets and jetpacks."
        ),
        example=_example(
            _("A cannon with range 2 reaches the marked cells."),
            _around("cannon2"),
            zone=_targets,
            red="c3",
            stopped=True,
        ),
    ),
    Rule.ROCKETS: Entry(
        sheet=_(
            "Rockets work like cannons, but they only hit on a 5 or 6. And they can't hit the "
            "four cells right next to them."
        ),
        ruling=_(
            "They can't hit their own cell either. A cell across a corner is 2 steps away, so "
            "they can hit that one."
        ),
        example=_example(
            _("A rocket with range 2 reaches the marked cells."),
            _around("rocket2"),
            zone=_targets,
            red="c3",
            stopped=True,
        ),
    ),
    Rule.BUNKER: Entry(
        sheet=_("A robot in a bunker is safe from every shot."),
        ruling=_("You can't even aim at it. But it can still shoot at you!"),
        example=_example(
            _("Red tries to shoot."),
            ". bunker . / . . .",
            refused="shoot",
            red="a1",
            blue="b1",
            stopped=True,
        ),
    ),
    Rule.GUARDS: Entry(
        sheet=_(
            "Stop on a turret or a tank, and it attacks you. If you have your weapon arm, you "
            "roll first. Roll higher than the guard's armour, and it's switched off for this "
            "turn. Otherwise, roll a die for each of its shells. If any die beats your defence "
            "of 3, you take damage."
        ),
        ruling=_(
            "You only take one damage, however many shells hit. Walking through a guard is "
            "safe. The fight comes first, and you still get your action afterwards."
        ),
        example=_example(
            _("This turret has armour 3 and 2 shells."),
            ". turret3x2 . / . . .",
            "step b1; roll 3; roll 1; roll 5",
            red="a1",
            roll=1,
        ),
    ),
    Rule.DAMAGE: Entry(
        sheet=_(
            "The first hit knocks off your free arm, and the second your weapon arm. The third "
            "takes your robot off the board. On your next turn, you start rebuilding it on your "
            "base: first the body, then one arm each turn."
        ),
        ruling=_(
            "A hit always takes the first part on that list that you still have. Putting the "
            "body back takes a whole turn. Nobody can shoot you while you're off the board."
        ),
        example=_example(
            _("Blue has been hit once before."),
            ". . . / . . .",
            "shoot; roll 4",
            red="a1",
            blue="b1, no free arm",
            stopped=True,
        ),
    ),
    Rule.REPAIR: Entry(
        sheet=_("On your own base, your robot gets one part back each turn."),
        ruling=_(
            "A repair counts as your action, whether you've just arrived or you're staying put. "
            "You choose which arm to get back. You can leave before you have both."
        ),
        example=_example(
            _("Red comes home with no arms."),
            "base-red . . / . . .",
            "step a1; repair free arm",
            red="b1, no arms",
            roll=1,
        ),
    ),
    Rule.FACTORY: Entry(
        sheet=_("A factory makes arms. Stop on it, and try to roll the number on the cell."),
        ruling=_("Roll that number or more, and you get one missing arm back. You choose which."),
        example=_example(
            _("This factory needs a 5 or more."),
            ". factory5 . / . . .",
            "step b1; use factory; roll 5; repair weapon arm",
            red="a1, no arms",
            roll=1,
        ),
    ),
    Rule.CONSOLE: Entry(
        sheet=_(
            "There are two ways out of your rival's base: the reactor and the Tesla. Before you "
            "leave, try the console there. Roll a 5 or 6, and the Tesla is switched off for "
            "this turn."
        ),
        ruling=_("You get one try a turn, before you roll to walk. It doesn't use up your action."),
        house=_(
            "We drew the boards ourselves. On each, a base has just two neighbours: its Tesla "
            "and a reactor."
        ),
        example=_example(
            _("Red has stolen an ore, and wants to get out."),
            ". tesla-blue base-blue / base-red . reactor",
            "use console; roll 5; roll 2; step b1; step a1",
            red="c1, ore",
        ),
    ),
}

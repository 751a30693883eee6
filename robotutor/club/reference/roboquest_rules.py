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
            "your first game? Then you both roll, and the higher die goes first."
        ),
        ruling=_("If the dice are the same, you both roll again."),
        example=Example(_("It is a first game."), RoboQuestField(), _FIRST_GAME, "roll 3; roll 6"),
    ),
    Rule.VICTORY: Entry(
        sheet=_(
            "Be the first to have 2 ore on your base, and you win. If some is stolen, you "
            "have to bring more."
        ),
        ruling=_(
            "Stop on your own base, and your robot puts its ore down at once. That does not "
            "use up your action. All ore on your base counts, even ore that a thief dropped "
            "there."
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
            "A robot has two arms. It shoots with its weapon arm. Its free arm can hold 1 ore. A "
            "robot's defence is 3. With no arms it cannot fire cannons or rockets, but it can "
            "still use teleports."
        ),
        ruling=_("You need no arm for a jetpack or for the console."),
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
            "Step across a cell's side, never across its corner. The other robot is never in "
            "your way. If no walk fits your roll, you stay where you are and your turn ends."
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
            "You may not step back to the cell that you have just left. So to walk round to "
            "where you began, you need a 4 or a 6."
        ),
        ruling=_(
            "This holds inside one walk. The first step of a new turn may go any way. You may "
            "visit a cell twice if you come round to it by a loop."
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
        sheet=_("No robot may enter a rock. You cannot land on one by jetpack either."),
        ruling=_("Shots and flying robots go over rocks."),
        example=_example(
            _("Red tries a short cut."), ". rock . / . . .", refused="step b1", red="a1", roll=2
        ),
    ),
    Rule.BASES: Entry(
        sheet=_("You may always stop on a base, even if you have steps left."),
        ruling=_(
            "Both bases work like this: yours and the enemy's. If your turn starts on a base, "
            "you may look at your roll and then stay. You may also walk straight through a "
            "base."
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
            "From a teleport you may hop to any other one, but you do not have to. A hop is "
            "one step. You cannot hop straight back. Teleports are only for walking: shots do "
            "not go through."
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
            "When you have stopped, choose one action. Use the cell that you stand on, or "
            "shoot, or pick up ore."
        ),
        ruling=_("You may also do nothing."),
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
            "Stop on a jetpack, and you may fly to any cell in its range. Then you may use "
            "the cell where you land."
        ),
        ruling=_(
            "Count the range in steps across sides, as for a cannon. Cells that you fly over "
            "do nothing. Landing is the same as stopping: a Tesla, a reactor or a guard "
            "strikes first, and then you take your one action. Each jetpack works once a "
            "turn."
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
            "Is there ore on the cell where you stop? You can take one. Then you can do nothing "
            "more in this turn."
        ),
        ruling=_(
            "This is how you steal from the enemy base. You may never take ore from your own "
            "base. Several ore can lie on one cell."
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
            "A Tesla tower guards the enemy base. Enter it, and you are sent home at once, "
            "even with steps left. If you carry ore, it stays on the Tesla."
        ),
        ruling=_(
            "You take no damage, but your turn ends. Your own Tesla does nothing to you. You "
            "may walk into the enemy's on purpose, as a quick way home."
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
            "Never carry ore on to a reactor, not even in passing. The ore explodes. Your "
            "robot is thrown home and takes one damage."
        ),
        ruling=_(
            "That ore is gone for good, and your turn ends. If you carry no ore, a reactor is safe."
        ),
        example=_example("", ". . reactor / base-red . .", "step c1", red="b1, ore", roll=2),
    ),
    Rule.DROPPING: Entry(
        sheet=_(
            "Did you lose your free arm? Did a cell send you home? Then your ore stays on the "
            "cell where you stood."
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
            "With your weapon arm you can shoot a robot on your own cell or the next one, but "
            "not across a corner. Roll the die. It hits if it is above the robot's defence: a "
            "4, 5 or 6."
        ),
        ruling=_("A base does not keep a robot safe from shots."),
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
            "Stop on a cannon, and you may fire it if you have at least one arm. The number "
            "on the cell is its range. Count it straight, not across corners. A 4, 5 or 6 "
            "hits."
        ),
        ruling=_(
            "Our copy of the sheet has no picture of the zones. We count steps across cell "
            "sides, and the count may turn corners. So a zone is a diamond. With its middle, "
            "it has 5 cells for range 1, 13 for range 2 and 61 for range 5."
        ),
        switch=_(
            "A range is counted only along a row or a column, so a zone is a cross. This goes "
            "for cannons, rockets and jetpacks."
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
            "Rockets work like a cannon, with two differences. Only a 5 or 6 hits. And they "
            "cannot hit the cells right next to them."
        ),
        ruling=_(
            "They cannot hit their own cell either. A cell across a corner is 2 steps away, "
            "so they can hit that one."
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
        sheet=_("No shot can hurt a robot that stands in a bunker."),
        ruling=_("You cannot even aim at it. But it can shoot at you."),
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
            "Stop on a turret or a tank, and you have to fight it. If you have your weapon arm, "
            "you roll first. Roll above the guard's armour, and it is off for this turn. If not, "
            "roll a die for each of its shells. If any is above your defence of 3, you take "
            "damage."
        ),
        ruling=_(
            "You take one damage at most, however many shells hit. Walking through a guard is "
            "safe. The fight comes before your action, and does not use it up."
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
            "The first hit takes your free arm. The next takes your weapon arm. The third "
            "takes your robot off the board. From your next turn it is built again on your "
            "base: first the body, then one arm each turn."
        ),
        ruling=_(
            "A hit always takes the first of those parts that you still have. Putting the "
            "body back takes a whole turn. Nobody can shoot a robot that is off the board."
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
            "A repair is your action. You can do it when you arrive, or when you stay. You "
            "choose which arm. You may leave before the robot is whole."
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
        ruling=_("That number or more gives you one missing arm. You choose which."),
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
            "There are two ways out of the enemy base: the reactor and the Tesla. Before you "
            "move from that base, try its console. Roll a 5 or 6, and the Tesla is off for "
            "this turn."
        ),
        ruling=_(
            "You get one try a turn, before you roll to walk. It does not use up your action."
        ),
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

"""The phases of a RoboQuest turn."""

from enum import StrEnum


class Phase(StrEnum):
    """What the game is waiting for: a player's decision or a die."""

    # The player decides.
    REBUILD = "rebuild"  # R21
    CONSOLE = "console"  # R24
    WALK = "walk"  # R4
    ACT = "act"  # R9
    CHOOSE_ARM = "choose arm"  # R23

    # The dice decide.
    OPENING_ROLL = "opening roll"  # R1
    CONSOLE_ROLL = "console roll"  # R24
    MOVE_ROLL = "move roll"  # R4
    DUEL_ROLL = "duel roll"  # R20: the robot shoots at a guard
    SHELL_ROLL = "shell roll"  # R20: the guard shoots back
    MINE_ROLL = "mine roll"  # R11
    SHOOT_ROLL = "shoot roll"  # R16
    FIRE_ROLL = "fire roll"  # R17, R18
    FACTORY_ROLL = "factory roll"  # R23

    OVER = "over"  # R2


ROLLING = frozenset(phase for phase in Phase if phase.endswith("roll"))

"""Challenges: their data, their kinds, the solver and the presenter. Start at ``challenge``.

No answer and no par is typed in: the rules work them out. It knows a game only through
``tutor.game.Game``, and may use the rest of ``tutor`` and ``picture``.
"""

from robotutor.tutor.challenges.challenge import Challenge
from robotutor.tutor.challenges.do import Do
from robotutor.tutor.challenges.goals import Goal, all_of, any_of, happened, when
from robotutor.tutor.challenges.judge_a_turn import FindMistake, Referee
from robotutor.tutor.challenges.mark_all import MarkAll
from robotutor.tutor.challenges.misreading import Misreading, Rulebook
from robotutor.tutor.challenges.predict import YES_NO, BetterChance, Chance, Predict, numbers
from robotutor.tutor.challenges.puzzles import PuzzleMaker
from robotutor.tutor.challenges.quiz import Option

__all__ = [
    "YES_NO",
    "BetterChance",
    "Challenge",
    "Chance",
    "Do",
    "FindMistake",
    "Goal",
    "MarkAll",
    "Misreading",
    "Option",
    "Predict",
    "PuzzleMaker",
    "Referee",
    "Rulebook",
    "all_of",
    "any_of",
    "happened",
    "numbers",
    "when",
]

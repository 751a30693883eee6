"""Challenges as data. No answer and no par is typed in: the rules work them out."""

from robotutor.lessons.challenges.challenge import Challenge
from robotutor.lessons.challenges.doing import Do
from robotutor.lessons.challenges.goals import Goal, all_of, any_of, happened, negated, when
from robotutor.lessons.challenges.judging import FindMistake, Referee
from robotutor.lessons.challenges.marking import MarkAll
from robotutor.lessons.challenges.misreading import Misreading, Rulebooks
from robotutor.lessons.challenges.predicting import YES_NO, BetterChance, Chance, Predict, numbers
from robotutor.lessons.challenges.puzzles import PuzzleMaker
from robotutor.lessons.challenges.quiz import Option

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
    "Rulebooks",
    "all_of",
    "any_of",
    "happened",
    "negated",
    "numbers",
    "when",
]

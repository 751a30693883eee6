"""Guesses from beginners' known habits: of school maths, of prose and of other languages."""

from __future__ import annotations

import keyword
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from robotutor.i18n import Message, _
from robotutor.runner.mistakes.guesses import Guess
from robotutor.runner.mistakes.lines import NAME, Line
from robotutor.runner.mistakes.scope import GAP

MOST_TRIES = 12


class Habit(NamedTuple):
    """A known way to write a line wrongly, with the mistake's kind and message.

    Its repair puts ``mended`` where ``pattern`` is found. ``{0}`` and so on are the pattern's
    groups. ``cost`` and ``is_sure`` are as for ``Guess``.
    """

    kind: str
    pattern: str
    mended: str
    message: Message
    cost: float = 0
    is_sure: bool = False


COMMA_IN_NUMBER = _("A number has no comma inside it: write its digits together.")
_LOGIC = _("Python writes this with the words and, or and not.")
_WHOLE_QUESTIONS = _("Each question must be whole: write the name again in the second one.")
_COMMENT = _("In Python a comment begins with #.")
_SPACE = _("A name cannot have a space in it: join its words with _.")
_COLON = _("This line needs a colon (:) at its end.")
_BRACKETS = _("What you give to a command goes in brackets.")
_FIRST_WORD = _("A line that ends with a colon must start with a word such as if, while or for.")
_HEAD = r"^( *(?:if|elif|else|for|while|def|class|try|except|finally|with)\b.*?)"
_WORD = rf"(?!(?:{'|'.join(keyword.kwlist)})\b){NAME}"
_VALUE = r'(?<=[\w)\]"])'

HABITS = (
    Habit("else-if", r"\b(?:else\s+if|elseif|elsif)\b", "elif",
        _("Python writes “else if” as one word: elif."), -1, True),
    Habit("else-with-question", r"\belse(?=\s+[^\s:].*:$)", "elif",
        _("There is no question after else: to ask another one, write elif.")),
    Habit("elif-without-question", r"\belif(?=\s*:$)", "else",
        _("After elif comes a question: if there is none, write else.")),
    Habit("not-a-colon", rf"{_HEAD} *(?:[;,.{{]|\bthen|\bdo)$", "{0}:", _COLON, -1, True),
    Habit("missing-colon", rf"{_HEAD}(?<!:)$", "{0}:", _COLON, 0, True),
    Habit("def-without-brackets", rf"(?<=def )({NAME})\s*:?$", "{0}():",
        _("Put brackets after the name of your function."), 0, True),
    Habit("missing-def", rf"^( *)(?:(?:function|func|define) +)?({_WORD}\([\w, ]*\)):$",
        "{0}def {1}:", _("To make a function, start its line with def.")),
    Habit("missing-first-word", rf"^( *)((?:not )?{_WORD}.*:)$", "{0}if {1}", _FIRST_WORD, 1),
    Habit("missing-first-word", rf"^( *)((?:not )?{_WORD}.*:)$", "{0}while {1}", _FIRST_WORD, 1),
    Habit("missing-first-word", r"^( *):$", f"{{0}}if {GAP}:",
        _("A word such as else is missing before this colon.")),
    Habit("repeat", r"(?i)^( *)(?:repeat|loop|for|повтори\w*)[ (]+(\w+)\)?(?: times| раза?)? *:?$",
        "{0}for step in range({1}):", _("To repeat something, Python uses for and range().")),
    Habit("comment", r"^( *)(?://+|/\*|--(?= ))", "{0}#", _COMMENT, -9),
    Habit("comment", r"(?<=[):] )( *)//(?= *[^\W\d])", "{0}#", _COMMENT, 2),
    Habit("declaration", rf"^( *)(?:let|var|const|int) +(?={NAME} *=)", "{0}",
        _("A new name needs no word in front of it."), -1),
    Habit("word-before-call", rf"(?i)^( *)(?:call|run|do) +(?={_WORD}[\w.]*\()", "{0}",
        _("To call a function, write just its name and its brackets."), -1),
    Habit("return-equals", r"(?<=\breturn) *=(?!=) *", " ",
        _("Write the answer straight after return, with no =."), -1, True),
    Habit("half-a-question", rf"({NAME}) *([<>=!]=?) *(\w+) +(or|and) +(?:=(?!=)|==) *",
        "{0} {1} {2} {3} {0} == ", _WHOLE_QUESTIONS, -1, True),
    Habit("half-a-question", rf"({NAME}) *([<>=!]=?) *(\w+) +(or|and) +(?=[<>]|!=)",
        "{0} {1} {2} {3} {0} ", _WHOLE_QUESTIONS, -1, True),
    Habit("comma-in-question", r"^( *(?:if|elif|while) [^(\[,]+),[^(\[]*\w *:$", f"{{0}} or {GAP}:",
        _("A comma cannot join questions: write each in full, with “and” or “or” between them."),
        1.5, True),
    Habit("extra-colon", r":$", "", _("This line needs no colon at its end.")),
    Habit("signs-swapped", r"=([<>!])", "{0}=", _("Swap these two signs: the = comes second.")),
    Habit("three-equals", r"([=!])==+", "{0}=", _("Python compares with two signs: == or !=."),
        -1, True),
    Habit("not-equal", r"<>|=/=", "!=", _("Python writes “not equal” like this: !=."), -1),
    Habit("split-sign", r"([=<>!+-]) +=(?!=)", "{0}=",
        _("These two signs go together, with no space between them."), 1),
    Habit("call-with-equals", r"\(\) *= *(\S.*)$", "({0})", _BRACKETS),
    Habit("backwards", rf"^( *)([^=\s][^=]*?) *= *({_WORD})$", "{0}{2} = {1}",
        _("The name goes on the left of =, and its value on the right."), 1),
    Habit("one-equals", r"(?<![=<>!])=(?!=)(?![^{]*})", "==",
        _("To ask whether two things are equal, write two signs: ==.")),
    Habit("print-without-brackets", r"\bprint\s+([^\s(].*)", "print({0})",
        _("Put brackets round what you want to print."), -1, True),
    Habit("missing-quotes", rf"(?<=print\()({NAME}(?:[,:]? +\w+)*[!?.]*)(?=\)$)", '"{0}"',
        _("If these words are text, put them in quotes."), 5),
    Habit("missing-quotes", rf"(?<== )({_WORD}(?: +{NAME})+[!?.]*)$", '"{0}"',
        _("If these words are text, put them in quotes."), 5),
    Habit("logic-signs", r"\s*&&\s*(?![\s(])", " and ", _LOGIC, -2),
    Habit("logic-signs", r"\s*\|\|\s*(?![\s(])", " or ", _LOGIC, -2),
    Habit("logic-signs", r"(?<![\w)\"])!(?!=)\s*", "not ", _LOGIC),
    Habit("plus-plus", r"\+\+$", " += 1", _("To add one, write += 1.")),
    Habit("plus-plus", r"--$", " -= 1", _("To take one away, write -= 1.")),
    Habit("times-sign", rf"{_VALUE} +[xXхХ·] +(?=[\w(])|(?<=\d)[xх·](?=\d)", " * ",
        _("Python multiplies with a star: *.")),
    Habit("divide-sign", rf"{_VALUE} +: +(?=[\w(])|(?<=\d):(?=\d)", " / ",
        _("Python divides with a slash: /.")),
    Habit("comma-in-number", r"(?<![\w.,])([1-9]\d{0,2}),(0\d\d)\b", "{0}{1}", COMMA_IN_NUMBER, -1),
    Habit("space-in-number", r"(?<![\w.])([1-9]\d{0,2}) (000)\b", "{0}{1}",
        _("A number has no space inside it: write its digits together."), -1),
    Habit("leading-zero", r"(?<![\w.])0+(?=[1-9]\d?\b)", "",
        _("A whole number cannot start with 0."), 0, True),
    Habit("name-with-space", rf"\b({_WORD}) +({NAME}|\d+(?= *=[^=]))", "{0}_{1}",
        _SPACE, 1),
    Habit("name-with-space", rf"^( *{_WORD}) +(\w+)(?= *=[^=])", "{0}_{1}", _SPACE),
    Habit("name-with-dash", rf"\b({NAME})-({NAME})", "{0}_{1}",
        _("To Python, - means minus: join the words of a name with _.")),
    Habit("missing-times", rf"\b(\d+)({_WORD})", "{0} * {1}",
        _("To multiply, put * between the number and the name."), 1),
    Habit("missing-dot", rf"\b({_WORD})(?:, *| +)(?={_WORD})", "{0}.",
        _("Put a dot between these two words."), 1),
    Habit("call-without-brackets", rf"(\.{NAME}|\brange) +([\w\"][^:]*)", "{0}({1})", _BRACKETS, 2),
    Habit("missing-owner", r'(?<![\w)\]".])\.(?=[^\W\d])', "robot.",
        _("Say whose it is: write {owner} before the dot.", owner="robot"), 0.5),
    Habit("missing-owner", r'(?<![\w)\]".])\.(?=[^\W\d])', "game.",
        _("Say whose it is: write {owner} before the dot.", owner="game"), 0.9),
    Habit("two-commands", r"^( *)(\S.*?\)) *(?=\w)", "{0}{1}\n{0}",
        _("Put each command on a line of its own.")),
    Habit("missing-comma",
        rf'{_VALUE} +(?=[\w"])(?=[^(\[]*(?:[(\[][^)\]]*[)\]][^(\[]*)*[)\]}}])', ", ",
        _("Put a comma between the things in the brackets."), 0.5),
    Habit("extra-dot", r'(?<=[)"\]])\.$', "", _("A line of Python does not end with a full stop.")),
)  # fmt: skip


def from_habits(line: Line, *kinds: str) -> Iterator[Guess]:
    """A guess for each place where the line fits a habit: any, or one of these kinds."""
    for habit in HABITS:
        if kinds and habit.kind not in kinds:
            continue
        for found in islice(re.finditer(habit.pattern, line.code), MOST_TRIES):
            groups = [line.text[slice(*span)] for span in found.regs[1:]]
            mended = line.with_part(*found.span(), habit.mended.format(*groups))
            yield Guess(habit.kind, habit.message, line, mended, habit.cost, habit.is_sure)

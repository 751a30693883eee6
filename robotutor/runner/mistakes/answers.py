"""Notes on questions to a robot or a game whose answer is always one of a few words.

Such an object's class lists the words in ``_ANSWERS``, by the name of the question.
"""

from __future__ import annotations

import ast
from collections.abc import Iterator, Sequence

from robotutor.files import closest, folded, shown
from robotutor.i18n import Message, _
from robotutor.runner.mistakes.scope import Scope, is_trusted


def on_answer(test: ast.expr, tree: ast.Module, scope: Scope) -> Iterator[tuple[str, Message]]:
    """The kind and words of a note on a condition that the answer can never change."""
    match test:
        case ast.Compare(asked, [ast.Eq() | ast.NotEq()], [ast.Constant(str(word))]):
            compared = [word]
        case ast.Compare(asked, [ast.In() | ast.NotIn()], [ast.List(items) | ast.Tuple(items)]):
            values = (item.value for item in items if isinstance(item, ast.Constant))
            compared = [value for value in values if isinstance(value, str)]
        case _:
            if words := _answers_to(test, tree, scope):
                said = _('{name} is a word, and any word means yes. Compare it: == "{word}".')
                name = shown(_written(test))
                yield "always-a-word", said.with_values(name=name, word=words[0])
            return
    words = _answers_to(asked, tree, scope)
    for word in (each for each in compared if words and each not in words):
        if guess := closest(folded(word[:100]), words):
            said = _('The answer is never "{word}". Did you mean "{guess}"?', guess=guess)
        else:
            said = _('The answer is never "{word}". It is one of these: {words}.')
            said = said.with_values(words=", ".join(words))
        yield "never-that-word", said.with_values(word=shown(word))


def _written(asked: ast.expr) -> str:
    return ast.unparse(asked).replace("'", '"')  # the book's quotes


def _answers_to(asked: ast.expr, tree: ast.Module, scope: Scope) -> Sequence[str]:
    """Every word that this part of the code can stand for; none if that is not known."""
    if isinstance(asked, ast.Name):
        asked = _only_value(asked.id, tree) or asked
    match asked:
        case ast.Call(ast.Attribute(base, name)) | ast.Attribute(base, name):
            owner = scope.value_of(base)
            is_called = callable(getattr(type(owner), name, None))
            if is_trusted(owner) and is_called == isinstance(asked, ast.Call):
                words: Sequence[str] = getattr(type(owner), "_ANSWERS", {}).get(name, ())
                return words
    return ()


def _only_value(name: str, tree: ast.Module) -> ast.expr | None:
    """What a variable is given, if only one line of the code gives it anything."""
    makers, value = 0, None
    for node in ast.walk(tree):
        match node:
            case ast.Name(made, ast.Store()) | ast.arg(made) if made == name:
                makers += 1
            case ast.Assign([ast.Name(made)], given) if made == name:
                value = given
    return value if makers == 1 else None

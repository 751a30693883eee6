"""Checks the facts of any reply against the rules. A kind of reason with no check fails."""

from __future__ import annotations

from typing import Any

from robotutor.game import Move
from robotutor.tutor.challenges import quiz_reasons
from robotutor.tutor.challenges.do import DoAttempt
from robotutor.tutor.challenges.goals import Avoid, Never, NotSo
from robotutor.tutor.challenges.judge_a_turn import TurnQuiz
from robotutor.tutor.challenges.mark_all import MarkAllAttempt
from robotutor.tutor.challenges.predict import BetterChanceAttempt, PredictAttempt
from robotutor.tutor.challenges.quiz import Quiz
from robotutor.tutor.challenges.reason import Reason, Refused
from robotutor.tutor.challenges.slip import Missed, Slip
from robotutor.tutor.challenges.solver import Outcome, Scenario, TryState
from tools.replies import roboquest_facts, tank_facts
from tools.replies.refusals import refusal_of
from tools.replies.wrong_answers import Reply

GAME_FACTS: dict[str, Any] = {"roboquest": roboquest_facts, "tanks": tank_facts}


def check_facts(reply: Reply) -> None:
    """Raises AssertionError if the rules contradict anything that the reply's reason holds."""
    attempt, reason = reply.attempt, reply.reason
    game_facts = GAME_FACTS[attempt.challenge.game.name]
    match attempt:
        case MarkAllAttempt():
            says_so = game_facts.says_to_mark(reason, attempt.start, reply.about)
            assert says_so == (reply.about in attempt.right)
        case PredictAttempt() if attempt.task.reason:
            game_facts.check_option(reason, attempt.start, reply.about, attempt.question.right)
        case Quiz():
            _check_option(reason, attempt, reply.about)
        case DoAttempt() if isinstance(reason, Missed):
            _check_miss(reason, attempt, game_facts)
        case DoAttempt():
            assert isinstance(reason, Refused)
            assert reason.state == attempt.try_state.state


def _check_option(reason: Reason, quiz: Quiz, key: object) -> None:
    true_rules = quiz.challenge.rulebooks.true
    match reason, quiz:
        case quiz_reasons.PlayedOut(), PredictAttempt(task=task):
            assert true_rules.allows(quiz.start, task.then)
            assert reason.right == quiz.right_words(quiz.question) != reason.wrong
        case quiz_reasons.Chances(), BetterChanceAttempt():
            chances = [chance for _label, chance in reason.chances]
            best = min(chances) if quiz.task.lowest else max(chances)
            if isinstance(key, int):
                assert chances[key] != best or chances.count(best) > 1
            else:
                assert len(set(chances)) > 1
        case quiz_reasons.NotTheMistake(index=index), TurnQuiz():
            actions = [action for _state, action in quiz.turn.steps]
            assert index == key
            assert reason.is_too_late == bool(refusal_of(quiz.start, *actions[:index]))
            assert reason.is_too_late or not refusal_of(quiz.start, *actions[: index + 1])
            assert refusal_of(quiz.start, *actions)
        case quiz_reasons.OtherRule(turn=turn, named=named), _:
            refusals = filter(None, (refusal_of(state, action) for state, action in turn.steps))
            assert named == key
            assert named not in {refusal.rule for refusal in refusals}
        case quiz_reasons.Verdict(turn=turn), _:
            refusal = refusal_of(quiz.start, *(action for _state, action in turn.steps))
            assert bool(refusal) == key
            assert not refusal or (refusal.message, refusal.rule) == (
                reason.sentence(),
                reason.rule,
            )
        case _:
            raise AssertionError(f"Nothing checks {reason}")


def _check_miss(reason: Missed, attempt: DoAttempt, game_facts: Any) -> None:
    assert attempt.try_state.outcome is Outcome.MISSED
    moves = Move.each_made(attempt.first.state, [move.action for move in attempt.moves])
    match reason.lacking:
        case Never(goal=goal):
            assert not any(map(goal, moves))
        case NotSo(goal=goal):
            assert not goal(moves[-1])
        case Avoid(goal=goal):
            assert goal(moves[-1])
        case Reason() as lacking:
            game_facts.check_lacking(lacking, [moves[0].before, *(move.after for move in moves)])
    if reason.slip:
        _check_slip(reason.slip, attempt)


def _check_slip(slip: Slip, attempt: DoAttempt) -> None:
    scenario, position = attempt.scenario, attempt.first
    actions = [action for choice in attempt.made for action in choice.actions]
    for action in actions[: slip.number - 1]:
        position = scenario.after(position, action)[0]
    assert (position, actions[slip.number - 1]) == (slip.before, slip.taken)
    if slip.proven:
        after = scenario.after(position, slip.taken)[0]
        assert attempt.field.tries_every_action or after.outcome is Outcome.MISSED
        assert not can_be_won(scenario, after, {})
    for action in slip.way:
        position = scenario.after(position, action)[0]
    assert position.outcome is Outcome.DONE


def can_be_won(scenario: Scenario, position: TryState, known: dict[TryState, bool]) -> bool:
    """Whether the goal can be reached, found by trying every legal action without the solver."""
    if position.outcome is not Outcome.OPEN:
        return position.outcome is Outcome.DONE
    if position not in known:
        known[position] = False
        reached = (scenario.after(position, action)[0] for action in position.state.actions())
        known[position] = any(can_be_won(scenario, each, known) for each in reached)
    return known[position]

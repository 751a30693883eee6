"""The dice lab's toy."""

from __future__ import annotations

from fractions import Fraction

from robotutor import dice, odds
from robotutor.charts import averages
from robotutor.i18n import Words, _, joined
from robotutor.picture import charts, icons
from robotutor.tanks.pieces import hits
from robotutor.tutor.frame import Button, Buttons, Frame, Tone
from robotutor.tutor.inputs import Input, Press
from robotutor.tutor.lesson import Context

EXACT = 1 - odds.shot(dice=2)[0]
GUESSES = {str(guess): guess for guess in (Fraction(1, 4), Fraction(1, 2), EXACT, Fraction(1))}
BATCHES = {f"shoot-{count}": count for count in (1, 10, 100, 1000)}
ENOUGH, MOST_SHOTS = 1000, 20_000


class GuessTheChance:
    """A toy: guess a cannon's chance to do damage, then shoot and watch the share settle."""

    def __init__(self, context: Context) -> None:
        self._dice = dice.seeded(context.seed)
        self._guess: Fraction | None = None
        self._shots: list[bool] = []

    def frame(self) -> Frame:
        shown = EXACT if len(self._shots) >= ENOUGH else None
        points = averages(self._shots) if self._shots else []
        return Frame(
            _("A cannon rolls two dice, and each 4, 5 or 6 hits. How often does at least one hit?"),
            charts.lines({"": points}, _("Shots that do damage"), exact=shown, log_x=True),
            self._message(),
            Tone.GOOD if shown and self._guess == EXACT else Tone.PLAIN,
            blocks=(self._guesses() if self._guess is None else self._batches(),),
        )

    def handle(self, given: Input) -> Frame:
        match given:
            case Press("restart"):
                self._guess, self._shots = None, []
            case Press(key) if key in GUESSES and self._guess is None:
                self._guess = GUESSES[key]
            case Press(key) if key in BATCHES and self._guess:
                count = min(BATCHES[key], MOST_SHOTS - len(self._shots))
                self._shots += (self._shot() for _each in range(count))
        return self.frame()

    def _shot(self) -> bool:
        faces = next(self._dice).face, next(self._dice).face
        return any(hits(face, 0) for face in faces)

    def _message(self) -> Words:
        if self._guess is None:
            return _("Have a guess, and then we'll roll and see.")
        guess = _("You guessed {share}.", share=charts.percent(self._guess))
        if not self._shots:
            return joined([guess, _("Now shoot!")])
        count, good = len(self._shots), sum(self._shots)
        share = charts.percent(good / count)
        so_far = _("So far: {good} of {tries}, or {share}.", good=good, tries=count, share=share)
        if count < ENOUGH:
            return joined([guess, so_far, _("Keep shooting until the line stops wobbling.")])
        return joined([guess, so_far, _("The exact chance is {exact}.", exact=EXACT)])

    def _guesses(self) -> Buttons:
        buttons = (Button(key, charts.percent(guess)) for key, guess in GUESSES.items())
        return Buttons(tuple(buttons), _("Your guess"))

    def _batches(self) -> Buttons:
        has_room = len(self._shots) < MOST_SHOTS
        more = (
            Button(key, f"+{count}", icons.ROLL, enabled=has_room) for key, count in BATCHES.items()
        )
        again = Button("restart", _("Start again"), icons.RESTART)
        return Buttons((*more, again), _("More shots"))

"""The screen on which a bot plays a hundred games at a time, to show its share of wins."""

from __future__ import annotations

from robotutor.apps.workbench.bench import MOST_GAMES, Bench
from robotutor.apps.workbench.game_viewer import ALL_GAMES
from robotutor.apps.workbench.recording import Result, play_game
from robotutor.bots.match import Share
from robotutor.i18n import Words, _, joined, ngettext
from robotutor.picture import icons
from robotutor.picture.charts import percent
from robotutor.tutor.frame import Button, Buttons, Frame, Tone
from robotutor.tutor.inputs import Input, Press, Tick
from robotutor.tutor.work import Work, one_piece

GAMES_A_ROUND = 100
FEWEST_TO_JUDGE = 30
_STOP = Button("bench:stop", _("Stop"), icons.STOP)


def round_button() -> Button:
    """The button that plays one more round."""
    label = ngettext("Play {count} game", "Play {count} games", GAMES_A_ROUND)
    return Button("bench:many", label, icons.PLAY)


def who_is_better(results: list[Result]) -> tuple[Words, Tone]:
    """Whether these games show either bot to be the better one. Draws count for neither."""
    decided = Share(results.count(Result.WON), len(results) - results.count(Result.DRAWN))
    if decided.games >= FEWEST_TO_JUDGE and decided.low > 0.5:
        return _("That looks like more than luck. Your bot is the stronger one!"), Tone.GOOD
    if decided.games >= FEWEST_TO_JUDGE and decided.high < 0.5:
        return _("Your rival is stronger for now. Open a lost game to see why."), Tone.HINT
    return _("These games can't tell us which bot is stronger."), Tone.PLAIN


class LongMatch:
    """Plays the bench's games in order from the first, and keeps only their results."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._results = bench.match_results(bench.source)
        self._scene = bench.game.playfield().draw(bench.pairing.seat(0)[0])
        self._work: Work[None] | None = None if self._results else self._play_round()

    def frame(self) -> Frame:
        said, tone = (self._wins(), Tone.PLAIN) if self._work else self._findings()
        more = [round_button()] if len(self._results) < MOST_GAMES else []
        return Frame(
            _("Your bot against {name}", name=self._bench.pairing.label),
            self._scene,
            said,
            tone,
            blocks=(Buttons((*([_STOP] if self._work else more), ALL_GAMES)),),
            busy=self._work is not None,
        )

    def handle(self, given: Input) -> Frame:
        if given == Press(round_button().key) and not self._work:
            self._work = self._play_round()
        elif given == Press(_STOP.key) or (
            isinstance(given, Tick) and self._work and one_piece(self._work)
        ):
            self._work = None
        return self.frame()

    def _play_round(self) -> Work[None]:
        bench, first = self._bench, len(self._results)
        end = min(first - first % GAMES_A_ROUND + GAMES_A_ROUND, MOST_GAMES)
        for number in range(first, end):
            played = bench.played(number) or (
                yield from play_game(bench.source, bench.pairing, number)
            )
            self._results.append(played.result)
            if played.result is Result.FORFEITED:  # a bot that hangs would do so a hundred times
                bench.number = number
                return
            yield

    def _wins(self) -> Words:
        if not self._results:
            return _("The bots are playing…") if self._work else ""
        return ngettext(
            "Your bot won {count} game out of {games}.",
            "Your bot won {count} games out of {games}.",
            self._results.count(Result.WON),
            games=len(self._results),
        )

    def _findings(self) -> tuple[Words, Tone]:
        results = self._results
        if results[-1:] == [Result.FORFEITED]:
            broke = _("It broke in game {number}. Find that one under “All games” to see why.")
            return joined([self._wins(), broke.with_values(number=len(results))]), Tone.WRONG
        share = Share(results.count(Result.WON), len(results))
        said = [self._wins()]
        if draws := results.count(Result.DRAWN):
            said.append(_("Draws: {drawn}.", drawn=draws))
        if results:
            likely = _("Its real chance to win is likely {low} to {high}.")
            said.append(likely.with_values(low=percent(share.low), high=percent(share.high)))
        verdict, tone = who_is_better(results)
        return joined([*said, verdict, self._before()]), tone

    def _before(self) -> Words:
        """How the bot did before its last change, if it played all of these games too."""
        games = len(self._results)
        earlier = self._bench.match_results(self._bench.earlier_source)[:games]
        if not games or len(earlier) < games:
            return ""
        return _("Wins before your change: {won}.", won=earlier.count(Result.WON))

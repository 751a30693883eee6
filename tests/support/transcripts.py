"""Compare a chapter with its stored transcript."""

from tools.transcripts import path_of, transcript

ADVICE = "If this change is meant, run `python -m tools.transcripts` and read the diff."


def check_transcript(slug):
    stored = path_of(slug).read_text(encoding="utf-8")
    assert transcript(slug).split("\n") == stored.split("\n"), ADVICE

"""Results made to order."""

from itertools import count

from game.modes import CLASSIC
from game.modes.daily import Daily
from game.rules import BEGINNER
from game.schema.results import Outcome, Result

_serial = count(1)


def result(outcome="won", time_ms=10_000, daily="", **details):
    number = next(_serial)
    ended_at = 1_760_000_000_000 + number * 60_000
    return Result(
        id=f"{number:022x}",
        board=BEGINNER,
        mode=Daily(daily) if daily else CLASSIC,
        outcome=Outcome(outcome),
        assisted=False,
        repeat=False,
        one_tap=False,
        time_ms=time_ms,
        moves=30,
        clicks=30,
        bbbv=20,
        solved_bbbv=20 if outcome == "won" else 5,
        started_at=ended_at - time_ms,
        ended_at=ended_at,
        day="2025-10-09",
        fingerprint=f"{number:016x}",
        name="",
    )._replace(**details)

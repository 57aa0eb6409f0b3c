"""Chooses the one thing that Practice leads with: what is due or weakest."""

from collections.abc import Sequence
from typing import NamedTuple

from game.features.learn.coach.coach import Report
from game.features.learn.coach.schedule import due
from game.features.learn.coach.tallies import weakest, weakest_first
from game.features.learn.practice.series import address_of_misses
from game.features.learn.puzzles.ids import opening_position
from game.rules import Position
from game.solver.proofs.patterns import Pattern
from game.text import _, ngettext


class Offer(NamedTuple):
    kind: str
    title: str
    detail: str
    brief: str
    """A few words for its row, when another offer leads."""
    label: str
    address: str
    picture: Position | Pattern
    from_games: bool = False
    """Whether the coach found it in the player's own games."""


def offers(report: Report, misses: Sequence[str], rating: str, now: int) -> list[Offer]:
    """List what is worth practising, the most pressing first. Rated puzzles are always last."""
    found = [_drills(report, now), _misses(misses), _weakest(report)]
    puzzles = Offer(
        "puzzles",
        _("Can you find a safe cell?"),
        _("Get it right on your first try, and your rating goes up."),
        _("Your rating: {rating}").format(rating=rating),
        _("Solve puzzles"),
        "#/puzzle",
        Pattern.ALL_SAFE,
    )
    return [*filter(None, found), puzzles]


def _drills(report: Report, now: int) -> Offer | None:
    ready = due(report.drills, now)
    if not (picture := next(filter(None, (opening_position(each.id) for each in ready)), None)):
        return None
    title = ngettext("{count} drill is ready", "{count} drills are ready", len(ready))
    return Offer(
        "drills",
        title.format(count=len(ready)),
        _("Practise the moves that lost you a game or took you a while."),
        "",
        _("Start the drills"),
        "#/drill",
        picture,
        from_games=True,
    )


def _misses(names: Sequence[str]) -> Offer | None:
    if not (names and (picture := opening_position(names[0]))):
        return None
    title = ngettext("{count} missed puzzle is back", "{count} missed puzzles are back", len(names))
    return Offer(
        "misses",
        title.format(count=len(names)),
        _("Have another go. Your rating won’t change."),
        _("Have another go"),
        _("Try again"),
        address_of_misses(names),
        picture,
    )


def _weakest(report: Report) -> Offer | None:
    if not (family := weakest(report.families, report.games)):
        return None
    return Offer(
        "weakest",
        _("Work on this next: {pattern}").format(pattern=family.title),
        family.idea,
        family.title,
        _("Practise it"),
        family.practice,
        next(each for each in weakest_first(report.tallies) if each in family.patterns),
        from_games=True,
    )

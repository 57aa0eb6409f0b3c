"""What practice chooses and remembers: patterns, long puzzles, misses, the history and a run."""

import json
from random import Random
from types import SimpleNamespace

import pytest

from game.errors import InputError
from game.features.learn.coach.coach import Report
from game.features.learn.coach.findings import Cause, Origin
from game.features.learn.coach.schedule import Drill
from game.features.learn.coach.tallies import Tally
from game.features.learn.path.chapters import CHAPTER_OF, CHAPTERS, STOPS, patterns_taught_by
from game.features.learn.path.progress import place, read_progress
from game.features.learn.practice.history import PER_PAGE, entries, page_count
from game.features.learn.practice.lead import offers
from game.features.learn.practice.series import Misses, OfChapter, Rated, Sources
from game.features.learn.puzzles.choosing import REST_MS, REST_PUZZLES, due_misses, known_patterns
from game.features.learn.puzzles.ids import long_puzzle_of, opening_position
from game.features.learn.puzzles.long_puzzles import (
    FEWEST_MOVES,
    long_puzzle_named,
    long_puzzle_near,
    moves_of,
)
from game.features.learn.puzzles.rating import START, Attempt, Ladder
from game.features.learn.puzzles.run import LENGTH_MS, Run, unfinished_run
from game.features.learn.puzzles.store import PuzzleRecord
from game.features.learn.puzzles.supply import PuzzleSupply
from game.solver import probabilities
from game.solver.proofs.patterns import Pattern
from game.steps import finish
from tests.fakes import Page
from tests.features.learn.test_puzzles import PINNED_ID
from tests.features.learn.test_store import learning

LONG_ID = "276061byimehkw2jz0e2pw17b6s2axf8c70003o"
_RULES = {Pattern.ALL_SAFE, Pattern.ALL_MINES}


class Student:
    def __init__(self):
        self.page = page = Page()
        self.learning = learning(page)
        self.record = PuzzleRecord(self.learning, page.clock)
        supply = PuzzleSupply(self.record, page.clock, Random(0))
        self.sources = Sources(self.learning, self.record, supply)
        notes = [{}]
        self.rated = Rated(
            self.sources, SimpleNamespace(read=lambda: notes[-1], write=notes.append)
        )

    def play(self, series, *, solved=True):
        puzzle = self.page.wait_for(series.deal()).puzzle
        self.record.add(puzzle.id, puzzle.rating, solved=solved, rated=series.rated)
        series.scored(puzzle)
        series.finished(found=solved)
        return puzzle


def test_a_newcomer_meets_only_the_rules_until_the_rating_shows_more():
    student = Student()
    puzzles = [student.play(student.rated) for _ in range(12)]
    assert {puzzle.pattern for puzzle in puzzles[:4]} <= _RULES
    assert {puzzle.pattern for puzzle in puzzles[4:]} - _RULES
    assert [at for at, puzzle in enumerate(puzzles, 1) if puzzle.layout] == [4, 8, 12]


def test_a_placement_brings_the_patterns_of_the_chapters_that_it_skipped():
    student = Student()
    place(student.learning, CHAPTERS["disguises"])
    taught = student.page.wait_for(read_progress(student.learning)).taught_patterns
    met = {student.play(student.rated).pattern for _ in range(3)}
    assert met - _RULES
    assert met <= taught


def test_a_rating_brings_patterns_in_the_order_of_the_lessons():
    assert known_patterns((), 0) == _RULES
    assert known_patterns([Pattern.HOLE], 0) == _RULES | {Pattern.HOLE}
    assert known_patterns((), 900) == _RULES | patterns_taught_by(["1-1"])
    assert known_patterns((), 1600) == set(Pattern)


@pytest.mark.parametrize(("rating", "proven"), [(700, 0), (1000, 900), (1300, 1200), (1900, 1800)])
def test_a_long_puzzle_is_cleared_by_known_patterns_and_comes_back_from_its_id(rating, proven):
    among = known_patterns((), proven)
    for seed in range(3):
        puzzle = finish(long_puzzle_near(rating, Random(seed), among))
        moves = finish(moves_of(*long_puzzle_of(puzzle.id)))
        assert len(moves) >= FEWEST_MOVES
        for move in moves:
            assert move.pattern in among
            assert probabilities(move.position)[0][move.proof.cell] == 0
        again = finish(long_puzzle_named(puzzle.id))
        assert (again.layout.mined, again.rating) == (puzzle.layout.mined, puzzle.rating)


def test_a_long_puzzles_link_keeps_its_meaning_and_a_broken_one_is_refused():
    position, layout = long_puzzle_of(LONG_ID)
    assert position.fits(layout)
    assert finish(long_puzzle_named(LONG_ID)).id == LONG_ID
    cut = [LONG_ID[:length] for length in range(1, len(LONG_ID))]
    for text in (*cut, *(LONG_ID[:-5] + tail for tail in ("00000", "zzzzz", "-0001", "éééé1"))):
        assert opening_position(text) is None
        with pytest.raises(InputError):
            finish(long_puzzle_named(text))


def test_a_miss_returns_unrated_until_it_is_solved_and_a_relaunch_agrees():
    student = Student()
    page, record = student.page, student.record
    missed = student.play(student.rated, solved=False).id
    rating = record.known.rating
    for solved in (False, True):
        assert due_misses(record.known, page.clock.timestamp()) == []
        page.clock.advance(REST_MS + 10)
        again = page.relaunched()
        stored = again.wait_for(PuzzleRecord(learning(again), again.clock).ladder())
        assert due_misses(stored, page.clock.timestamp()) == [missed]
        assert student.play(Misses(student.sources, ["junk", missed]), solved=solved).id == missed
    record.add(missed, 900, solved=False, rated=True)
    again = page.relaunched()
    for ladder in (
        record.known,
        again.wait_for(PuzzleRecord(learning(again), again.clock).ladder()),
    ):
        assert (ladder.missed, ladder.rating) == ({}, rating)


def test_a_miss_comes_back_among_the_rated_puzzles():
    student = Student()
    missed = student.play(student.rated, solved=False).id
    later = [student.play(student.rated).id for _ in range(REST_PUZZLES + 4)]
    assert [at for at, name in enumerate(later) if name == missed] == [REST_PUZZLES]


@pytest.mark.parametrize(
    "stop", [stop for stop in STOPS.values() if stop.kind == "puzzles"], ids=lambda stop: stop.id
)
def test_a_chapters_puzzles_cover_just_its_patterns_and_lead_on(stop):
    student, met = Student(), set()
    series = OfChapter(student.sources, stop)
    student.play(series, solved=False)
    assert series.done == 0
    while not series.over:
        assert not student.page.wait_for(read_progress(student.learning)).done(stop)
        met.add(student.play(series).pattern)
    assert met == set(CHAPTER_OF[stop.id].patterns)
    progress = student.page.wait_for(read_progress(student.learning))
    assert progress.done(stop)
    assert student.page.wait_for(series.ending()).address == progress.next_stop(stop).address
    assert student.record.known.rating == START


def test_the_history_lists_each_puzzle_once_newest_first():
    ladder = Ladder()
    for at in range(PER_PAGE + 2):
        ladder.add(Attempt(at, str(at), 800, solved=at > 1, rated=at != 0))
    ladder.add(Attempt(99, "1", 800, solved=True, rated=False))
    assert page_count(ladder) == 2
    assert [each.first.at for each in entries(ladder, 0)] == [*range(PER_PAGE + 1, 1, -1)]
    later, missed = entries(ladder, 1)
    assert (later.outcome, later.gain) == ("solved-later", round(ladder.history[1]) - START.value)
    assert (missed.outcome, missed.gain) == ("missed", None)


def test_practice_leads_with_drills_then_misses_then_the_weakest_pattern():
    drill = Drill(PINNED_ID, Origin(Cause.LOSS, 2, own_board=True, cell=None), 0)
    report = Report(1, {Pattern.HOLE: Tally(2, 1, 900)}, [drill])
    kinds = [offer.kind for offer in offers(report, [LONG_ID], "800", 0)]
    assert kinds == ["drills", "misses", "weakest", "puzzles"]
    assert [offer.address for offer in offers(Report(0, {}, []), [], "800", 0)] == ["#/puzzle"]


def test_a_run_survives_its_note_and_a_bad_note_starts_afresh():
    run = Run(best=4, puzzle="a").after(solved=False).after(solved=True)
    note = json.loads(json.dumps(run._replace(elapsed_ms=900, puzzle="b")._asdict()))
    assert unfinished_run(note) == Run(4, 1, ("a",), 900, "b")
    assert unfinished_run({}) is None
    for bad in ({"score": "1"}, {"score": -1}, {"misses": 2}, {"elapsed_ms": LENGTH_MS + 1}):
        assert unfinished_run(note | bad) is None
    assert unfinished_run(note | {"score": 0, "misses": []}) is None

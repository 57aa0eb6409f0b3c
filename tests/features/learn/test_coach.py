"""The coach works only between games, counts each once, and its records travel."""

import pytest

from game.features.learn.coach.coach import RECENT_GAMES, Coach, Report
from game.features.learn.coach.findings import Cause
from game.features.learn.coach.schedule import due
from game.features.learn.coach.tallies import Tally
from game.features.learn.idle_scheduler import AFTER_A_GAME_MS, IdleScheduler
from game.formats.link import Link
from game.rules import Action, Board, Layout
from game.runtime import slices
from game.runtime.clock import DAY_MS
from game.schema.records import LARGEST, LAST_MOMENT, VERSION
from game.solver.proofs.patterns import Pattern
from tests.fakes import Page
from tests.features.backup.test_backups import export, merge
from tests.features.learn.test_store import learning

WALL = "..... ..... .*.*. ....."
"""A dig at (0,0) leaves 1-1-2-1-1 along a wall."""


class Coached(Page):
    def __init__(self, *parts):
        super().__init__(*parts)
        self.learning = learning(self)
        self.coach = Coach(self.history, self.learning, self.clock)
        IdleScheduler(
            self.session, self.scoring, self.coach.wake, self.coach.rest, self.clock.sleep
        )

    def lose(self, picture=WALL):
        return self.lay(picture).play(("o", 0, 0), ("o", 1, 2))

    def idle(self):
        self.clock.advance(AFTER_A_GAME_MS)
        return self

    @property
    def report(self):
        return self.wait_for(self.coach.report())


def test_a_loss_is_a_miss_and_a_drill_and_is_looked_at_once():
    page = Coached().lose()
    assert not page.database.stores["learning"]
    games, tallies, (drill,) = page.idle().report
    assert (games, list(tallies.values()), drill.cause) == (1, [Tally(1, 1)], Cause.LOSS)
    assert drill.origin == (Cause.LOSS, 2, True, 11)
    again, commits = Coached(page.database, page.clock), len(page.database.commits)
    again.coach.wake()
    assert again.idle().report == page.report
    assert not again.coach.busy
    assert len(page.database.commits) == commits


@pytest.mark.parametrize(("pause_ms", "causes"), [(1000, []), (8000, [Cause.PAUSE])])
def test_a_long_pause_before_a_pattern_is_a_drill(pause_ms, causes):
    page = Coached().lay(WALL).play(("o", 0, 0))
    page.clock.advance(pause_ms - 1000)
    report = page.play(("o", 2, 2)).win().idle().report
    assert [drill.cause for drill in report.drills] == causes
    assert report.tallies[Pattern.ONE_TWO_ONE] == Tally(1, 0, pause_ms)


def test_the_report_adds_up_the_patterns_of_a_family():
    tallies = {Pattern.HOLE: Tally(2, 1, 5), Pattern.TRIANGLE: Tally(3, 0, 7), Pattern.T: Tally(1)}
    families = Report(1, tallies, []).families
    assert {each.id: families[each] for each in families} == {
        "holes": (5, 1, 12),
        "chains": (1, 0, 0),
    }


def test_a_forced_guess_is_no_drill_and_a_helped_game_gives_only_its_loss():
    page = Coached().lay(".. .. .*").play(("o", 0, 0), ("o", 1, 2))
    assert page.idle().report.drills == []
    page.lay(WALL).session.assist()
    games, _tallies, drills = page.play(("o", 0, 0), ("o", 1, 2)).idle().report
    assert (games, len(drills)) == (0, 1)


@pytest.mark.parametrize("kind", [("hex", ""), ("wrap", ""), ("square", "ring")])
def test_a_game_on_another_shape_is_skipped(kind):
    page, grid = Coached(), Board(8, 8, 2, *kind).grid()
    layout = Layout.from_mines(grid, [grid.cell(3, 0), grid.cell(3, 7)])
    page.new_games.follow(Link(layout.board, layout))
    page.clock.advance()
    report = page.play(("o", 4, 0), ("o", 3, 0)).idle().report
    assert [result.board for result in page.results] == [layout.board]
    assert report == (0, {}, [])
    assert page.lose().idle().report.games == 1


def test_it_stops_when_a_game_starts_and_takes_the_newest_first(monkeypatch):
    page = Coached().lose().lose(WALL + " ..*..").lay(WALL)
    assert page.idle().report.games == 0
    monkeypatch.setattr(slices, "SLICE_MS", 0)
    monkeypatch.setattr(page.clock, "pause", lambda: page.clock.sleep(1))
    page.coach.wake()
    while not (found := [key for key in page.database.stores["learning"] if "game/" in key]):
        page.clock.advance(1)
    assert found == [f"game/{page.results[-1].id}"]
    page.session.play(Action.OPEN, 0)
    assert not page.coach.busy
    page.clock.advance(DAY_MS)
    monkeypatch.undo()
    assert page.report.games == 1


def test_a_long_history_is_read_only_at_its_end():
    page = Coached().lose().idle()
    stores, read, asked = page.database.stores, page.database.read, []
    (result,), (replay,) = stores["results"].values(), stores["replays"].values()
    for game_id in (f"{number:022x}" for number in range(RECENT_GAMES + 100)):
        stores["results"][game_id] = result | {"id": game_id, "outcome": "abandoned"}
        stores["replays"][game_id] = replay | {"id": game_id}
    page.database.read = lambda store, *rest: asked.append(store) or read(store, *rest)
    page.coach.wake()
    assert (asked.count("results"), asked.count("replays")) == (RECENT_GAMES - 1, 0)


def test_merging_counts_nothing_double_and_a_reset_keeps_only_the_drills():
    phone, laptop = Coached().lose(), Coached()
    merge(laptop, export(phone))
    for page in (phone, laptop):  # Each finds the same, and solves it on the same day.
        page.coach.wake()
        page.clock.advance(1)
        page.coach.attempted(page.report.drills[0], solved=True)
    backup = export(phone)
    merge(laptop, backup)
    assert not merge(laptop, backup)
    games, tallies, (drill,) = report = laptop.report
    assert (games, tallies, drill.streak, drill.attempts) == (1, phone.report.tallies, 1, 2)
    assert not due([drill], laptop.clock.timestamp())
    assert len(laptop.results) == 1

    laptop.wait_for(laptop.history.reset())
    assert laptop.report == (0, {}, [drill])
    laptop.wait_for(laptop.learning.forget("game"))
    assert not any(key.startswith("game/") for key in laptop.database.stores["learning"])
    merge(laptop, backup)
    assert laptop.report == report


@pytest.mark.parametrize("patterns", [[], {"1-1": [1, 2, 0]}, {"1-1": "abc"}, {"": [1, 0, -1]}])
def test_damaged_findings_are_set_aside_and_made_again(patterns):
    page = Coached().lose()
    key = f"game/{page.results[0].id}"
    page.database.stores["learning"][key] = {"version": VERSION, "at": 1, "patterns": patterns}
    assert page.idle().report.games == 1
    assert len(page.database.stores["damaged"]) == 1


def test_an_attempt_dated_in_the_future_does_not_keep_its_drill_away():
    page = Coached().lose().idle()
    [drill] = page.report.drills
    page.learning.add("attempt", f"{drill.id}/{LAST_MOMENT}", at=LAST_MOMENT, solved=True)
    assert due(page.report.drills, page.clock.timestamp()) == [drill]
    solved = page.coach.attempted(drill, solved=True)
    assert page.report.drills == [solved]
    assert solved.streak == 1


def test_a_drill_that_is_no_puzzle_stops_being_called_ready():
    page = Coached().lose().idle()
    [drill] = page.report.drills
    page.learning.add("drill", "nonsense", at=LAST_MOMENT, cause="loss")
    ready = due(page.report.drills, page.clock.timestamp())
    assert [page.wait_for(page.coach.can_play(each)) for each in ready] == [False, True]
    assert page.report.drills == [drill]


def test_findings_that_no_game_could_give_do_not_swamp_the_figures():
    page = Coached().lose()
    [game] = page.wait_for(page.history.newest(1))
    patterns = {"hole": [0, 0, LARGEST], "1-1": [2, 1, LARGEST], "1-2": [LARGEST, LARGEST, 0]}
    page.learning.add("game", game, at=LAST_MOMENT, patterns=patterns)
    assert page.idle().report.tallies == {"1-1": (2, 1, 60_000), "1-2": (LARGEST, LARGEST, 0)}

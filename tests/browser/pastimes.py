"""Things to be doing when the browser dies. Each notes a move before it makes it.

`moments` lists what a relaunch may bring back. A move follows as soon as the last is stored, so
only the last two are allowed.
"""

from typing import NamedTuple

from game.rules import Action, Game, Move, random_layout
from game.rules.bitmap import to_token
from game.rules.position import FLAG, HIDDEN
from game.schema.results import fingerprint
from tests.boards import link
from tests.browser.analysis import ONE_TWO_ONE, analyse, edited, put, stored_position
from tests.browser.levels import dig, open_level, records_of
from tests.browser.monkey import CENTRE
from tests.browser.referee import looks_of, looks_shown, states_of
from tests.features.learn.levels import opened, proven_digs
from tests.shapes import first_cell

_CLICK = "(selector) => document.querySelector(selector).click()"
_CHOOSE = """(label) => [...document.querySelectorAll("#choices button")]
  .find((button) => button.textContent === label).click()"""


class Moment(NamedTuple):
    layout: object = None
    moves: tuple = ()
    finished: tuple = ()

    def game(self):
        game = Game(self.layout)
        for move in self.moves:
            game.apply(move)
        return game

    @property
    def unfinished(self):
        return self.layout is not None and not self.game().over

    def after(self, move):
        later = self._replace(moves=(*self.moves, move))
        if later.unfinished:
            return later
        ending = fingerprint(self.layout), later.game().status.value
        return later._replace(finished=(*self.finished, ending))


def next_move(game, rng):
    cells, mined = game.position.cells, game.layout.mined
    covered = [cell for cell, look in enumerate(cells) if look in (HIDDEN, FLAG)]
    cell = rng.choice(covered)
    if cells[cell] == FLAG:
        return Move(Action.UNMARK, cell)
    return Move(Action.FLAG if rng.random() < (0.97 if mined[cell] else 0.2) else Action.OPEN, cell)


class Games:
    """Ordinary games, on whichever `boards` are set."""

    def __init__(self):
        self.moments, self.boards = [Moment()], []

    def begin(self, player):
        if player.page.url.partition("#/")[2]:
            player.page.locator("#places [data-action=go-play]").click()
            player.page.wait_for_selector("#places [data-place=play][aria-current]")
        if player.button("Resume").is_visible():
            player.resume()

    def move(self, player, rng):
        now = self.moments[-1]
        if now.unfinished and now.layout.board in self.boards:
            move = next_move(now.game(), rng)
            point = player.page.evaluate(CENTRE, now.layout.grid.xy(move.cell))
            self.moments.append(now.after(move))
            player.page.mouse.click(*point, button="left" if move.action == "o" else "right")
        else:
            board = rng.choice(self.boards)
            layout = random_layout(board, first_cell(board), rng)
            self.moments.append(Moment(layout, (), now.finished))
            player.go(link(layout))

    def is_stored(self, player, moment):
        """This looks at the board too, which a launch shows unasked."""
        results = player.stored("results")
        assert results.keys() == player.stored("replays").keys()
        endings = [(result["fingerprint"], result["outcome"]) for result in results.values()]
        if sorted(endings) != sorted(moment.finished):
            return False
        current = player.stored("settings").get("current", {}).get("value")
        setup = player.stored("saves").get(current, {})
        if setup.get("layout") != (to_token(moment.layout) if moment.unfinished else None):
            return False
        if not moment.unfinished and set(player.states().values()) == {"hidden"}:
            return True  # A finished game makes way for a fresh board.
        return moment.layout is not None and player.states() == states_of(moment.game())

    def expect_shown(self, player):
        player.go("#/history").until(
            "(games) => !games || document.querySelectorAll('.screen a.entry').length === games",
            min(len(self.moments[-1].finished), 50),
        )


class Clearing:
    """One level, again and again. A moment is the digs of this try, and the number of clears."""

    def __init__(self, level):
        self.moments, self._level, self._digs = [(0, 0)], level, proven_digs(level)

    def begin(self, player):
        open_level(player, self._level)

    def move(self, player, _rng):
        digs, clears = self.moments[-1]
        cell, last = self._digs[digs], digs + 1 == len(self._digs)
        self.moments.append((0, clears + 1) if last else (digs + 1, clears))
        dig(player, self._level, [cell])
        x, y = self._level.layout.grid.xy(cell)
        player.page.wait_for_selector(f'#board [data-x="{x}"][data-y="{y}"][data-state=open]')
        if last:
            player.page.evaluate(_CLICK, "[data-action=retry-level]")

    def is_stored(self, player, moment):
        saves, clears = (records_of(player, kind) for kind in ("unfinished", "level"))
        assert len(saves) <= 1
        cells = saves[0]["position"] if saves else self._position(0).cells.hex()[1::2]
        return (cells, len(clears)) == (self._position(moment[0]).cells.hex()[1::2], moment[1])

    def expect_shown(self, player):
        self.begin(player)
        assert looks_shown(player) == looks_of(self._position(self.moments[-1][0]))

    def _position(self, digs):
        game = opened(self._level)
        for cell in self._digs[:digs]:
            game.apply(Move(Action.OPEN, cell))
        return game.position


class Editing:
    """A moment is the position on the analysis board."""

    def __init__(self):
        self.moments = [None]

    def begin(self, player):
        self.moments = [self.moments[-1] or ONE_TWO_ONE]
        analyse(player, self.moments[-1])

    def move(self, player, rng):
        now = self.moments[-1]
        edit = rng.randrange(now.grid.size), rng.choice([0, 1, 2, 3, HIDDEN, FLAG])
        self.moments.append(edited(now, *edit))
        put(player, now, *edit)

    def is_stored(self, player, moment):
        return stored_position(player) == moment

    def expect_shown(self, player):
        assert looks_shown(analyse(player)) == looks_of(self.moments[-1])


class GivingUp:
    """Rated puzzles, all missed. A moment is the number of misses."""

    def __init__(self):
        self.moments = [0]

    def begin(self, player):
        player.go("#/puzzle").page.wait_for_selector("#choices >> text='Solution'")

    def move(self, player, _rng):
        self.moments.append(self.moments[-1] + 1)
        player.page.evaluate(_CHOOSE, "Solution")
        player.page.wait_for_selector("#choices >> text='Next puzzle'", state="attached")
        player.page.evaluate(_CHOOSE, "Next puzzle")
        player.page.wait_for_selector("#choices >> text='Solution'")

    def is_stored(self, player, moment):
        return len(records_of(player, "puzzle")) == moment

    def expect_shown(self, player):
        puzzles = {key.split("/")[1] for key in player.stored("learning") if "puzzle/" in key}
        player.go("#/puzzle-history").until(
            "(count) => document.querySelectorAll('.screen:not([hidden]) li').length >= count",
            min(len(puzzles), 10),
        )

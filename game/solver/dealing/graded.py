"""Deals no-guess layouts of one grade.

A *crux* is a position that the grade below cannot solve and this grade can. It depends only on the
cells that its clues touch. So the dealer finds a crux first, and then lays the rest of the board
again until all of it can be cleared.
"""

from collections.abc import Callable
from copy import copy
from functools import partial
from random import Random

from game.rules.board import EXPERT, Board
from game.rules.layout import Layout
from game.solver.dealing.bitboard import RandomCells, without
from game.solver.dealing.crux_search import CruxSearch, is_late
from game.solver.dealing.dealer import Dealer, NoBoardError, within
from game.solver.dealing.grading import GRADES, Grade, grade_by_playing, next_step, play_on
from game.solver.dealing.groups import proved_by_group
from game.solver.dealing.playthrough import Playthrough
from game.solver.dealing.repair import Repairer
from game.solver.dealing.solvability import has_coin_toss, proved_by_clues
from game.steps import Steps
from game.text import _

# The work allowed before giving up, in steps.
_STEPS_FOR_ANY_BOARD = 3000
_STEPS_FOR_A_CRUX = 40_000
_STEPS_FOR_EACH_CELL = 10
_STEPS_FOR_A_PROMISE = 1_000_000

_EVIL_BOARD = Board(30, 20, 130)
"""The usual Evil board in other games.

Up to this size and density, random layouts are solvable often enough to need no repair.
"""
_REDRAWS = 30
"""How many times the rest of the board is drawn again for one crux."""
_REPAIRS = 20
"""How many times the rest of the board is repaired for one crux."""
_DRAWS_BEFORE_REPAIR = 100
_PATCH = 5
"""How many cells from the start a planted crux may reach. A larger patch would be noticed."""
_CRAMPED = 300
"""A board this small, like one with an outline, may have no room for an Evil crux."""
_CELLS_TO_GRADE = 15_000
_CELLS_BY_CHANCE = 3000
"""How many cells of random layouts are played in each turn, in case they hold a crux."""
_MOVES_TO_THE_END = 30
_MOST_CELLS_TO_MOVE = 1000
_DENSEST_TO_MOVE = 1.15
"""Above this many times Expert's density, a moved mine spoils as much as it mends."""


def deal_graded(board: Board, start: int, rng: Random, grade: str) -> Steps[Layout]:
    """Return a layout that has this grade when played from `start`, or raise `NoBoardError`."""
    kind = _GradedDealer if board.plain else _TiledDealer
    dealer = kind(board.checked(), start, rng, GRADES[grade])
    yield 0.0
    steps = 0 if dealer.is_hopeless() else dealer.steps
    if not (mines := (yield from within(steps, dealer.ordinary())) or dealer.runner_up):
        message = _(
            "The game couldn’t make a {width}×{height} board of this grade with this many mines. "
            "Try another grade or number of mines."
        )
        raise NoBoardError(message.format(width=board.width, height=board.height))
    yield 1.0
    return dealer.bits.layout(mines)


class _GradedDealer(Dealer):
    """Deals only boards whose grade is beyond dispute.

    A crux never needs the mine total, and never comes in the last tenth of play.
    """

    def __init__(self, board: Board, start: int, rng: Random, grade: Grade) -> None:
        super().__init__(board, start, rng)
        self._grade = grade
        self._random_cells = RandomCells(self.bits.length, rng)
        self._free = self.bits.everything ^ sum(map(self.bits.only, self.clear))
        if grade == GRADES["evil"] and board.plain:
            self._promised = board.kind in (EXPERT, _EVIL_BOARD)
        else:
            self._promised = board.kind in self.levels and not board.outline

    @property
    def steps(self) -> int:
        """How much work is allowed. A board with few mines or few safe cells gets less.

        Such a board has so few different layouts that a longer search would find nothing new.
        """
        if self._promised:
            return _STEPS_FOR_A_PROMISE
        scarce = min(self.board.mines, self.safe_cells - len(self.clear))
        return (
            _STEPS_FOR_ANY_BOARD
            + min(_STEPS_FOR_A_CRUX, 30 * scarce**3)
            + _STEPS_FOR_EACH_CELL * min(self.safe_cells, 20 * scarce)
        )

    def is_hopeless(self) -> bool:
        # On a board two cells wide, cells side by side are both safe or both mines, so a single
        # clue always decides.
        simple = self.is_two_squares_wide() or self.safe_cells == len(self.clear)
        return super().is_hopeless() or bool(simple and self._grade.stalls)

    def methods(self) -> list[Callable[[], Steps[int]]]:
        usual = super().methods()
        if self._promised:
            return [self._redrawn]
        if not self.is_within(_EVIL_BOARD):
            return usual
        planted = [partial(self._redrawn, planted=True)] if self._grade.stalls else []
        return [self._redrawn] * _DRAWS_BEFORE_REPAIR + [*planted, self.repaired]

    def if_solvable(self, mines: int) -> Steps[int]:
        play = Playthrough(self.bits, mines, self.start)
        if has_coin_toss(play) or not (yield from self._reaches_crux(play)):
            return 0
        yield from play_on(play, self._grade.clears)
        return 0 if play.hidden_safe else mines

    def repaired(self, kind: type[Repairer] = Repairer) -> Steps[int]:
        """Find a crux and repair the rest.

        A crux costs more than a repair, so each gets several.
        """
        crux = (yield from self._planted_crux()) if self._grade.stalls else None
        for _try in range(_REPAIRS):
            play = (yield from self._past(crux)) if crux else Playthrough(self.bits, 0, self.start)
            if not play:
                break
            if (play := self._laid_again(play)) and (
                mines := (yield from self._mended(play, kind))
            ):
                return mines
            yield 0.0
        return 0

    def _mended(self, play: Playthrough, kind: type[Repairer]) -> Steps[int]:
        """Repair the layout beyond the crux. That may still change the grade, so check it again."""
        repairer = kind(self.bits, play.mines, self.start, self.rng)
        repairer.settle(self.bits.everything ^ play.hidden)
        repairer.uses_pairs = self._grade.clears > 1
        if not (yield from repairer.repair()):
            return 0
        return (yield from self.if_solvable(repairer.mines))

    def _redrawn(self, *, planted: bool = False) -> Steps[int]:
        """Find a layout with a crux, then draw the rest again until the board can be cleared."""
        if not self._grade.stalls:
            return (yield from self.drawn())
        if planted:
            crux = yield from self._planted_crux()
        else:
            crux = Playthrough(self.bits, (yield from self.scattered()), self.start)
            if has_coin_toss(crux) or not (yield from self._reaches_crux(crux)):
                return 0
        for _draw in range(_REDRAWS):
            if (play := self._laid_again(crux)) and not has_coin_toss(play):
                yield from play_on(play, self._grade.clears)
                if not play.hidden_safe:
                    return play.mines
            yield 0.0
        return 0

    def _reaches_crux(self, play: Playthrough) -> Steps[bool]:
        stalls, clears = self._grade
        if not stalls:
            return True
        too_late = partial(is_late, play)
        while True:
            yield from play_on(play, min(stalls, 2), too_late)
            if too_late():
                return False
            if stalls <= 2:
                return bool((yield from next_step(play, clears)))
            if not (provable := (yield from proved_by_clues(play))):
                return False
            if not (proved := (yield from proved_by_group(play, provable, stalls))):
                return True
            play.settle(proved)

    def _planted_crux(self) -> Steps[Playthrough]:
        """Make a crux near the start, using about Expert's density, where they are common."""
        bits = self.bits
        near = bits.only(self.start)
        for _ring in range(_PATCH):
            near = bits.around(near) & bits.everything
        while True:
            yield 0.0
            # Mines all round the patch keep play within it.
            mines = self._noise(near & self._free) | bits.everything ^ near
            play = Playthrough(bits, mines, self.start)
            if (yield from self._reaches_crux(play)) and self._has_room(play):
                return play

    def _past(self, crux: Playthrough) -> Steps[Playthrough | None]:
        """Play on from the crux until all the cells that it depends on are decided."""
        touched = crux.frontier()
        interior = crux.hidden ^ touched
        for _draw in range(_REDRAWS):
            play = _with_interior(crux, self._noise(interior))
            yield from play_on(play, self._grade.clears, partial(_are_decided, play, touched))
            if _are_decided(play, touched):
                return play
            yield 0.0
        return None

    def _noise(self, cells: int) -> int:
        """Pick about three in every sixteen of the cells."""
        thin = self._random_cells.thin
        return without(thin(cells, 2), thin(cells, 2))

    def _has_room(self, play: Playthrough) -> bool:
        interior = without(play.hidden, play.frontier())
        return 0 <= self._mines_for(interior, play) <= interior.bit_count()

    def _mines_for(self, interior: int, play: Playthrough) -> int:
        return self.board.mines - without(play.mines, interior).bit_count()

    def _laid_again(self, play: Playthrough) -> Playthrough | None:
        """Copy the position, with the remaining mines laid again at random in the interior."""
        if not self._has_room(play):
            return None
        interior = without(play.hidden, play.frontier())
        mines = self._random_cells.sample(interior, self._mines_for(interior, play))
        return _with_interior(play, mines)


class _TiledDealer(_GradedDealer):
    """Deals boards that are not plain, by moving a few mines of a random layout.

    Drawing again would be too slow. Among hexagons, hardly one layout in a thousand has a Hard
    crux, and among triangles, single clues almost never clear Expert.
    """

    def methods(self) -> list[Callable[[], Steps[int]]]:
        board = self.board
        methods: list[Callable[[], Steps[int]]] = [self._moved]
        if self._is_dense() or board.cells > _MOST_CELLS_TO_MOVE:
            methods = Dealer.methods(self)
        if self._grade == GRADES["evil"] and (board.outline or board.cells <= _CRAMPED):
            methods += [self._drawn_and_graded] * (_CELLS_TO_GRADE // board.cells)
        return methods

    def _is_dense(self) -> bool:
        board, expert = self.board, self.levels[-1]
        return board.mines / board.cells > _DENSEST_TO_MOVE * expert.mines / expert.cells

    def _drawn_and_graded(self) -> Steps[int]:
        """Try one random layout. It may be Evil only because it needs the mine total."""
        mines = yield from self.scattered()
        play = Playthrough(self.bits, mines, self.start)
        if has_coin_toss(play) or not (grade := (yield from grade_by_playing(play))):
            return 0
        return mines if GRADES[grade] == self._grade else 0

    def _moved(self) -> Steps[int]:
        """Find a crux. Then, wherever play sticks, move mines that the crux does not depend on."""
        around, sample = self.bits.around, self._random_cells.sample
        if not (crux := (yield from self._crux())):
            return 0
        free = without(crux.hidden, crux.frontier())
        mines = sample(free, self._mines_for(free, crux))
        for _move in range(_MOVES_TO_THE_END * (1 if self._grade.stalls else 10)):
            play = _with_interior(crux, mines)
            yield from play_on(play, self._grade.clears)
            if not play.hidden_safe:
                return play.mines
            stuck = play.frontier() or play.hidden
            if not (near := around(around(stuck)) & free):
                break
            # With no mine to take from where play sticks, all that is near is laid again.
            taken = sample(stuck & mines, 1 + (stuck & mines).bit_count() // 8) or near & mines
            mines ^= taken or sample(mines, 1)
            spots = without(free if taken else near, mines)
            mines |= sample(spots, self._mines_for(free, crux) - mines.bit_count())
            if mines.bit_count() != self._mines_for(free, crux):
                break
            yield 0.0
        return 0

    def _planted_crux(self) -> Steps[Playthrough]:
        while not (crux := (yield from self._crux())):
            pass
        return crux

    def _crux(self) -> Steps[Playthrough | None]:
        """Try each way of making a crux once. Which of them works depends on the tiling."""
        if not self._grade.stalls:
            return Playthrough(self.bits, (yield from self.scattered()), self.start)
        search = CruxSearch(self._grade, self.rng, self._random_cells)
        walls, headlands = (5, 15) if self._grade == GRADES["evil"] else (1, 8)
        chances = _CELLS_BY_CHANCE // self.bits.cells + 1
        if self._grade == GRADES["evil"] and self._starts_by_an_edge():
            # An Evil crux along the frontier is a ring of clues, and an edge cuts the ring.
            chances, walls = 10 * chances, 1
        ways = [
            *[self._by_chance] * chances,
            *[search.along_the_frontier] * walls,
            *[search.round_a_headland] * headlands,
        ]
        for way in ways:
            yield 0.0
            mines = self._noise(self._free) if self._is_dense() else (yield from self.scattered())
            play = Playthrough(self.bits, mines, self.start)
            if (crux := (yield from way(play))) and self._has_room(crux):
                return crux
        return None

    def _starts_by_an_edge(self) -> bool:
        grid = self.bits.grid
        most = len(list(grid.tiling.steps(*grid.xy(self.start))))
        return any(len(grid.neighbours(cell)) < most for cell in self.clear)

    def _by_chance(self, play: Playthrough) -> Steps[Playthrough | None]:
        return play if not has_coin_toss(play) and (yield from self._reaches_crux(play)) else None


def _are_decided(play: Playthrough, cells: int) -> bool:
    return not play.hidden & cells


def _with_interior(play: Playthrough, mines: int) -> Playthrough:
    frontier, other = play.frontier(), copy(play)
    other.hidden_mines = play.hidden_mines & frontier | mines
    other.hidden_safe = play.hidden ^ other.hidden_mines
    return other

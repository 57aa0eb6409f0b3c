"""Measures how well a candidate meets its brief."""

from itertools import pairwise
from typing import NamedTuple

from game.rules.metrics import work
from game.rules.par import par_ms
from game.solver.proofs.patterns import COUNTS, Pattern
from game.solver.proofs.prover import Prover
from game.steps import finish
from tools.levels.briefs import Brief
from tools.levels.groups import decided_with_total, union
from tools.levels.player import Player, layout_of

_SUBSETS = {Pattern.ONE_ONE_REDUCED, Pattern.HOLE, Pattern.TRIANGLE}
"""These have the logic of a 1-1, so a sharp player can find them before they are taught."""
_OPENING_SHARE = 0.28
_PAYOFF = 4
_SHORT = 12
"""What a candidate loses while it has too few stalls."""
_LONGEST_PROOF = 16
_GRADES = {1: "easy", 2: "medium", 3: "hard", 4: "hard", 5: "evil"}
_THOUGHT_SECONDS = 2, 8, 12, 20
"""Par allows this for a step with two clues, three, four or the total, and more."""


class Stall(NamedTuple):
    """A moment when single clues are stuck."""

    safe_left: int
    undecided: int
    effort: int
    """An index into `_THOUGHT_SECONDS`."""
    new: frozenset[Pattern]
    """The chapter's patterns that lead on. It is empty if an earlier pattern does."""


class Trial:
    """Plays a candidate as a pupil would, using the chapter's idea only when all else fails."""

    def __init__(self, brief: Brief, mines: int) -> None:
        self.brief, self.mines = brief, mines
        self.player = player = Player(brief.board.grid(), mines, brief.start)
        self.stalls: list[Stall] = []
        self.fits = False
        """Whether it keeps every rule of its brief."""
        while brief.depth > 1 and player.safe_left and self._step():
            pass
        # Stalls with no cell opened between them are one stall to the player.
        self.needs = list({each.safe_left: each for each in self.stalls if each.new}.values())

    def score(self, floor: float) -> float:
        """Score the candidate, and set `fits`. The slow checks are skipped below `floor`."""
        brief, player = self.brief, self.player
        times = len(self.needs) if brief.depth > 1 else player.flag_rounds
        if times < brief.least_stalls and brief.depth > 1 and Pattern.ALL_FOUND not in brief.own:
            # Being stuck early is useful here, since that is where the next stall can be made.
            room = 4 * player.safe_left / brief.board.cells
            return self._points_for(times) + room + self._opening() + self._featuring() - _SHORT
        merit = self._merit()
        if player.safe_left:
            merit -= 2 + 3 * player.safe_left / brief.board.cells
        if self.needs and not self._earns_its_grade():
            return merit + 1 if Pattern.ALL_FOUND in brief.own else -2 * _SHORT
        if self._points_for(times) + merit >= floor:
            if self.needs and not player.safe_left:
                times = min(times, self._stalls_of_an_expert())
            self.fits = not player.safe_left and times >= brief.least_stalls
        return self._points_for(times) + merit

    def _points_for(self, times: int) -> float:
        return 2 * min(times, self.brief.least_stalls) + 2.5 * min(times, self.brief.best_stalls)

    def is_explained(self) -> bool:
        """Check that the hint at an Evil board's first hard stall is a short “what if?”."""
        if Pattern.SUPPOSITION not in self.brief.own:
            return True
        player = self._expert()
        while cells := self._known_to_an_expert(player):
            player.settle(cells)
        proof = finish(finish(Prover.of(player.position())).simplest(self.brief.start))
        supposes = proof and proof.pattern is Pattern.SUPPOSITION
        return bool(proof and supposes and 0 < len(proof.steps) <= _LONGEST_PROOF)

    def stays_undisguised(self) -> bool:
        """Check that another order of play does not turn a pattern into one not yet taught."""
        taught = self.brief.earlier | self.brief.own
        if self.brief.depth != 2 or Pattern.HOLE in taught:
            return True
        player = self._expert()
        while cells := union([c for name, c in next(player.ways_on(2)).items() if name in taught]):
            player.settle(cells)
        return not player.safe_left

    def idea(self) -> list[Pattern]:
        if self.brief.depth == 1:
            return sorted(self.brief.own)
        used = [pattern for stall in self.needs for pattern in sorted(stall.new)]
        return sorted(set(used), key=lambda each: (-used.count(each), used.index(each)))

    def par_seconds(self) -> int:
        """Add time for thought to the usual par, and round up to five seconds."""
        bbbv = work(layout_of(self.player.grid, self.mines)).bbbv
        seconds = par_ms(bbbv, _GRADES[self.brief.depth]) // 1000
        seconds += sum(_THOUGHT_SECONDS[stall.effort] for stall in self.stalls)
        return min(max(-(-seconds // 5) * 5, 20), 300)

    def _step(self) -> bool:
        brief, player = self.brief, self.player
        for effort, ways in enumerate(player.ways_on(brief.depth, strict=True)):
            old = brief.earlier.intersection(ways)
            if usable := old or brief.own.intersection(ways):
                counts = not usable.isdisjoint(COUNTS)
                new = frozenset() if old else usable - {Pattern.ALL_FOUND}
                undecided = player.hidden.bit_count()
                self.stalls.append(Stall(player.safe_left, undecided, 2 if counts else effort, new))
                player.settle(union([ways[pattern] for pattern in usable]))
                return True
        return False

    def _expert(self) -> Player:
        return Player(self.player.grid, self.mines, self.brief.start)

    def _known_to_an_expert(self, player: Player) -> int:
        known = self.brief.earlier
        if Pattern.ONE_TWO in self.brief.own:
            known |= _SUBSETS
        for ways in player.ways_on(min(self.brief.depth, 4)):
            if cells := union([cells for pattern, cells in ways.items() if pattern in known]):
                return cells
        return 0

    def _stalls_of_an_expert(self) -> int:
        """Count the stalls of one who sees every way on at once. No order of play has fewer."""
        player, stalls = self._expert(), set()
        while player.safe_left and player.hidden & self.mines:
            if not (cells := self._known_to_an_expert(player)):
                if self.brief.depth == 2:
                    cells = union(list(next(player.ways_on(2)).values()))
                elif not (cells := player.provable()):
                    cells = decided_with_total(player.clues(), player.hidden, self.mines)
                elif Pattern.ALL_FOUND in self.brief.own:
                    return 0  # A long chain would do instead of counting.
                stalls.add(player.safe_left)
            player.settle(cells)
        return len(stalls)

    def _earns_its_grade(self) -> bool:
        """Hard and Evil must not wait for the last tenth. Counting must, or it would be Evil."""
        if self.brief.depth <= 2:
            return True
        late = 10 * self.needs[0].undecided < self.brief.board.cells
        return late == (Pattern.ALL_FOUND in self.brief.own)

    def _opening(self) -> float:
        return -10 * abs(self.player.opening / self.brief.board.cells - _OPENING_SHARE)

    def _featuring(self) -> float:
        times = sum(self.brief.featured in stall.new for stall in self.needs)
        return (0, 2.5, 3.2, 3.6)[min(times, 3)]

    def _merit(self) -> float:
        brief = self.brief
        to_open = brief.board.cells - brief.board.mines - self.player.opening or 1
        if brief.depth == 1:
            return self._opening()
        marks = [to_open, *(stall.safe_left for stall in self.stalls), 0]
        longest_lull = max(before - after for before, after in pairwise(marks)) / to_open
        revision = min(len(self.stalls) - len(self.needs), 4)
        merit = self._opening() + self._featuring() - 3 * longest_lull + 0.2 * revision
        merit -= max(len(self.needs) - brief.best_stalls - 1, 0)
        if not self.needs:
            return merit - 3
        if Pattern.ALL_FOUND in brief.own:
            return merit + 0.3 * min(self.needs[0].undecided, 8)
        needs = [*(stall.safe_left for stall in self.needs), 0]
        payoff = min(_PAYOFF, *(before - after for before, after in pairwise(needs)))
        wait, mopping = 1 - needs[0] / to_open, needs[-2] / to_open
        return merit + 0.3 * payoff - 3 * wait - 2 * mopping

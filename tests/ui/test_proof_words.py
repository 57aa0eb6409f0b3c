"""Holds every number in a proof's words to the position, and to what the page draws."""

import re
from collections import Counter
from random import Random

import pytest

from game.features.learn.puzzles.ids import position_of
from game.rules.position import FLAG
from game.solver.knowledge import MINED, SAFE
from game.solver.proofs.narration import remarks_of
from game.solver.proofs.prover import Prover
from game.solver.proofs.step_text import StepText
from game.steps import finish
from game.text import CHIP
from game.ui.explain.proof_pages import step_pages
from tests.solver.proofs.proof_checker import Board, FlawError, check_groups, check_steps
from tests.solver.proofs.test_proofs import scattered

COLOURS = ["yellow", "blue", "pink", "brown", "purple", "lime", "orange", "white"]
# A 2-2-2 corner, a 1-3-1 corner, and a count of seven groups.
PUZZLES = [
    "1880fhbozwtfff7txhza33wcp8ubfintzgjibdve0u8a64j2",
    "1880fhbozwtgkmlnohvqkjswdwpdfpzlq34bdq4f43ftew6q",
    "1880fg7lqk7wt2lkyvskrzetbcti4qzlyr5tsd4cujrigizl",
]
AMOUNT = r"(exactly |at least |at most |)(\d+) mines?"
SUM = r"\((\d+) − (\d+) = (\d+)\)"


def readable(page):
    """The words as a sighted player reads them, with each chip as [its label]."""
    words = CHIP.sub(lambda chip: f"[{chip[2]}]", page.detail).replace("\u00a0", " ")
    return (
        re.sub(r"\b(only|just|Only) one\b", r"\1 1", words)
        .replace("no mines", "0 mines")
        .replace("hold one", "hold 1")
        .replace("The cell marked", "The cells marked")
    )


def coloured(page):
    return [each for each in page.regions if each.kind.startswith("group")]


class Reader:
    """Reads a page in order. It knows the board, the drawing, and the proof's groups."""

    def __init__(self, position, proof, flags, page, known):
        self.board, self.position, self.page = Board(position), position, page
        self.flags, self.known = flags - {proof.cell}, known
        self.claims = {g for step in proof.direct.steps for g in (step.claim, step.shared) if g}
        self.counts = [step for step in proof.direct.steps if step.parts]
        self.groups = {
            f"{COLOURS[int(region.kind[-1])]} group": region for region in coloured(page)
        }
        self.kinds = Counter(known.values())
        self.unknown = self.board.covered - self.flags - known.keys()
        self.cells, self.taken, self.parts = self.unknown, 0, []
        self.left = position.mines - len(self.flags) - self.kinds["found"] - self.kinds["what-if"]
        self.limits = self.left, self.left
        self.subject = self.cells
        self.doubtful = {c for c in self.board.covered if position.cells[c] == FLAG} - self.flags

    def read(self, words):
        rules = {
            r"[Tt]his \[(\d+)\] (?:already touches|touches|(?=needs))": self.number,
            r"[Tt]his \[(\d+)\]": self.same_number,
            r"(\d+) flags?(?=,| and)": lambda n: n == len(self.around & self.flags),
            r"(\d+) mines? that we found": lambda n: n == self.kinds["found"],
            r"(\d+) what-if mines?": lambda n: n == self.kinds["what-if"],
            r"needs (\d+) (?:more )?mines?": lambda n: n == self.limits[0],
            r"needs no more": lambda: self.limits[0] == 0,
            r", which is too many": lambda: self.limits[0] < 0,
            r"(\d+) flags? beside it": lambda n: n == len(self.doubtful & self.cells),
            rf"^The \[([a-z ]+)\] holds {AMOUNT}"
            rf"(?:\. But earlier we found that it holds {AMOUNT})?": self.whole,
            rf"\[([a-z ]+)\] (?:beside|inside) it holds {AMOUNT}": self.shared,
            rf"\[([a-z ]+)\][a-z ,]+ so that \w+ holds {AMOUNT}": self.part,
            rf"of the \[([a-z ]+)\] (?:touch this \[(\d+)\]|are inside it), "
            rf"so they hold {AMOUNT}": (
                lambda name, digit, *amount: (
                    (digit is None or self.same_number(digit)) and self.part(name, *amount)
                )
            ),
            r"so far: ([\[\]\d +]+?)(?: = (\d+))?\.": self.so_far,
            rf"marked \[\] can hold (\d+) mines? at most\. "
            rf"So {AMOUNT} must be in the \[([a-z ]+)\] {SUM}": self.overflow,
            rf"(?:With (\d+) to find,|That leaves|So) {AMOUNT} "
            rf"(?:for|must be in) [^(]+{SUM}": self.leaves,
            r"(?:other|those|just|only|Only) (\d+) (?:covered )?cells?": lambda n: (
                n == len(self.cells)
            ),
            r"other covered cell (?:is|would be) safe \[\]\."
            r"(?<!every other covered cell is safe \[\]\.)": (lambda: len(self.cells) == 1),
            r"counter shows (-?\d+)": lambda n: (
                n == self.position.mines - self.position.cells.count(FLAG)
            ),
            r"Add back (\d+) flags?": lambda n: n == len(self.doubtful),
            rf"leaves {AMOUNT} to find \(([-\d +−]+) = (\d+)\)": self.counter,
            rf"groups: (.+) = (\d+)\. Together they hold {AMOUNT}": self.total,
            r"[Oo]nly (\d+) (?:is|are) left to find": lambda n: n == self.left,
        }
        used = set()
        while found := [(m, rule) for rule in rules if (m := re.search(rule, words))]:
            match, rule = min(found, key=lambda each: each[0].start())
            values = [int(v) if re.fullmatch(r"-?\d+", v or "") else v for v in match.groups()]
            assert not re.search(r"\d", words[: match.start()]), f"unchecked: {words}"
            assert rules[rule](*values), f"false: {match[0]}"
            words = "…" + words[match.end() :]
            used.add(rule)
        assert not re.search(r"\d", words), f"unchecked: {words}"
        return used, len(rules)

    def number(self, digit):
        (cell,) = (c for c, note in self.page.notes.items() if note.kind in ("number", "broken"))
        self.around = self.board.around(cell)
        self.kinds = Counter(self.known.get(each) for each in self.around)
        need = digit - len(self.around & self.flags) - self.kinds["found"] - self.kinds["what-if"]
        self.limits, self.cells = (need, need), self.around & self.unknown
        badge = f"→{need}" if 0 <= need < digit else None
        return digit == self.position.cells[cell] and self.page.notes[cell].badge == badge

    def same_number(self, digit):
        (cell,) = (c for c, note in self.page.notes.items() if note.kind in ("number", "broken"))
        return digit == self.position.cells[cell]

    def holds(self, name, bound, count):
        """The amount must be on the group's label, and be one that the proof states."""
        region = self.groups[name]
        least = 0 if bound == "at most " else count
        most = len(region.cells) if bound == "at least " else count
        assert (region.cells, least, most) in self.claims
        assert re.match(rf"{bound.replace('exactly ', '')}{count}\b", region.label)
        return set(region.cells), (least, most)

    def whole(self, name, bound, count, earlier_bound, earlier):
        self.cells, self.limits = self.holds(name, bound, count)
        self.parts = [self.limits]
        if earlier is None:
            return True
        least = 0 if earlier_bound == "at most " else earlier
        most = len(self.cells) if earlier_bound == "at least " else earlier
        clashes = least > self.limits[1] or most < self.limits[0]
        return clashes and (self.groups[name].cells, least, most) in self.claims

    def shared(self, *amount):
        cells, self.taken = self.holds(*amount)
        inside, self.cells = cells <= self.cells, self.cells - cells
        return inside

    def part(self, *amount):
        cells, (least, most) = self.holds(*amount)
        return cells <= self.cells and most == self.limits[1] and (cells == self.cells or not least)

    def overflow(self, outside, bound, count, name, *terms):
        cells, _limits = self.holds(name, bound, count)
        need = self.limits[0]
        marked = {c for c, note in self.page.notes.items() if "outside" in (note.also or "")}
        true = cells < self.cells and marked == self.cells - cells and outside == len(marked)
        return true and terms == (need, outside, need - outside) and count == need - outside

    def leaves(self, left, bound, count, start, taken, rest):
        if left is not None:
            self.cells = self.unknown.difference(*(g.cells for g in self.groups_counted()))
            true = left == start == self.left and taken == sum(most for _least, most in self.parts)
        elif bound == "at most " or not count:
            true = (start, taken) == (self.limits[1], self.taken[0])
        else:
            true = (start, taken) == (self.limits[0], self.taken[1])
            # A bare count is only for what is known exactly.
            true &= bound == "at least " or len({*self.limits}) == len({*self.taken}) == 1
        return true and count == rest == start - taken

    def groups_counted(self):
        kinds = {chip[1] for chip in CHIP.finditer(self.page.detail)}
        return [group for group in self.groups.values() if group.kind in kinds]

    def counter(self, _bound, count, terms, result):
        added = sum(map(int, str(terms).replace("− ", "-").replace("+ ", "").split()))
        return count == result == added == self.left

    def so_far(self, terms, total):
        """The last term is the new group's. Another test holds the earlier ones."""
        counts = [int(count) for count in re.findall(r"\d+", terms)]
        *_earlier, last = CHIP.finditer(self.page.detail)
        region = self.groups[last[3].strip("()")]
        added = any(part.cells == region.cells for step in self.counts for part in step.parts)
        labelled = int(re.search(r"\d+", region.label)[0])
        return added and counts[-1] == labelled and sum(counts) == (total or counts[0])

    def total(self, terms, total, bound, count):
        chips = [chip for chip in CHIP.finditer(self.page.detail) if chip[1].startswith("group")]
        self.parts = []
        for chip in chips:
            region = self.groups[chip[3].strip("()")]
            own = bound if region.label.startswith("at") else "exactly "
            self.parts.append(self.holds(chip[3].strip("()"), own, int(chip[2]))[1])
        return total == count == sum(map(int, re.findall(r"\d+", terms)))


def drawn_as_known(page):
    known = {}
    for cell, mark in page.marks.items():
        note = page.notes.get(cell)
        if mark != "evidence" and not (note and "goal" in (note.also or "")):
            known[cell] = "found" if mark == "mine" else "safe"
    ghosts = {"ghost-mine": "what-if", "ghost-safe": "safe"}
    return known | {c: ghosts[note.kind] for c, note in page.notes.items() if note.kind in ghosts}


@pytest.fixture(scope="module")
def proofs():
    found = []
    for seed in range(120):
        position = scattered(Random(seed))
        board, prover = Board(position), finish(Prover.of(position))
        flags = board.right_flags()
        for cell, mined in board.provable(board.covered).items():
            proof = finish(prover.prove(cell, MINED if mined else SAFE))
            found.append((position, proof, flags, step_pages(proof, position.grid.xy, position)))
    for position in map(position_of, PUZZLES):
        proof = finish(finish(Prover.of(position)).simplest(near=0))
        pages = step_pages(proof, position.grid.xy, position)
        found.append((position, proof, Board(position).right_flags(), pages))
    return found


def readings(position, proof, flags, pages):
    known = {}
    for page in pages:
        yield Reader(position, proof, flags, page, known), readable(page)
        known = drawn_as_known(page)


def test_every_number_in_the_words_is_true_of_the_position(proofs):
    heard = set()
    for proof in proofs:
        for reader, words in readings(*proof):
            used, rules = reader.read(words)
            heard |= used
    assert len(heard) == rules


def test_the_reader_notices_any_number_that_is_changed(proofs):
    for proof in proofs[::25]:
        for at, (_reader, words) in enumerate(readings(*proof)):
            for digit in re.finditer(r"(?<!\[)\d+", words):
                reader, _words = list(readings(*proof))[at]
                with pytest.raises(AssertionError):
                    reader.read(
                        f"{words[: digit.start()]}{int(digit[0]) + 1}{words[digit.end() :]}"
                    )


def is_read_later(position, proof, at):
    cells, board = set(proof.steps[at].claim.cells), Board(position)
    return any(
        later.kind == "count" or any(cells & board.around(clue) for clue in later.clues)
        for later in proof.steps[at + 1 :]
    )


def test_a_proof_ends_on_its_cell_and_has_no_needless_step(proofs):
    assert any(proof.shortcut for _position, proof, _flags, _pages in proofs)
    for position, whole, flags, _pages in proofs:
        proof = whole.direct
        check_steps(position, proof, flags)
        check_groups(proof)
        assert proof.cell in proof.steps[-1].claim.cells
        for at, step in enumerate(proof.steps):
            if step.claim and step.claim.safe and is_read_later(position, proof, at):
                continue  # Later words rely on its ticks, even where the logic could do without.
            steps = proof.steps[:at] + proof.steps[at + 1 :]
            read = tuple({clue for step in steps for clue in step.clues})
            with pytest.raises(FlawError):
                check_steps(position, proof._replace(steps=steps, evidence=read, obvious=0), flags)


def test_no_group_is_worked_out_twice(proofs):
    for _position, proof, _flags, _pages in proofs:
        said = []
        for remark in remarks_of(proof.direct):
            if remark.step.kind == "therefore":
                said = []
            if remark.stated:
                assert remark.stated not in said
                said.append(remark.stated)


def test_a_count_reads_the_counter_first_and_its_running_sums_lead_to_its_total(proofs):
    seen = 0
    for _position, _proof, _flags, pages in proofs:
        running = None
        for page in pages:
            words = readable(page)
            terms = {
                chip.groups()
                for chip in CHIP.finditer(page.detail)
                if chip[1].startswith("group") and chip[2].isdigit()
            }
            if "share no cells" in words:
                running = set()
            elif "so far" in words:
                assert running < terms
                running = terms
            elif "Add up" in words:
                assert running in (terms, set())
                seen, running = seen + bool(running), None
    assert seen


def test_a_set_of_cells_has_one_colour_of_its_own_for_the_whole_proof(proofs):
    for _position, _proof, _flags, pages in proofs:
        drawn = {(r.cells, (r.kind, r.label.partition("#")[2])) for p in pages for r in coloured(p)}
        assert len(drawn) == len(dict(drawn)) == len(set(dict(drawn).values()))
        before = set()
        for page in pages:
            # A group that the words name has been drawn before, unless they now say its cells.
            named = [chip for chip in CHIP.finditer(page.detail) if chip[1].startswith("group")]
            new = {chip[1] for chip in named if chip[3].startswith("(row")}
            assert {chip[1] for chip in named} <= before | new
            before |= {region.kind for region in coloured(page)}


def test_the_cells_that_a_sentence_decides_are_drawn_like_its_chip(proofs):
    for position, proof, _flags, pages in proofs:
        for page in pages:
            for kind, label, spoken in CHIP.findall(page.detail):
                for row, column in re.findall(r"row (\d+), column (\d+)", "" if label else spoken):
                    cell = position.grid.cell(int(column) - 1, int(row) - 1)
                    note = page.notes.get(cell)
                    if kind == "outside":
                        assert kind in note.also.split()
                    else:
                        assert (note.kind if note else page.marks[cell]) == kind
        assert drawn_as_known(pages[-1])[proof.cell] == ("found" if proof.mined else "safe")


def test_plain_text_gives_rows_and_columns_where_the_page_points(proofs):
    for position, proof, _flags, _pages in proofs[::10]:
        text = StepText(proof, position.grid.xy, position)
        for step in proof.steps:
            assert "\ue000" not in text.of(step)
            for x, y in map(position.grid.xy, step.clues):
                assert f"(row {y + 1}, column {x + 1})" in text.of(step)

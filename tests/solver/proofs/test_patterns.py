"""Pictures: `s` and `*` are what the pattern settles, `.` is any other covered cell, `F` a flag."""

import pytest

from game.formats.mine import read_position
from game.solver.hints import find_hint
from game.solver.knowledge import MINED, SAFE
from game.solver.proofs.pattern_names import pattern_idea, pattern_name
from game.solver.proofs.patterns import Pattern
from game.solver.proofs.prover import Prover
from game.steps import finish
from tests.solver.proofs.proof_checker import check_proof

PICTURES = {
    "all-mines": (2, "11.. 1*.."),
    "all-safe": (2, "11s. 1Fs."),
    "all-found": (2, "2Fss 2Fss"),
    "1-1": (2, "111 ..s ..."),
    "1-1-plus": (3, "11s. ..s. ...."),
    "1-2": (5, "12221 ..*.. ....."),
    "1-2-open": (4, "s122. s..*. ....."),
    "1-2-plus": (5, "s13* s..* ...."),
    "1-2-1": (3, "121 *s* ..."),
    "1-2-2-1": (3, "1221 s**s ...."),
    "hole": (4, ".111. ..1.. .sss. ....."),
    "triangle": (2, ".11. .1.. sss."),
    "1-3-1": (5, "01.. 13.. ..*. ...."),
    "2-2-2": (9, "...... .212*. .102.. .222.. .*..s. ......"),
    "2-between-1s": (2, "s.1 .2. 1.s"),
    "t": (2, ".2. 1.. s1."),
    "chain": (3, "2... *.2. ...1"),
    "supposition": (2, "1.. ..1 .1s"),
    "count-interior": (1, "1.s ..s sss"),
    "count-frontier": (1, "1.1 ..s"),
}
REDUCED_IDS = {
    "1-1": "1-1-reduced",
    "1-1-plus": "1-1-reduced",
    "1-2": "1-2-reduced",
    "1-2-open": "1-2-reduced",
    "1-2-1": "1-2-1-reduced",
    "1-2-2-1": "1-2-2-1-reduced",
}
# With no flags these have a proof that reads fewer numbers, and it goes by its own name.
SPARING_MINES = dict.fromkeys(["1-2", "1-2-open", "hole", "triangle"], "1-2-plus") | {
    "2-between-1s": "chain"
}
SPEAK_OF_ALL_MINES = {
    *REDUCED_IDS,
    "1-1-plus",
    "hole",
    "triangle",
    "1-3-1",
    "2-2-2",
    "2-between-1s",
}


def reduced(name):
    """Under a row of flags, which a row of numbers proves."""
    if name == "2-2-2":  # None of its numbers can lie on the edge.
        return 12, "001F.. 0124*. 12F3.. F433.. .*..s. ......"
    mines, picture = PICTURES[name]
    top, *rest = picture.split()
    flags = [2, *[3] * (len(top) - 2), 2]
    raised = "".join(
        str(int(char) + more) if char.isdigit() else char
        for char, more in zip(top, flags, strict=True)
    )
    return mines + len(top), " ".join(["".join(map(str, flags)), "F" * len(top), raised, *rest])


def orientations(picture):
    rows = picture.split()
    for _turn in range(4):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        yield rows
        yield rows[::-1]


def read(mines, rows):
    """The position, and the cells that the picture settles."""
    text = "\n".join([f"{len(rows[0])}x{len(rows)}x{mines}", *rows])
    position = read_position(text.translate(str.maketrans("s*.", "HHH"))).position
    return position, {at: char == "*" for at, char in enumerate("".join(rows)) if char in "s*"}


def hinted_proofs(mines, picture):
    for rows in orientations(picture):
        position, settled = read(mines, rows)
        proof = finish(find_hint(position, min(settled, key=settled.get))).proof
        check_proof(position, proof)
        assert proof.settled == settled, rows
        yield proof


def test_the_ids_never_change_and_each_has_a_picture_and_a_name_of_its_own():
    assert set(Pattern) == {*PICTURES, *REDUCED_IDS.values()}
    assert len(set(map(pattern_name, Pattern))) == len(Pattern)


@pytest.mark.parametrize("name", PICTURES)
def test_a_pattern_is_known_in_every_orientation(name):
    for proof in hinted_proofs(*PICTURES[name]):
        assert proof.pattern == name
        assert "known mines" not in pattern_idea(proof.pattern, proof)


@pytest.mark.parametrize("name", PICTURES)
def test_a_pattern_is_known_when_flags_reduce_it(name):
    for proof in hinted_proofs(*reduced(name)):
        assert proof.pattern == REDUCED_IDS.get(name, name)
        idea = pattern_idea(proof.pattern, proof)
        assert ("known mines" in idea) == (name in SPEAK_OF_ALL_MINES)


@pytest.mark.parametrize("name", PICTURES)
def test_obvious_mines_reduce_a_pattern_without_their_flags(name):
    mines, picture = reduced(name)
    for rows in orientations(picture.replace("F", ".")):
        position, settled = read(mines, rows)
        cell = min(settled, key=settled.get)
        proof = finish(finish(Prover.of(position)).prove(cell, MINED if settled[cell] else SAFE))
        check_proof(position, proof)
        assert proof.pattern == SPARING_MINES.get(name, REDUCED_IDS.get(name, name)), rows

"""Lists each pattern's usual puzzle ratings, and motifs to plant for it (see `planting`).

The motifs were cut from generated games. A wrong one does no harm, because the prover names the
pattern of every puzzle.
"""

from typing import NamedTuple

from game.solver.proofs.patterns import Pattern


class Recipe(NamedTuple):
    pattern: Pattern
    least: int
    most: int
    motifs: tuple[str, ...] = ()
    """This is empty for a pattern that ordinary play brings up often enough."""


def _recipe(pattern: str, least: int, most: int, *motifs: str) -> Recipe:
    return Recipe(Pattern(pattern), least, most, motifs)


# fmt: off
RECIPES = (
    _recipe("all-safe", 550, 750),
    _recipe("all-mines", 650, 900),
    _recipe("all-found", 770, 800),
    _recipe("1-1", 850, 1050),
    _recipe("1-1-reduced", 950, 1200),
    _recipe("1-1-plus", 900, 1150, ".o*oo .1o1o .o.oo", "...oo .1*1o .oooo", ".*.o .11o .ooo",
            ".**o .22o ...o"),
    _recipe("hole", 900, 1200, ".*oo .11o ..oo", ".*oo .22o ..Fo"),
    _recipe("triangle", 950, 1250, "#*oo #11o #...", ".*oo .11o ...o", ".*oo .12F ...o"),
    _recipe("1-2-1", 1000, 1150, "#*.*. #121o #oooo", ".*.*. o121o ooooo"),
    _recipe("1-2-2-1", 1000, 1150, "#.**.. #1221o #ooooo", "..**.. o1221o oooooo"),
    _recipe("1-2-1-reduced", 1100, 1300, "#*.*F #123F #oooo", "#*.*. #122F #oooo",
            "#*.*. #231o #Fooo", ".*.*. F221o ooooo"),
    _recipe("1-2-2-1-reduced", 1100, 1300, "#.**.. #1222F #ooooo", "#.**.. #1223F #ooooF",
            "#.**.. #2321o #Foooo", "#.**.. #2331o #oFooo"),
    _recipe("1-2-open", 1000, 1250, "*.*. o21o oooo", "*... o21. oo*.", "**.. o21o oooo"),
    _recipe("1-2", 1100, 1400, "#*ooo #122F #..*o", "#*oooo #12o1o #..*..", "#*ooo #123F #..*F",
            "#*ooo #121o #..*."),
    _recipe("1-2-reduced", 1150, 1450),
    _recipe("1-2-plus", 1100, 1450, "*.*. *42o oFoo", "*.*. *43F oFoo", "*.*. o31. *o.."),
    _recipe("2-between-1s", 1250, 1600, "#### .1oo *23F .*.F", "..*o F22. oo3* ?oFF",
            "#### .1oo *21o .*.o", "###### #1.*1o #*2.oo #.oo??", ".*.o .22F *3oo FFo?"),
    _recipe("1-3-1", 1400, 1650, "**.. .31o *1oo ooo?", "*.*. .31o *1oo .oo?",
            "*.*. .32o *2oF oFo?", "**.. .32F *3oo FFo?"),
    _recipe("2-2-2", 1400, 1650, "**.. F32* oo3. ?oF*", "**.. o22* oo3. ?oF*",
            "**.. F32. oo4* ?FF*", "#.**.o #3F42. #oFo3* #??oF*"),
    _recipe("t", 1400, 1650, "##### #.1.F #1*4F #..oF", "##### #*1.F #1.3F #..*o",
            "##### #*1.F #1.4F #..*F"),
    _recipe("chain", 1300, 1600, "**.. F32. oo2* ?oFo", "**.. o32* Fo4. ?FFF",
            "###### #...1o #.2*oo #2*o?? #*o???", "**.. o22. oo2* ?oFo", "**.. o32. Fo1* ?ooo"),
    _recipe("chain", 1500, 1900, ".*.*? o24*? *1.*o ooo3F ??Foo", "*o.FF *3o3o .2*1o ...oo",
            "**.oo .4*1o *2o2o .o.Fo", "*o*oo .3o1o *2.1o ..*oo", "***oo .4.1o *21oo .o*o?",
            "#??..*o #*..22o #24*.o* #oFF???"),
    _recipe("supposition", 2150, 2400, "...*Fo .2*32o *43.oo *.**4o ???FFF",
            "...*Fo .2*32o *33.oo o.**2o ???oFo", "###### *o.*1o *32.oo .2*32o ...*Fo",
            "###### o..*1o *22.oo .2*32o .o.*Fo"),
    _recipe("supposition", 1550, 2000, "###### #?*3F? #.*.oo #2.*2o #F2oFo #ooo??",
            "####### #??.2FF #*.*.3o #24.*oo #oFF3F? #??ooo?", "**.. .21. o21o Fo*o",
            "###### .*3*?? o2.*oF oo*.3o ?F2oFo ?ooo??", "#.*Fo #1.2o #.11. #o*o.",
            "**..? o43.? *2**o oo.3F ??ooo"),
    _recipe("supposition", 2050, 2450, "#..???? #2..*.. #*F312. #3Foo2F #.2o12* #.o*.o.",
            "###### .1.*F. *oo22. o1oo1o .1o11* ..*..o",
            "####### #.1*.1. #.o1oo* #1ooo2F #*11o2. #...*..",
            "####### #..o*2. #1o2F.. #*oo2.? #.1o1*? #1o22.? #.*F..?"),
    _recipe("count-interior", 900, 1400),
    _recipe("count-interior", 1400, 1900),
    _recipe("count-frontier", 1000, 1600),
    _recipe("count-frontier", 1600, 2600),
)
# fmt: on

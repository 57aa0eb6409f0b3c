"""The same two ideas, behind flags, larger numbers and other shapes."""

from game.features.learn.course.lesson import Goal, Lesson, Slide, boards
from game.text import N_

LESSONS = {
    "reduce": Lesson(
        goal=Goal.FLAG,
        opening=Slide(
            N_(
                "The 4 is next to two flags, so it needs 4 − 2 = 2 more mines. Think of it "
                "as a 2 next to a 1."
            ),
            marks="..... ...ro ..... .....",
            board="##F2. **F41 ***#* #####",
        ),
        slides=(
            Slide(
                N_(
                    "This 4 already touches two flags, so it needs 4 − 2 = 2 more mines. Think of "
                    "it as a 2."
                ),
                marks="..... ...r. ..... .....",
            ),
            Slide(
                N_(
                    "Now it’s a 1-2 pattern. The 1 allows only one mine in the yellow cells, so "
                    "the third cell is a mine."
                ),
                marks="..... ...ro ..maa .....",
            ),
        ),
        tip=N_("Subtract the flags from each number. Then look for a pattern that you know."),
        boards=boards(
            Goal.FLAG,
            "#*1.. ##31. #*F2. #*F2.",
        )
        + boards(
            Goal.OPEN,
            "***1.. ###21. *##F2. **#F2.",
            "#*1... *#2... #*321. ##FF1.",
            "#*#2FF ##*322 ##*2.. ###1..",
        ),
    ),
    "bigger": Lesson(
        goal=Goal.FLAG,
        opening=Slide(
            N_(
                "The 1 allows only one mine in the yellow cells, but the 4 needs four. Where are "
                "the others?"
            ),
            marks="..... ..... .ao.. .ao..",
            board="#*##* #***# ##421 #*1..",
        ),
        slides=(
            Slide(
                N_(
                    "This 1 touches only two covered cells, the yellow ones. One of them is its "
                    "mine."
                ),
                marks="..... ..... .a... .ao..",
            ),
            Slide(
                N_(
                    "This 4 gets only one mine from the yellow cells, so it needs 4 − 1 = 3 more. "
                    "It has just three other cells, so they’re all mines."
                ),
                marks="..... .mmm. .ao.. .a...",
            ),
        ),
        tip=N_("Find a big number next to a small one. How many mines can they share?"),
        boards=boards(
            Goal.FLAG,
            "*##### ##*3*# ##*311 ###1..",
            "**###* #*#**# *#*4*# #*#311 ##*1..",
            "#*##** ##**** #***## #*422# *#1.1*",
        ),
    ),
    "hole": Lesson(
        goal=Goal.OPEN,
        opening=Slide(
            N_(
                "Both highlighted 1s touch the yellow cells. One yellow cell is a mine. Can you "
                "find a cell that must be safe?"
            ),
            marks="..... ..... .aoa. ..o.. .....",
            board="#*##* ####* *#1*# 11111 .....",
        ),
        slides=(
            Slide(
                N_(
                    "This 1 touches only two covered cells, the yellow ones. One of them is its "
                    "mine."
                ),
                marks="..... ..... .a.a. ..o.. .....",
            ),
            Slide(
                N_(
                    "The 1 in the hole touches both yellow cells, so that’s its mine too. The "
                    "three cells behind it are all safe."
                ),
                marks="..... .sss. .aoa. ..... .....",
            ),
        ),
        tip=N_("Look for a hole in a wall of covered cells. What’s behind the number in it?"),
        boards=boards(
            Goal.OPEN,
            "**F1. ##21. #11.. #*1.. *#1..",
            ".1F## .12*# ..11# ..1## ..1**",
            "##*#1. *##*1. ###11. *###21 ###**# ######",
        ),
    ),
    "triangle": Lesson(
        goal=Goal.OPEN,
        opening=Slide(
            N_(
                "Both highlighted 1s touch the three yellow cells. One yellow cell is a mine. Can "
                "you find a cell that must be safe?"
            ),
            marks="ao.. aoa. .... ....",
            board="*11# #1#* ###* *#*#",
        ),
        slides=(
            Slide(
                N_(
                    "This 1 touches only three covered cells, the yellow ones. One of them is its "
                    "mine."
                ),
                marks="ao.. a.a. .... ....",
            ),
            Slide(
                N_(
                    "The other 1 touches all three yellow cells, so that’s its mine too. Its "
                    "other cells are safe. Players call this a triangle."
                ),
                marks="a... aoa. sss. ....",
            ),
        ),
        tip=N_("Find two equal numbers that share three covered cells."),
        boards=boards(
            Goal.OPEN,
            "#*1#** 111##* .12### .1F**#",
            "*##1#* *#*111 #*#21. *##F2. **#F2.",
            "###F1. ###21. ##*211 ##*2#*",
        ),
    ),
}

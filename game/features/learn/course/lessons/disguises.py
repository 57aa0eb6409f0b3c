"""The same two ideas, behind flags, larger numbers and other shapes."""

from game.features.learn.course.lesson import Goal, Lesson, Slide, boards
from game.text import N_

LESSONS = {
    "reduce": Lesson(
        slides=(
            Slide(
                N_(
                    "The lit 4 already touches two flags. It needs only two more mines, so think "
                    "of it as a 2."
                ),
                marks="..... ...o. ..... .....",
                board="##F2. **F41 ***#* #####",
            ),
            Slide(
                N_(
                    "That makes a 1-2 pattern with the 1 beside it. The A cells hold only one "
                    "mine, so the third cell is a mine."
                ),
                marks="..... ...oo ..maa .....",
            ),
        ),
        tip=N_("Subtract the flags from each number, then look for a pattern that you know."),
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
        slides=(
            Slide(
                N_("The lit 1 touches only two covered cells, marked A. One of them is its mine."),
                marks="..... ..... .a... .ao..",
                board="#*##* #***# ##421 #*1..",
            ),
            Slide(
                N_(
                    "The 4 gets only one mine from A, so it needs three more. It has just three "
                    "other cells: all are mines."
                ),
                marks="..... .mmm. .ao.. .a...",
            ),
        ),
        tip=N_("Find a number beside a smaller one. How many mines can they share?"),
        boards=boards(
            Goal.FLAG,
            "*##### ##*3*# ##*311 ###1..",
            "**###* #*#**# *#*4*# #*#311 ##*1..",
            "#*##** ##**** #***## #*422# *#1.1*",
        ),
    ),
    "hole": Lesson(
        slides=(
            Slide(
                N_("The lit 1 touches only two covered cells, marked A. One of them is its mine."),
                marks="..... ..... .a.a. ..o.. .....",
                board="#*##* ####* *#1*# 11111 .....",
            ),
            Slide(
                N_(
                    "The 1 in the hole touches both A cells, so its mine is there too. All three "
                    "cells behind it are safe."
                ),
                marks="..... .sss. .aoa. ..... .....",
            ),
        ),
        tip=N_("Find a number in a gap of the wall, and look behind it."),
        boards=boards(
            Goal.OPEN,
            "**F1. ##21. #11.. #*1.. *#1..",
            ".1F## .12*# ..11# ..1## ..1**",
            "##*#1. *##*1. ###11. *###21 ###**# ######",
        ),
    ),
    "triangle": Lesson(
        slides=(
            Slide(
                N_(
                    "The lit 1 touches three covered cells round a corner, marked A. One of them "
                    "is its mine."
                ),
                marks="ao.. a.a. .... ....",
                board="*11# #1#* ###* *#*#",
            ),
            Slide(
                N_(
                    "The other 1 touches all three, so its mine is there too. Its other cells are "
                    "safe."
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

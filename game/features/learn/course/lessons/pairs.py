"""Two numbers that share covered cells, and the rows made of such pairs."""

from game.features.learn.course.lesson import Goal, Lesson, Slide, boards
from game.text import N_

LESSONS = {
    "1-1": Lesson(
        slides=(
            Slide(
                N_("The lit 1 touches only two covered cells, marked A. One of them is its mine."),
                marks="..... aa... o.... .....",
                board="##*#* *##*# 11111 .....",
            ),
            Slide(
                N_("The next 1 touches both A cells too. So its one mine must be that same one."),
                marks="..... aa... .o... .....",
            ),
            Slide(
                N_(
                    "That leaves its third cell safe. You still do not know which A is the mine, "
                    "and you do not need to."
                ),
                marks="..... aas.. .o... .....",
            ),
        ),
        tip=N_("Find two 1s where one touches all the covered cells of the other."),
        boards=boards(
            Goal.OPEN,
            "###F1. *##21. ***1.. **#1..",
            "..1*# 112## #*##* ###*# *#**#",
            "#*FF1. ##321. ##1... #*1...",
            "*1.1## #112*# ###*## #####* #*##*#",
        ),
    ),
    "1-2": Lesson(
        slides=(
            Slide(
                N_("The lit 1 touches only two covered cells, marked A. One of them is its mine."),
                marks="..... aa... o.... .....",
                board="#*##* *#**# 12221 .....",
            ),
            Slide(
                N_(
                    "The 2 needs two mines, and the A cells give it only one. So its third cell "
                    "must be a mine."
                ),
                marks="..... aam.. .o... .....",
            ),
            Slide(
                N_(
                    "It works far from the edge too. The cell that only the 2 touches is a mine, "
                    "and its other mine is in A."
                ),
                marks="...... ..aam. ..oo.. ......",
                board="#*##*# *##**# 111221 ......",
            ),
            Slide(
                N_(
                    "That mine in A is all that the 1 needs. So the cell that only the 1 touches "
                    "is safe."
                ),
                marks="...... .saam. ..o... ......",
            ),
        ),
        tip=N_("Find a 1 beside a 2, along a wall of covered cells."),
        boards=boards(
            Goal.FLAG,
            "..1F## ..13*# ...2** ...1##",
            "#*### #**#* FF321 221..",
        )
        + boards(
            Goal.OPEN,
            "##*F1. *##21. ###1.. ##*2.. #**31. *##F1.",
            "####** #####* #*1### 112### ..1*#*",
        ),
    ),
    "1-2-1": Lesson(
        slides=(
            Slide(
                N_(
                    "A 1-2-1 along a wall is the 1-2 pattern twice. The first 1 and the 2 show "
                    "one mine."
                ),
                marks="..... .aam. .oo.. .....",
                board="#*##* #*#*# 11211 .....",
            ),
            Slide(
                N_("The 2 and the other 1 show the second mine."),
                marks="..... .maa. ..oo. .....",
            ),
            Slide(
                N_(
                    "Now both 1s have their mine, so their other cells are safe. Remember: the "
                    "mines face the 1s."
                ),
                marks="..... smsms .ooo. .....",
            ),
        ),
        tip=N_("In a 1-2-1 along a wall, the mines face the 1s."),
        boards=boards(
            Goal.FLAG,
            "***1. ###2. ##*1. #*#1.",
        )
        + boards(
            Goal.OPEN,
            "**##* *#*## 1212F ...11 .....",
            "11.1** F1.2## 11.1** ...1##",
            "..1*# ..2## 111** F11##",
        ),
    ),
    "1-2-2-1": Lesson(
        slides=(
            Slide(
                N_(
                    "A 1-2-2-1 along a wall is also the 1-2 pattern twice. Each half shows one "
                    "mine."
                ),
                marks=".... .mm. oooo ....",
                board="*#*# #**# 1221 ....",
            ),
            Slide(
                N_(
                    "Now both 1s have their mine, so their other cells are safe. Remember: the "
                    "mines face the 2s."
                ),
                marks=".... smms oooo ....",
            ),
        ),
        tip=N_("In a 1-2-2-1 along a wall, the mines face the 2s."),
        boards=boards(
            Goal.FLAG,
            "...1#* 11.2*# F1.2*# 11.1#*",
        )
        + boards(
            Goal.OPEN,
            "**##*# #**##* 12212F ....11 ......",
            "#*#**# ###*#* #**##* 122111 ......",
        ),
    ),
}

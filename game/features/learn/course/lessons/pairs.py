"""Two numbers that share covered cells, and the rows made of such pairs."""

from game.features.learn.course.lesson import Goal, Lesson, Slide, boards
from game.text import N_

LESSONS = {
    "1-1": Lesson(
        goal=Goal.OPEN,
        opening=Slide(
            N_(
                "Both highlighted 1s touch the yellow cells. One yellow cell is a mine. So which "
                "other cell must be safe?"
            ),
            marks="..... aa... oo... .....",
            board="##*#* *##*# 11111 .....",
        ),
        slides=(
            Slide(
                N_(
                    "This 1 touches only two covered cells, the yellow ones. One of them is its "
                    "mine."
                ),
                marks="..... aa... o.... .....",
            ),
            Slide(
                N_("The next 1 touches both yellow cells too. So both 1s share the same mine."),
                marks="..... aa... .o... .....",
            ),
            Slide(
                N_(
                    "That makes its third cell safe. You don’t even need to know which yellow "
                    "cell is the mine. This is the 1-1 pattern."
                ),
                marks="..... aas.. .o... .....",
            ),
        ),
        tip=N_("Find two 1s that share a mine. Does one of them touch an extra cell?"),
        boards=boards(
            Goal.OPEN,
            "###F1. *##21. ***1.. **#1..",
            "..1*# 112## #*##* ###*# *#**#",
            "#*FF1. ##321. ##1... #*1...",
            "*1.1## #112*# ###*## #####* #*##*#",
        ),
    ),
    "1-2": Lesson(
        goal=Goal.FLAG,
        opening=Slide(
            N_(
                "The 1 allows only one mine in the yellow cells, but the 2 needs two. Where is "
                "its other mine?"
            ),
            marks="..... aa... oo... .....",
            board="#*##* *#**# 12221 .....",
        ),
        slides=(
            Slide(
                N_(
                    "This 1 touches only two covered cells, the yellow ones. One of them is its "
                    "mine."
                ),
                marks="..... aa... o.... .....",
            ),
            Slide(
                N_(
                    "This 2 needs two mines, and it gets only one from the yellow cells. 2 − 1 = "
                    "1, so its third cell is a mine."
                ),
                marks="..... aam.. .o... .....",
            ),
            Slide(
                N_(
                    "It works away from the edge too. The 1 allows only one mine in the yellow "
                    "cells. The 2 needs two, so its third cell is a mine."
                ),
                marks="...... ..aam. ..oo.. ......",
                board="#*##*# *##**# 111221 ......",
                holds=(0, 1),
            ),
            Slide(
                N_(
                    "The 2’s other mine is in the yellow cells, and that’s all this 1 needs. So "
                    "the 1’s third cell is safe."
                ),
                marks="...... .saam. ..o... ......",
            ),
        ),
        tip=N_("Find a 1 next to a 2. Which cell does only one of them touch?"),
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
        goal=Goal.FLAG,
        opening=Slide(
            N_(
                "Look at the 2 with just one of the 1s. That’s the 1-2 pattern. Which cell does "
                "only the 2 touch?"
            ),
            marks="..... ..... .ooo. .....",
            board="#*##* #*#*# 11211 .....",
        ),
        slides=(
            Slide(
                N_(
                    "A 1-2-1 is the 1-2 pattern twice. The 1 allows only one mine in the yellow "
                    "cells. The 2 needs two, so its third cell is a mine."
                ),
                marks="..... .aam. .oo.. .....",
                holds=(0, 1),
            ),
            Slide(
                N_(
                    "Now use the other 1. It also allows only one mine in the yellow cells, so "
                    "the 2 has a mine on the other side too."
                ),
                marks="..... .maa. ..oo. .....",
                holds=(0, 1),
            ),
            Slide(
                N_(
                    "Now both 1s have their mine, so their other cells are safe. Remember: in a "
                    "1-2-1, the mines are in front of the 1s."
                ),
                marks="..... smsms .ooo. .....",
            ),
        ),
        tip=N_("Find a 1-2-1 in a line. The mines are in front of the 1s."),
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
        goal=Goal.FLAG,
        opening=Slide(
            N_(
                "Look at either 1 and the 2 next to it. That’s the 1-2 pattern. Which cell does "
                "only the 2 touch?"
            ),
            marks=".... .... oooo ....",
            board="*#*# #**# 1221 ....",
        ),
        slides=(
            Slide(
                N_(
                    "A 1-2-2-1 is the 1-2 pattern twice, once from each end. Each half gives you "
                    "one mine."
                ),
                marks=".... .mm. oooo ....",
            ),
            Slide(
                N_(
                    "Now both 1s have their mine, so their other cells are safe. Remember: in a "
                    "1-2-2-1, the mines are in front of the 2s."
                ),
                marks=".... smms oooo ....",
            ),
        ),
        tip=N_("Find a 1-2-2-1 in a line. The mines are in front of the 2s."),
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

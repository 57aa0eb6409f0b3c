"""Deductions that read three numbers or more."""

from game.features.learn.course.lesson import Goal, Lesson, Slide, boards
from game.text import N_

LESSONS = {
    "corners": Lesson(
        goal=Goal.FLAG,
        opening=Slide(
            N_(
                "The 3 gets one mine from the yellow cells, and one from the blue cells. Where is "
                "its third mine?"
            ),
            marks=".oa.. ooa.. bb... .....",
            board=".1#*# 13*## #**#* #*###",
        ),
        slides=(
            Slide(
                N_(
                    "Each highlighted 1 has one mine. One is in the yellow cells, and one is in "
                    "the blue cells."
                ),
                marks=".oa.. o.a.. bb... .....",
            ),
            Slide(
                N_(
                    "That gives this 3 only 1 + 1 = 2 mines, so it needs one more. At a 1-3-1 "
                    "corner, the corner cell is a mine."
                ),
                marks="..a.. .oa.. bbm.. .....",
            ),
            Slide(
                N_(
                    "Now a 2-2-2 corner. Each highlighted 2 needs two mines in three cells. So at "
                    "least one is in the yellow cells, and at least one in the blue cells."
                ),
                marks="...... ...... ...oa. ..o.a. ..bb..",
                board="#*###* #112** #1.2*# *322#* **#*##",
                holds=(1, 2),
            ),
            Slide(
                N_(
                    "That gives this 2 in the middle 1 + 1 = 2 mines, which is all it needs. At a "
                    "2-2-2 corner, the corner cell is safe."
                ),
                marks="...... ...... ....a. ...oa. ..bbs.",
                holds=(1, 2),
            ),
        ),
        tip=N_("The corner cell is a mine at a 1-3-1, and safe at a 2-2-2."),
        boards=boards(
            Goal.FLAG,
            "#**## 13*## .1#*# 123** *#*##",
            "*1.1# #213* #2*#* *#### ##*#*",
        )
        + boards(
            Goal.OPEN,
            "*##*## *212*# #1.2#* #222*# **#*##",
            "111F#* F113*# 22.2** F322#* #**###",
        ),
    ),
    "between": Lesson(
        goal=Goal.OPEN,
        opening=Slide(
            N_(
                "The 2 gets one mine from the yellow cells, and one from the blue cells. What "
                "about its last cell?"
            ),
            marks="..ao. ..aoo ...bb .....",
            board="##*1. *##21 ###*# *####",
        ),
        slides=(
            Slide(
                N_(
                    "Each highlighted 1 has one mine. One is in the yellow cells, and one is in "
                    "the blue cells."
                ),
                marks="..ao. ..a.o ...bb .....",
            ),
            Slide(
                N_(
                    "This 2 touches all the yellow and blue cells. That gives it 1 + 1 = 2 mines, "
                    "so its last cell is safe."
                ),
                marks="..a.. ..ao. ..sbb .....",
            ),
        ),
        tip=N_("Find a 2 that gets one mine from each of two 1s."),
        boards=boards(
            Goal.OPEN,
            "*#*#1. #*#*21 *####* #*####",
            "#*#### ####*# #*#2*# *21111 #1....",
            "##1## ###*# #*2#* 11111 .....",
        ),
    ),
    "chain": Lesson(
        goal=Goal.FLAG,
        opening=Slide(
            N_(
                "The 1 has one mine in the yellow cells, so the 2 beside them has one in the blue "
                "cells. What does the other 2 need?"
            ),
            marks="..... .bbb. .ooa. ..oa.",
            board="#*##* *#*#* 122*# ..1##",
        ),
        slides=(
            Slide(
                N_(
                    "This 1 touches only two covered cells, the yellow ones. One of them is its "
                    "mine."
                ),
                marks="..... ..... ...a. ..oa.",
            ),
            Slide(
                N_(
                    "This 2 needs two mines. One is in the yellow cells, so the other is in the "
                    "blue cells."
                ),
                marks="..... .bbb. ..oa. ...a.",
            ),
            Slide(
                N_(
                    "This 2 gets at most one mine from the blue cells, so its last cell is a "
                    "mine. Each number helped the next, like links in a chain."
                ),
                marks="..... mbbb. .o... .....",
            ),
        ),
        tip=N_(
            "Start at a number with few covered cells. What does it tell you about the next number?"
        ),
        boards=boards(
            Goal.OPEN,
            "*#*##* ##*3#* #*#*21 *#*#2. #*#*1.",
            "#*** #### 12** #*#2",
            "*#** *##* #1#2 ##1*",
        ),
    ),
    "what-if": Lesson(
        goal=Goal.OPEN,
        opening=Slide(
            N_(
                "Pretend the dashed cell is a mine, so both 1s next to it are done. Can the 2 "
                "still get two mines? If not, that cell is safe."
            ),
            marks="o... M.oo o... ....",
            board="1*## ##21 1##* #*#*",
        ),
        slides=(
            Slide(
                N_(
                    "When no pattern fits, test a cell in your head. What if the dashed cell were "
                    "a mine?"
                ),
                marks=".... M... .... ....",
            ),
            Slide(
                N_(
                    "Then both highlighted 1s would have their mine, and their other cells would "
                    "be safe."
                ),
                marks="oS.. MS.. oS.. SS..",
            ),
            Slide(
                N_(
                    "The 2 would need two mines in the yellow cells, but this 1 allows only one "
                    "there. That’s impossible, so the cell we tested is safe."
                ),
                marks="..aa s.xo ..aa ....",
                holds=(0, 1),
            ),
        ),
        tip=N_("Pretend that a cell is a mine. If that makes a number wrong, the cell is safe."),
        boards=boards(
            Goal.OPEN,
            "**1## 2###* #1### ##*1#",
            "#2** 1*## ##2# ##*1",
            "1*#1 ##2* #1#2 #*#*",
        ),
    ),
}

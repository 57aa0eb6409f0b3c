"""Deductions that read three numbers or more."""

from game.features.learn.course.lesson import Goal, Lesson, Slide, boards
from game.text import N_

LESSONS = {
    "corners": Lesson(
        slides=(
            Slide(
                N_("Each lit 1 has exactly one mine: one is in A, and one is in B."),
                marks=".oa.. o.a.. bb... .....",
                board=".1#*# 13*## #**#* #*###",
            ),
            Slide(
                N_(
                    "The 3 gets two mines from A and B, and needs one more. So at a 1-3-1 corner, "
                    "the corner cell is a mine."
                ),
                marks="..a.. .oa.. bbm.. .....",
            ),
            Slide(
                N_(
                    "Now a 2-2-2 corner. Each lit 2 needs two mines in three cells. So A holds at "
                    "least one mine, and so does B."
                ),
                marks="...... ...... ...oa. ..o.a. ..bb..",
                board="#*###* #112** #1.2*# *322#* **#*##",
            ),
            Slide(
                N_(
                    "That gives the middle 2 both its mines. So at a 2-2-2 corner, the corner "
                    "cell is safe."
                ),
                marks="...... ...... ....a. ...oa. ..bbs.",
            ),
        ),
        tip=N_("The corner cell is a mine at 1-3-1, and safe at 2-2-2."),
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
        slides=(
            Slide(
                N_("Each lit 1 has exactly one mine: one is in A, and one is in B."),
                marks="..ao. ..a.o ...bb .....",
                board="##*1. *##21 ###*# *####",
            ),
            Slide(
                N_(
                    "The 2 touches all of A and B, so it has both its mines. Its last cell is safe."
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
        slides=(
            Slide(
                N_("The lit 1 touches only two covered cells, marked A. One of them is its mine."),
                marks="..... ..... ...a. ..oa.",
                board="#*##* *#*#* 122*# ..1##",
            ),
            Slide(
                N_("The lit 2 gets one mine from A. So it has exactly one more, somewhere in B."),
                marks="..... .bbb. ..oa. ...a.",
            ),
            Slide(
                N_(
                    "The next 2 can get only one mine from B, so its last cell is a mine. Each "
                    "number passed a fact on to the next."
                ),
                marks="..... mbbb. .o... .....",
            ),
        ),
        tip=N_("Start at a number with few covered cells, and pass on what it tells you."),
        boards=boards(
            Goal.OPEN,
            "*#*##* ##*3#* #*#*21 *#*#2. #*#*1.",
            "#*** #### 12** #*#2",
            "*#** *##* #1#2 ##1*",
        ),
    ),
    "what-if": Lesson(
        slides=(
            Slide(
                N_(
                    "When no pattern fits, test a cell in your head. What if the outlined cell "
                    "were a mine?"
                ),
                marks=".... M... .... ....",
                board="1*## ##21 1##* #*#*",
            ),
            Slide(
                N_("Then both lit 1s would have their mine, and their other cells would be safe."),
                marks="oS.. MS.. oS.. SS..",
            ),
            Slide(
                N_(
                    "The 2 would need two mines in A, but the lit 1 allows only one there. That "
                    "cannot be, so the cell we tested is safe."
                ),
                marks="..aa s.xo ..aa ....",
            ),
        ),
        tip=N_(
            "Test a cell that several numbers touch. If a mine there breaks a number, the "
            "cell is safe."
        ),
        boards=boards(
            Goal.OPEN,
            "**1## 2###* #1### ##*1#",
            "#2** 1*## ##2# ##*1",
            "1*#1 ##2* #1#2 #*#*",
        ),
    ),
}

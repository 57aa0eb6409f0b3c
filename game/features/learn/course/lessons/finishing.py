"""The counter, guesses that cannot be avoided, and speed."""

from game.features.learn.course.lesson import Goal, Lesson, Slide, boards
from game.text import N_

LESSONS = {
    "mines-left": Lesson(
        goal=Goal.OPEN,
        opening=Slide(
            N_(
                "No number touches the highlighted cell. But look at the mine counter at the top. "
                "If no mine is left, that cell is safe."
            ),
            marks="o.... ..... ..... .....",
            board="#F2.. FF2.. 221.. .....",
        ),
        slides=(
            Slide(
                N_(
                    "No number touches the highlighted cell. But the counter at the top shows how "
                    "many mines have no flag yet."
                ),
                marks="o.... ..... ..... .....",
            ),
            Slide(
                N_(
                    "It shows 0. You’ve found every mine, so any cell that’s still covered is safe."
                ),
                marks="s.... ..... ..... .....",
            ),
        ),
        tip=N_("Flag every mine that you can find. Then look at the counter at the top."),
        boards=boards(
            Goal.OPEN,
            "#*21*1 **2111 221... ......",
            ".2*## .2*** .1232 .....",
            "#*3*2 **32* 22111 .....",
        ),
    ),
    "counting": Lesson(
        goal=Goal.OPEN,
        opening=Slide(
            N_(
                "The counter shows one mine left, and this 3 needs it in the yellow cells. "
                "Can you find a cell that must be safe?"
            ),
            marks="..... .a... .ao.. .a...",
            board="##F2. ##F2. #*32. ##F1.",
        ),
        slides=(
            Slide(
                N_(
                    "The counter shows one mine left. This 3 touches two flags, so it needs 3 − 2 "
                    "= 1 more. That last mine is in the yellow cells."
                ),
                marks="..... .a... .ao.. .a...",
            ),
            Slide(
                N_("That leaves 1 − 1 = 0 mines for the other cells, so they’re all safe."),
                marks="ss... sa... sa... sa...",
            ),
            Slide(
                N_(
                    "Here two mines are left. This 4 touches two flags, so it needs 4 − 2 = 2 "
                    "more, both in the yellow cells. The other cell is safe."
                ),
                marks="....s ....a ...oa ....a",
                board="..12# ..1F* ..24* ..1F#",
                holds=(2, 2),
            ),
        ),
        tip=N_("Look at the counter at the top. Which numbers use up all the mines that are left?"),
        boards=boards(
            Goal.OPEN,
            "#F211 #F21F *4211 *F1..",
            "#F2... *F2... #32... #F1...",
            "..1F* ..23# ..1F# ..12*",
            "#*#* 2F4F 2221 F1..",
        ),
    ),
    "50-50": Lesson(
        goal=Goal.POCKET,
        opening=Slide(
            N_(
                "The highlighted numbers touch both yellow cells. One yellow cell is a mine, and "
                "nothing will ever tell you which. Pick one!"
            ),
            marks="aa.... oo.... ...... ...... ...... ......",
            board="*#F2.. 13F421 123FF2 *#4**# #**##* *####*",
        ),
        slides=(
            Slide(
                N_(
                    "The highlighted numbers touch both yellow cells. One yellow cell is a mine, "
                    "but the numbers can’t tell you which."
                ),
                marks="aa.... oo.... ...... ...... ...... ......",
            ),
            Slide(
                N_(
                    "No cell around them is left to open, so no new number can ever help. Players "
                    "call this a 50/50."
                ),
                marks="aa.... ...... ...... ...... ...... ......",
            ),
            Slide(
                N_(
                    "You’ll have to guess here sooner or later, so do it now. If you lose, you "
                    "haven’t wasted time on the rest of the board."
                ),
                marks="??.... ...... ...... ...... ...... ......",
            ),
        ),
        tip=N_(
            "Find two cells that share one mine, where no new number could ever help you choose."
        ),
        boards=boards(
            Goal.POCKET,
            "*#F2.. 13F322 1223FF #*3#*# *#**#* ###*#*",
            "2F*#F2 2F44F2 345F42 FFFF#* *###*# #**#*#",
            "*#F2.. 13F421 123FF2 *#3*#* *#*### #*#*#*",
        ),
    ),
    "guess": Lesson(
        goal=Goal.GUESS,
        opening=Slide(
            N_(
                "Here no cell is sure to be safe. Each highlighted 1 has one mine. Which 1 has "
                "more cells where its mine could hide?"
            ),
            marks="o...o. ...... ...... ......",
            board="1#*#1# *####* #*#*## *##*#*",
        ),
        slides=(
            Slide(
                N_(
                    "Sometimes no cell is sure to be safe. This 1 has three cells for its mine, "
                    "so each has a risk of 1 in 3."
                ),
                marks="oa.... aa.... ...... ......",
            ),
            Slide(
                N_(
                    "This 1 has five cells, so each has a risk of only 1 in 5. That’s the better "
                    "guess."
                ),
                marks="...bob ...bbb ...... ......",
            ),
            Slide(
                N_(
                    "The other 6 mines are in the 14 cells that touch no number. That’s nearly 1 "
                    "in 2, the worst risk here."
                ),
                marks="..o... ..o... oooooo oooooo",
            ),
        ),
        tip=N_(
            "Divide each number by how many covered cells it touches. The smallest answer is the "
            "safest."
        ),
        boards=boards(
            Goal.GUESS,
            "1#*#*# #*#*## *###2# #*###* *#*#*#",
            "2**#2* #*#*## *#*#*# ##*#*# 1**#*#",
            "*#*##1 #3#*#* #*#*#* *#*### #*#*1#",
        ),
    ),
    "clicks": Lesson(
        goal=Goal.CLICKS,
        opening=Slide(
            N_(
                "Flag the mine next to this 1. Then press the 1 itself to open all its other "
                "cells. That’s a chord."
            ),
            marks="..... ...o. ..... .....",
            board="..1*# ..11# ..1## ..1**",
        ),
        slides=(
            Slide(
                N_(
                    "Fast players save clicks. Opening these four safe cells one by one takes "
                    "four clicks."
                ),
                marks="....s ....s ...ss .....",
            ),
            Slide(
                N_(
                    "One flag and one chord on this 1 take only 1 + 1 = 2 clicks. You don’t have "
                    "to flag the other mines to win."
                ),
                marks="...m. ...o. ..... .....",
            ),
        ),
        tip=N_(
            "A flag costs a click. Place one only if you can then press a number to open several "
            "cells."
        ),
        boards=boards(
            Goal.CLICKS,
            "#*1.. #11.. #1... *1...",
            "..1*# 111## *1#11 111*#",
            "*#### 111*# ..111 .....",
        ),
    ),
}

"""The counter, guesses that cannot be avoided, and speed."""

from game.features.learn.course.lesson import Goal, Lesson, Slide, boards
from game.text import N_

LESSONS = {
    "mines-left": Lesson(
        slides=(
            Slide(
                N_(
                    "No number touches the lit cell. But the counter at the top shows how many "
                    "mines have no flag yet."
                ),
                marks="o.... ..... ..... .....",
                board="#F2.. FF2.. 221.. .....",
            ),
            Slide(
                N_("It shows 0. Every mine is found, so whatever is still covered is safe."),
                marks="s.... ..... ..... .....",
            ),
        ),
        tip=N_("Flag the mines that you can find, then read the counter."),
        boards=boards(
            Goal.OPEN,
            "#*21*1 **2111 221... ......",
            ".2*## .2*** .1232 .....",
            "#*3*2 **32* 22111 .....",
        ),
    ),
    "counting": Lesson(
        slides=(
            Slide(
                N_(
                    "The counter shows one mine left. The lit 3 still needs one, so that mine is "
                    "in A."
                ),
                marks="..... .a... .ao.. .a...",
                board="##F2. ##F2. #*32. ##F1.",
            ),
            Slide(
                N_("No mine is left for any other cell, so they are all safe."),
                marks="ss... sa... sa... sa...",
            ),
            Slide(
                N_(
                    "Here two mines are left, and the lit 4 needs both of them in A. So the cell "
                    "outside A is safe."
                ),
                marks="....s ....a ...oa ....a",
                board="..12# ..1F* ..24* ..1F#",
            ),
        ),
        tip=N_("Read the counter. Which numbers use up all the mines that are left?"),
        boards=boards(
            Goal.OPEN,
            "#F211 #F21F *4211 *F1..",
            "#F2... *F2... #32... #F1...",
            "..1F* ..23# ..1F# ..12*",
            "#*#* 2F4F 2221 F1..",
        ),
    ),
    "50-50": Lesson(
        slides=(
            Slide(
                N_(
                    "One of the two A cells is a mine. The lit numbers touch both, so they cannot "
                    "tell you which."
                ),
                marks="aa.... oo.... ...... ...... ...... ......",
                board="*#F2.. 13F421 123FF2 *#4**# #**##* *####*",
            ),
            Slide(
                N_(
                    "No cell around them is left to open, so no new number can ever help. This is "
                    "a sure 50/50."
                ),
                marks="aa.... ...... ...... ...... ...... ......",
            ),
            Slide(
                N_(
                    "You will have to guess it some time, so guess at once. If you lose, you have "
                    "wasted no time on the rest."
                ),
                marks="?a.... ...... ...... ...... ...... ......",
            ),
        ),
        tip=N_("Find two cells that no new number could ever tell apart."),
        boards=boards(
            Goal.POCKET,
            "*#F2.. 13F322 1223FF #*3#*# *#**#* ###*#*",
            "2F*#F2 2F44F2 345F42 FFFF#* *###*# #**#*#",
            "*#F2.. 13F421 123FF2 *#3*#* *#*### #*#*#*",
        ),
    ),
    "guess": Lesson(
        slides=(
            Slide(
                N_(
                    "Sometimes no cell is sure to be safe. The lit 1 has three cells for its "
                    "mine, so each has a risk of 1 in 3."
                ),
                marks="oa.... aa.... ...... ......",
                board="1#*#1# *####* #*#*## *##*#*",
            ),
            Slide(
                N_(
                    "This 1 has five cells, so each has a risk of only 1 in 5. That is the better "
                    "guess."
                ),
                marks="...bob ...bbb ...... ......",
            ),
            Slide(
                N_(
                    "The other 6 mines hide in the 14 cells that touch no number. That is nearly "
                    "1 in 2, the worst risk here."
                ),
                marks="..a... ..a... aaaaaa aaaaaa",
            ),
        ),
        tip=N_("Compare each number with how many covered cells it touches."),
        boards=boards(
            Goal.GUESS,
            "1#*#*# #*#*## *###2# #*###* *#*#*#",
            "2**#2* #*#*## *#*#*# ##*#*# 1**#*#",
            "*#*##1 #3#*#* #*#*#* *#*### #*#*1#",
        ),
    ),
    "clicks": Lesson(
        slides=(
            Slide(
                N_(
                    "Fast players save clicks. Opening these four safe cells one by one takes four."
                ),
                marks="....s ....s ...ss .....",
                board="..1*# ..11# ..1## ..1**",
            ),
            Slide(
                N_(
                    "One flag, then a chord on the lit 1, takes only two. You do not have to flag "
                    "the other mines to win."
                ),
                marks="...m. ...o. ..... .....",
            ),
        ),
        tip=N_("Flag a mine only if that lets you chord."),
        boards=boards(
            Goal.CLICKS,
            "#*1.. #11.. #1... *1...",
            "..1*# 111## *1#11 111*#",
            "*#### 111*# ..111 .....",
        ),
    ),
}

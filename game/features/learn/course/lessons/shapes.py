"""Boards of other shapes: which cells a number touches, and the first trick that is new there."""

from game.features.learn.course.lesson import Goal, Lesson, Slide, boards
from game.text import N_

LESSONS = {
    "hexagons": Lesson(
        goal=Goal.COUNT,
        opening=Slide(
            N_(
                "A hexagon touches six others, one at each side. How many mines touch the "
                "highlighted cell?"
            ),
            marks="..... ...m. .mo.. ..m.. .....",
            board="hex: ...11 111*1 1*#21 12*1. ..11.",
        ),
        slides=(
            Slide(
                N_("This 2 touches the six yellow cells, and no others. Two of them are mines."),
                marks="..... .aa.. .aoa. .aa.. .....",
                board="hex: *#### ###*# #*2## ##*## ####*",
                holds=(2, 2),
            ),
            Slide(
                N_(
                    "Along a straight wall, a number touches only two covered cells. This 2 needs "
                    "two mines, so they’re both mines."
                ),
                marks="..... .o... .mm.. .....",
                board="hex: ...1* 122#* #***# #####",
            ),
            Slide(
                N_(
                    "This 1 touches one of those mines, so its other cell is safe. On hexagons, "
                    "a 2 on a wall is a good place to start."
                ),
                marks="..... o.... sm... .....",
            ),
        ),
        tip=N_("A hexagon touches six cells. Look for a 2 with only two covered cells."),
        boards=boards(Goal.COUNT, "hex: ***1. 23#1. .1**1 .121.")
        + boards(
            Goal.OPEN,
            "hex: #*2.. **1.. ###11 *##*#",
            "hex: ..2*# .2*## .1*## 2#### ***##",
            "hex: *#*## 12*#* ..1## ..1*# ...2*",
        ),
    ),
    "triangles": Lesson(
        goal=Goal.COUNT,
        opening=Slide(
            N_(
                "A triangle touches twelve others: three at its sides, and nine at its corners. "
                "How many mines touch the highlighted cell?"
            ),
            marks="...m... ...o... .m..m.. .m.....",
            board="triangle: .11*11. 112#21. 2*32*11 2*32111",
        ),
        slides=(
            Slide(
                N_(
                    "This 3 touches the twelve yellow cells. Three of them are mines. Even the "
                    "tip of a corner counts as touching."
                ),
                marks="..aaa.. .aaoaa. .aaaaa.",
                board="triangle: *##*### ###3### #*##*#*",
                holds=(3, 3),
            ),
            Slide(
                N_(
                    "This 1 points at the wall, so it touches only three covered cells, the "
                    "yellow ones. One of them is its mine."
                ),
                marks="..aaa.... ...o..... .........",
                board="triangle: *###*##*# 112111211 .........",
            ),
            Slide(
                N_(
                    "The next 1 lies flat on the wall. It touches all three yellow cells, and two "
                    "more. Both 1s share the same mine, so those two are safe."
                ),
                marks="..aaass.. ....o.... .........",
            ),
        ),
        tip=N_("Corners count too. Two equal numbers side by side may share all their mines."),
        boards=boards(Goal.COUNT, "triangle: 11*1211 11122*1 112#211 1*2*11.")
        + boards(
            Goal.OPEN,
            "triangle: **##*###* 223111211 .........",
            "triangle: ##***21.. #####21.. *##*11... ###11....",
            "triangle: ##*22.... ###*21... #####2222 ##*###**#",
        ),
    ),
    "wrap-around": Lesson(
        goal=Goal.COUNT,
        opening=Slide(
            N_(
                "Here each side joins the one opposite. The faint cells show what’s there. How "
                "many mines touch the highlighted cell?"
            ),
            marks="m.... ..... o...m .m... .....",
            board="wrap: *1..1 21.12 #111* 2*111 221.1",
        ),
        slides=(
            Slide(
                N_(
                    "This 2 is in a corner, but it still touches the eight yellow cells. The faint "
                    "cells around the board show you what’s on the other side."
                ),
                marks="oa..a aa..a ..... ..... aa..a",
                board="wrap: 2#### #*### ###*# #*### ####*",
                holds=(2, 2),
            ),
            Slide(
                N_(
                    "Always look across the side. This 1 touches one flag over there, so it needs "
                    "no more. Its covered cells are safe."
                ),
                marks="...... .s.... os.... .s.... ......",
                board="wrap: 1*#1.. 2#*111 1##21F 1#*111 1##1..",
            ),
            Slide(
                N_(
                    "Careful! The 1-1 pattern doesn’t work at the side any more. This 1 touches "
                    "three covered cells, not two, and no cell is sure to be safe."
                ),
                marks="aa...a o..... ...... ...... ......",
                board="wrap: *##*## 111111 ...... 111111 #*##*#",
            ),
        ),
        tip=N_("A cell at the side also touches cells on the opposite side. Look there too."),
        boards=boards(Goal.COUNT, "wrap: 31.2* 2..2* 1.122 111*2 *112#")
        + boards(Goal.OPEN, "wrap: .1F1. .111. 12111 *#*## *#### 12111")
        + boards(Goal.FLAG, "wrap: 1#*21 ###*# *#112 2#1.1 1*21.")
        + boards(Goal.OPEN, "wrap: F1...1 11...1 122211 *#**## ##**## 122211"),
    ),
    "pentagons": Lesson(
        goal=Goal.COUNT,
        opening=Slide(
            N_(
                "A pentagon touches seven others: five at its sides, and two at its corners. How "
                "many mines touch the highlighted cell?"
            ),
            marks="..... ...m. .mo.. ..m.. .....",
            board="cairo: ..111 112*1 1*#21 12*1. .111.",
        ),
        slides=(
            Slide(
                N_(
                    "This 2 touches the seven yellow cells. Where four pentagons meet at a corner, "
                    "they all touch each other."
                ),
                marks="..... .aa.. .aoa. .aaa. .....",
                board="cairo: *#### #*#*# ##2## ###*# *####",
                holds=(2, 2),
            ),
            Slide(
                N_(
                    "Along a wall, every second number touches only two covered cells. This 1 has "
                    "one mine in the yellow cells."
                ),
                marks="...... ...... ..aa.. ..o... ......",
                board="cairo: #*#*## ####*# #*#*#* 111111 ......",
            ),
            Slide(
                N_(
                    "The next 1 touches both yellow cells, so its third cell is safe. Here the "
                    "1-1 pattern works in the middle of a wall too."
                ),
                marks="...... ...... ..aas. ...o.. ......",
            ),
        ),
        tip=N_("A pentagon touches seven cells. Look along a wall for two 1s that share a mine."),
        boards=boards(Goal.COUNT, "cairo: 1**1. 13#21 12**1 *222.")
        + boards(
            Goal.OPEN,
            "cairo: ..... 11111 #*##* ##*#*",
            "cairo: ##1... **1... ##1.11 ##11*# **###*",
            "cairo: ##1.1# **1.1* ##1.1# *#11*# #*####",
        ),
    ),
}

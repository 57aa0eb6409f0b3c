"""The rules, and what one number can tell."""

from game.features.learn.course.lesson import Goal, Lesson, Slide, boards
from game.text import N_

LESSONS = {
    "numbers": Lesson(
        slides=(
            Slide(
                N_(
                    "Mines hide under some of these cells. Open every cell that has no mine, and "
                    "you win. Open a mine, and you lose."
                ),
                board="##### #*### ###*# #####",
            ),
            Slide(
                N_(
                    "Here the safe cells are open, and the mines are shown. Each number counts "
                    "the mines that touch it."
                ),
                marks="..... .m... ...m. .....",
                board="111.. 1*211 112*1 ..111",
            ),
            Slide(
                N_(
                    "Touching at a corner counts too: the lit 2 touches both mines. A blank cell "
                    "touches none."
                ),
                marks="..... .mo.. ...m. .....",
            ),
        ),
        tip=N_("Corners count too."),
        boards=boards(
            Goal.COUNT,
            "*1... 11#11 ..1*1 ..111",
            ".1*2* 1#121 *1111 111*1",
            "1*22* 22#*3 *12*2 11111",
        ),
    ),
    "mines": Lesson(
        slides=(
            Slide(
                N_(
                    "The lit 1 touches one mine. But it touches only one covered cell. So that "
                    "cell must be the mine."
                ),
                marks=".... .o.. ..m. ....",
                board=".... .111 .1*# .1#*",
            ),
            Slide(
                N_(
                    "Put a flag on a mine to remember it. A flag also stops you from opening it "
                    "by accident."
                ),
                board=".... .111 .1F# .1#*",
            ),
            Slide(
                N_(
                    "This works for any number. The lit 2 touches only two covered cells, so both "
                    "are mines."
                ),
                marks="..... o.... mm... .....",
                board="..... 221.. **1.. ##1..",
            ),
        ),
        tip=N_(
            "Look for a 1 that touches just one covered cell, a 2 that touches just two, and so on."
        ),
        boards=boards(
            Goal.FLAG,
            "##1.. **21. ##*1. *##1.",
            "..1*# ..1## 222#* **#*#",
            "##*2. *#*3. ***2. ###1.",
        ),
    ),
    "safe": Lesson(
        slides=(
            Slide(
                N_(
                    "The flag stands on a mine that we have found. The lit 1 touches it, so this "
                    "1 has its mine."
                ),
                marks=".... ..o. .... ....",
                board=".... .111 .1F# .1#*",
            ),
            Slide(
                N_(
                    "A 1 cannot touch a second mine. So the other covered cell that it touches is "
                    "safe to open."
                ),
                marks=".... ..o. ...s ....",
            ),
        ),
        tip=N_("Look for a number that already touches that many flags."),
        boards=boards(
            Goal.OPEN,
            "*#1.. #*31. #*F1. *##1.",
            "*F2.. #F211 ####* *#*##",
            "*##*# #**#* #F321 F31.. F2...",
        ),
    ),
    "chord": Lesson(
        slides=(
            Slide(
                N_("The lit 2 touches two flags, so its three other covered cells are safe."),
                marks="...s. ..os. ...s.",
                board=".1F#* .22## .1F#*",
            ),
            Slide(
                N_(
                    "You need not open them one by one. Press the number itself, and they all "
                    "open. Players call this a chord."
                ),
                marks="..... ..o.. .....",
                board=".1F2* .224# .1F2*",
            ),
        ),
        tip=N_("Find a number that has all its flags, and press that number."),
        boards=boards(
            Goal.CHORD,
            "..1F#* ..11## ...1#* ...1*#",
            "..... 11211 1F2F1 ##### *#*#*",
            "*##*# ####* #F2F# 11211 .....",
        ),
    ),
    "clear": Lesson(
        slides=(
            Slide(
                N_(
                    "Two moves clear most boards. First find a cell that must be a mine, and flag "
                    "it."
                ),
                marks="..... ..o.. .m... ..... .....",
                board="..... 111.. #*2.. **2.. ##1..",
            ),
            Slide(
                N_(
                    "Then open the cells that the flag makes safe. Each new number helps with the "
                    "next move."
                ),
                marks="..... .o... s.... ..... .....",
                board="..... 111.. #F2.. **2.. ##1..",
            ),
            Slide(
                N_(
                    "You win when every safe cell is open. The counter at the top shows how many "
                    "mines have no flag yet."
                ),
                board="..... 111.. 3F2.. FF2.. 221..",
            ),
        ),
        tip=N_("Flag what must be a mine, then open what that makes safe."),
        boards=boards(
            Goal.CLEAR,
            "..... ..... .1221 .1**# .1###",
            "*1... #1... #11.. #*1.. ##1..",
            "##*2. ##*2. #211. *1... #1...",
        ),
    ),
}

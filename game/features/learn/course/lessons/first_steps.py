"""The rules, and what one number can tell."""

from game.features.learn.course.lesson import Goal, Lesson, Slide, boards
from game.text import N_

LESSONS = {
    "numbers": Lesson(
        goal=Goal.COUNT,
        opening=Slide(
            N_(
                "A number counts the mines that touch it, even at a corner. How many mines touch "
                "the highlighted cell?"
            ),
            marks="..... .mo.. ...m. .....",
            board="111.. 1*#11 112*1 ..111",
        ),
        slides=(
            Slide(
                N_(
                    "Every number works like that. This 2 touches both mines, and each 1 touches "
                    "just one. A blank cell touches none."
                ),
                marks="..... .mo.. ...m. .....",
                board="111.. 1*211 112*1 ..111",
            ),
            Slide(
                N_(
                    "In a real game, the mines are hidden. Open every cell that has no mine, and "
                    "you win. Open a mine, and you lose."
                ),
                board="##### #*### ###*# #####",
            ),
        ),
        tip=N_("Count the mines that touch the highlighted cell. Corners count too."),
        boards=boards(
            Goal.COUNT,
            "*1... 11#11 ..1*1 ..111",
            ".1*2* 1#121 *1111 111*1",
            "1*22* 22#*3 *12*2 11111",
        ),
    ),
    "mines": Lesson(
        goal=Goal.FLAG,
        opening=Slide(
            N_(
                "This 1 has one mine next to it, and it touches only one covered cell. So where "
                "is the mine?"
            ),
            marks=".... .o.. .... ....",
            board=".... .111 .1*# .1##",
        ),
        slides=(
            Slide(
                N_("This 1 touches only one covered cell. Its mine has nowhere else to be."),
                marks=".... .o.. ..m. ....",
            ),
            Slide(
                N_(
                    "A flag helps you remember where a mine is. It also stops you from opening "
                    "that cell by accident."
                ),
                board=".... .111 .1F# .1##",
            ),
            Slide(
                N_(
                    "It works for any number. This 2 touches only two covered cells, so both are "
                    "mines."
                ),
                marks="..... o.... mm... .....",
                board="..... 221.. **1.. ##1..",
            ),
        ),
        tip=N_(
            "Look for a 1 that touches just one covered cell, or a 2 that touches just two, and "
            "so on."
        ),
        boards=boards(
            Goal.FLAG,
            "##1.. **21. ##*1. *##1.",
            "..1*# ..1## 222#* **#*#",
            "##*2. *#*3. ***2. ###1.",
        ),
    ),
    "safe": Lesson(
        goal=Goal.OPEN,
        opening=Slide(
            N_(
                "The flag is on a mine, so this 1 already has its one mine. Which cell next to it "
                "must be safe?"
            ),
            marks=".... ..o. .... ....",
            board=".... .111 .1F# .1#*",
        ),
        slides=(
            Slide(
                N_(
                    "This 1 touches one flag, and that flag is on a mine. So the 1 needs no more "
                    "mines."
                ),
                marks=".... ..o. .... ....",
            ),
            Slide(
                N_(
                    "When a number has all its mines, every other cell that it touches is safe to "
                    "open."
                ),
                marks=".... ..o. ...s ....",
            ),
        ),
        tip=N_("Look for a 1 that already touches one flag, or a 2 that touches two, and so on."),
        boards=boards(
            Goal.OPEN,
            "*#1.. #*31. #*F1. *##1.",
            "*F2.. #F211 ####* *#*##",
            "*##*# #**#* #F321 F31.. F2...",
        ),
    ),
    "chord": Lesson(
        goal=Goal.CHORD,
        opening=Slide(
            N_("This 2 touches two flags, so its three other covered cells are safe."),
            marks="..... ..o.. .....",
            board=".1F#* .22## .1F#*",
        ),
        slides=(
            Slide(
                N_(
                    "This 2 touches two flags, so it has both its mines. You could open its three "
                    "other covered cells one by one."
                ),
                marks="...s. ..os. ...s.",
            ),
            Slide(
                N_(
                    "But press the number itself, and they all open at once. Players call this a "
                    "chord."
                ),
                marks="..... ..o.. .....",
                board=".1F2* .224# .1F2*",
            ),
        ),
        tip=N_("Find a number that already has all its flags, and press the number itself."),
        boards=boards(
            Goal.CHORD,
            "..1F#* ..11## ...1#* ...1*#",
            "..... 11211 1F2F1 ##### *#*#*",
            "*##*# ####* #F2F# 11211 .....",
        ),
    ),
    "clear": Lesson(
        goal=Goal.CLEAR,
        opening=Slide(
            N_(
                "Start at this 1. It touches only one covered cell, so flag that mine. Then look "
                "for a number that has all its mines."
            ),
            marks="..... ..o.. ..... ..... .....",
            board="..... 111.. #*2.. **2.. ##1..",
        ),
        slides=(
            Slide(
                N_(
                    "Two kinds of move clear most boards. First, find a cell that must be a mine, "
                    "and flag it."
                ),
                marks="..... ..o.. .m... ..... .....",
            ),
            Slide(
                N_(
                    "Then open the cells that the flag makes safe. Each new number helps you with "
                    "the next move."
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
        tip=N_("Flag a cell that must be a mine. Then open the cells that the flag makes safe."),
        boards=boards(
            Goal.CLEAR,
            "..... ..... .1221 .1**# .1###",
            "*1... #1... #11.. #*1.. ##1..",
            "##*2. ##*2. #211. *1... #1...",
        ),
    ),
}

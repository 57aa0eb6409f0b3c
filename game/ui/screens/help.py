from game.text import N_
from game.ui.context import Context
from game.ui.screens import Screen


class View(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "help", N_("Help"))

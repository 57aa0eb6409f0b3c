"""The tabs of Records. Each part is a screen of its own, and has a copy of them in its bar."""

from game.browser.dom import by_id, each, on_actions, set_attribute, stamp
from game.browser.interop import Js, listen
from game.ui.kit.navigation import Navigation
from game.ui.kit.screen import Screen

_STEPS = {"ArrowLeft": -1, "ArrowRight": 1}


def add_tabs(screen: Screen, name: str, navigation: Navigation) -> None:
    tabs = stamp("records-tabs")
    names = []
    for tab in each(tabs, "[role=tab]"):
        names.append(tab.value)
        tab.id = f"{name}-tab-{tab.value}"
        tab.tabIndex = 0 if tab.value == name else -1
        set_attribute(tab, "aria-selected", tab.value == name)
    screen.bar.append(tabs)
    screen.body.setAttribute("role", "tabpanel")
    screen.body.setAttribute("aria-labelledby", f"{name}-tab-{name}")

    def switch_to(part: str) -> None:
        def focus() -> None:
            if tab := by_id(f"{part}-tab-{part}"):
                tab.focus()

        if part != name:
            navigation.replace(f"#/{part}")
            navigation.when_shown(focus)

    def on_key(event: Js) -> None:
        if event.key in _STEPS and not (event.altKey or event.metaKey):
            switch_to(names[(names.index(name) + _STEPS[event.key]) % len(names)])

    on_actions(tabs, {"switch-part": lambda tab: switch_to(tab.value)})
    listen(tabs, "keydown", on_key)

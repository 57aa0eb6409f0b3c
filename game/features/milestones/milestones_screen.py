"""The Milestones part of Records: the nearest one, and then all of them as badges."""

from game.browser.dom import fill, slot, stamp
from game.browser.interop import Js
from game.features.milestones.catalogue import GROUPS, Group
from game.features.milestones.goals import Progress, Unit
from game.features.milestones.standing import Standing, nearest, standings
from game.runtime.clock import Clock
from game.runtime.tasks import Latest
from game.storage.history import History
from game.text import N_, _
from game.ui.kit.screen import Screen
from game.ui.kit.wording import duration, number, percent


class MilestonesScreen(Screen):
    def __init__(self, history: History, clock: Clock) -> None:
        super().__init__("milestones", N_("Records"))
        self._history = history
        self._clock = clock
        self._loading = Latest()
        history.changed.connect(self.refresh_if_shown)

    def refresh(self) -> None:
        self._show_parts(loading=not self._history.loaded)
        self._loading.start(self._load())

    async def _load(self) -> None:
        every = standings(await self._history.summary(), self._clock.zone)
        self._show_lead(every)
        slot(self.body, "groups").replaceChildren(*(_section(group, every) for group in GROUPS))
        self._show_parts(loading=False)

    def _show_parts(self, *, loading: bool) -> None:
        slot(self.body, "loading").hidden = not loading
        slot(self.body, "lead").hidden = slot(self.body, "groups").hidden = loading

    def _show_lead(self, every: list[Standing]) -> None:
        lead, card, closest = slot(self.body, "lead"), slot(self.body, "nearest"), nearest(every)
        reached = sum(each.progress.reached for each in every)
        count = _("Reached: {count} of {total}")
        fill(
            lead,
            heading=_("Next milestone") if closest else _("You’ve reached every milestone!"),
            count=count.format(count=number(reached), total=number(len(every))),
        )
        card.hidden = closest is None
        if closest:
            _describe(card, closest)
            bar = card.querySelector("progress")
            bar.value, bar.hidden = closest.progress.share, closest.progress.unit is Unit.ONCE
            slot(card, "try").href = closest.milestone.address


def _section(group: Group, every: list[Standing]) -> Js:
    section = stamp("milestone-group", name=_(group.title), note=_(group.note))
    badges = (_describe(stamp("milestone-badge"), each) for each in every if each.group is group)
    section.querySelector("ul").append(*badges)
    return section


def _describe(element: Js, standing: Standing) -> Js:
    group, milestone, progress = standing
    medal = stamp("milestone-medal", figure=number(milestone.figure) if milestone.figure else "")
    medal.prepend(slot(stamp("milestone-icons"), milestone.icon).firstElementChild)
    medal.style.setProperty("--share", f"{progress.share:.0%}")
    slot(element, "medal").replaceChildren(medal)
    element.setAttribute("data-group", group.id)
    element.toggleAttribute("data-reached", progress.reached)
    return fill(element, name=_(milestone.title), state=_state(progress))


def _state(progress: Progress) -> str:
    unit, value, target = progress
    if progress.reached:
        return _("Reached")
    if not value:
        return _("Not yet")
    if unit in (Unit.COUNT, Unit.RUN):
        words = _("{count} of {total}") if unit is Unit.COUNT else _("Best: {count} of {total}")
        return words.format(count=number(value), total=number(target))
    # This is rounded down, so that a near miss never reads as the target.
    floored = int(value * 100 + 1e-9) / 100
    best = {Unit.TIME: duration(value), Unit.RATE: number(floored, 2)}.get(unit, percent(floored))
    return _("Best: {figure}").format(figure=best)

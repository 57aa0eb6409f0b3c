"""The card shown when a game ends. Each kind of ending has its own style."""

from game.browser.dom import by_id, fill, on_actions, set_attribute, slot
from game.features.play.goal import Goal, next_goal, time_to_aim_for
from game.features.play.goal_line import GoalLine
from game.features.play.standing import Standing, standing
from game.runtime.tasks import Latest
from game.schema.results import Result
from game.schema.saves import Setup
from game.session.session import Phase
from game.stats.bests import Measure, Title
from game.stats.eligibility import ASSISTED, eligibility, missed_floor
from game.text import _, ngettext
from game.ui.kit.wording import MEASURES, against_par, board_name, duration, number, whole_seconds
from game.ui.shell.page import Page
from game.ui.stage.sheet import ENDINGS


class Ending:
    def __init__(self, page: Page) -> None:
        live, sheet, history = page.live, page.sheet, page.history
        self._session = session = live.session
        self._view = page.stage.view
        self._sheet = sheet
        self._history = history
        self._preferences, self._sounds = page.preferences, page.sounds
        self._sound_switch = by_id("sound-switch")
        self._cheered = ""
        """The id of the last record that was given its tune."""
        self._comparing = Latest()
        self._checking = Latest()
        self._goal = GoalLine(page)
        self._result: Result | None = None
        self._review = by_id("review")
        live.drawn.connect(self._show_outcome)
        live.left.connect(self._withdraw)
        page.preferences.changed.connect(lambda _before: self._show_sound())
        history.changed.connect(self._check_replay)
        on_actions(
            sheet.element,
            {
                "undo": lambda _button: session.undo(),
                "retry": lambda _button: page.app.new_games.retry(),
                "play-again": lambda _button: page.app.scoring.restart(),
                "switch-sound": lambda _button: self._switch_sound(),
            },
        )

    def _show_outcome(self) -> None:
        game = self._session.game
        self._withdraw()
        if not game.over or (self._result and self._result.id != self._session.setup.id):
            self._result = None
        if game.over:
            self._announce()
            if self._result:
                self.show_result(self._result)
        elif self._sheet.kind in ENDINGS:
            self._sheet.hide()
            self._view.mark({})
            self._view.viewport.reset()

    def _withdraw(self) -> None:
        self._comparing.cancel()
        self._review.hidden = self._sound_switch.hidden = True

    def _switch_sound(self) -> None:
        self._preferences.change(sound=not self._preferences.values.sound)

    def _show_sound(self) -> None:
        set_attribute(self._sound_switch, "aria-pressed", self._preferences.values.sound)

    def _announce(self) -> None:
        session, sheet = self._session, self._sheet
        won = session.phase is Phase.WON
        time = duration(session.stopwatch.elapsed_ms)
        title = _("You won in {time}") if won else _("You lost after {time}")
        sheet.show(session.phase.value, title.format(time=time), stress=time)
        sheet.dress("win" if won else "loss", mood=session.phase.value)
        sheet.lead_with("play-again" if won else "retry")
        if hints := session.setup.hints:
            used = ngettext("{count} hint used", "{count} hints used", hints)
            fill(sheet.element, hints=used.format(count=number(hints)))

    def _check_replay(self) -> None:
        """Hide the Review button if the replay has gone, as it does when statistics are reset."""
        if self._result and not self._review.hidden:
            self._checking.start(self._hide_if_gone(self._result))

    async def _hide_if_gone(self, result: Result) -> None:
        if await self._history.result(result.id) is None and self._result is result:
            self._review.hidden = True

    def show_result(self, result: Result) -> None:
        """Add what the result says to the card, which has been showing since the last move."""
        self._result = result
        if self._sheet.kind not in ENDINGS:
            return
        self._review.hidden = not eligibility(self._session.setup).kept
        self._review.setAttribute("href", f"#/replay?id={result.id}")
        self._check_replay()
        if result.won:
            self._comparing.start(self._compare(result))

    async def _compare(self, result: Result) -> None:
        setup, sheet = self._session.setup, self._sheet
        statistics = await self._history.reaching_back_to(result.ended_at)
        # The stored result also knows whether its layout had been seen before.
        result = statistics.find(result.id) or result
        rank = standing(result, statistics)
        target_ms = None if setup.pace else setup.target_ms  # A race shows its own comparison.
        remarks = _against_target(result, target_ms), against_best(result, setup, rank)
        sheet.say(" ".join(filter(None, remarks)))
        records = slot(fill(sheet.element, records=other_records(rank.titles)), "records")
        records.toggleAttribute("data-first", rank.rival_ms is None)
        fill(sheet.element, par=against_par(result))
        self._show_sound()
        wins = sum(tally.won for kind, tally in statistics.tallies.items() if kind.board)
        self._sound_switch.hidden = wins != 1
        if sheet.look != "win" or not eligibility(setup).kept:  # Another feature has styled it.
            return
        if rank.record:
            sheet.dress("record", mood="proud")
            if rank.rival_ms is not None and self._cheered != result.id:
                self._cheered = result.id
                self._sounds.play("record")
        self._goal.after_win(otherwise=goal_words(result, rank))


def goal_words(win: Result, rank: Standing) -> str:
    return {
        Goal.NEXT_LEVEL: _("Next goal: win on {level}"),
        Goal.NO_HELP: _("Next goal: win without help"),
        Goal.NEW_BOARD: _("Next goal: win on a new board"),
        Goal.PAR: _("Next goal: beat the target time"),
        Goal.FASTER: _("Next goal: win in under {time}"),
    }[next_goal(win, rank)].format(
        level=board_name(rank.next_level or win.board),
        time=whole_seconds(time_to_aim_for(win, rank)),
    )


def _against_target(result: Result, target_ms: int | None) -> str:
    if target_ms is None:
        return ""
    if result.time_ms < target_ms and eligibility(result).contends:
        return _("You were faster than {time}!").format(time=duration(target_ms))
    return _("Time to beat: {time}.").format(time=duration(target_ms))


def other_records(titles: list[Title]) -> str:
    """List the records that a win has set, with a separate line for no-flag records.

    The best time is left out, because the card already says so.
    """
    lines = []
    for no_flags, words in enumerate(
        [_("New record: {names}"), _("Record without flags: {names}")]
    ):
        names = [
            _(MEASURES[title.measure])
            for title in titles
            if title.no_flags == no_flags and title != Title(Measure.TIME)
        ]
        if names:
            lines.append(words.format(names=" · ".join(names)))
    return "\n".join(lines)


def against_best(result: Result, setup: Setup, rank: Standing) -> str:
    counts = eligibility(result)
    if not eligibility(setup).kept:
        return _("Imported boards don’t count for your records.")
    if counts.category == ASSISTED:
        return _("A game with help can’t set a best time.")
    if not counts.rated:
        return _("You’ve seen this board before, so it can’t set a record.")
    if floor := missed_floor(result):
        words = _(
            "This board was too easy for a record. "
            "Its 3BV (the fewest clicks without flags) is {bbbv}, and a record needs {floor}."
        )
        return words.format(bbbv=number(result.bbbv), floor=number(floor))
    if rank.rival_ms is None:
        return _("New best time!") if rank.record else ""
    words = _("Your best is {time}.")
    if rank.record:
        words = _("New best time! {gap} faster than before.")
    elif counts.contends:
        words = _("Your best is {time}. This was {gap} slower.")
    # Round both times as they are shown, so that the gap matches them.
    gap = abs(result.time_ms // 10 - rank.rival_ms // 10) * 10
    return words.format(time=duration(rank.rival_ms), gap=duration(gap))

"""Numbers, times and boards, put into words."""

from functools import cache

from js import Intl

from game.browser.interop import Js, plain
from game.geometry import SQUARE, TILINGS
from game.geometry.outlines import OUTLINES
from game.modes import MODES
from game.rules.board import BEGINNER_8X8, DENSITIES, SIZES, Board, at_density
from game.rules.daily_sizes import DAILY_GRADES
from game.rules.levels import levels_of
from game.schema.results import Result
from game.schema.saves import Setup
from game.stats.bests import Measure
from game.stats.eligibility import ASSISTED, eligibility
from game.text import N_, _, ngettext
from game.ui.kit.language import locale

NOTHING = "–"
CATEGORIES = {**{mode.id: mode.name for mode in MODES.values()}, ASSISTED: N_("With help")}
MEASURES = {
    Measure.TIME: N_("Time"),
    Measure.RATE: N_("3BV/s"),
    Measure.EFFICIENCY: N_("Efficiency"),
}
_DAILY_KINDS = [board.kind for board in DAILY_GRADES]


@cache
def _number_format(language: str, style: str, decimals: int) -> Js:
    digits = {"minimumFractionDigits": decimals, "maximumFractionDigits": decimals}
    return Intl.NumberFormat.new(language, plain({"style": style, **digits}))


def number(value: float | None, decimals: int = 0, style: str = "decimal") -> str:
    if value is None:
        return NOTHING
    return str(_number_format(locale(), style, decimals).format(value))


def percent(share: float | None, decimals: int = 0) -> str:
    return number(share, decimals, "percent")


def chance(share: float) -> str:
    """A chance as a percentage. It reads 0% or 100% only for a certainty."""
    return percent(share if share in (0, 1) else min(max(share, 0.01), 0.99))


def clock_face(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def duration(ms: float | None) -> str:
    if ms is None:
        return NOTHING
    if ms >= 1_000_000:
        return clock_face(int(ms // 1000))
    return _("{seconds}\u00a0s").format(seconds=number(ms // 10 / 100, 2))


def whole_seconds(ms: int) -> str:
    return _("{seconds}\u00a0s").format(seconds=number(ms // 1000))


def against_par(win: Result) -> str:
    """How a win compares with the target time. Only a win that could set a record beats it."""
    contends = eligibility(win).contends
    if not (contends or win.mode.date):
        return ""
    par = win.mode.par_ms(win.board, win.bbbv)
    words = (
        _("You beat the target time ({par}) by {gap}.")
        if win.time_ms < par and contends
        else _("The target time was {par}.")
    )
    return words.format(par=whole_seconds(par), gap=duration(abs(par - win.time_ms // 10 * 10)))


def mine_count(mines: int) -> str:
    return ngettext("{count} mine", "{count} mines", mines).format(count=number(mines))


def forgiven_count(guesses: int) -> str:
    words = ngettext("{count} forced guess forgiven", "{count} forced guesses forgiven", guesses)
    return words.format(count=number(guesses))


def sides(width: int, height: int) -> str:
    return f"{width}×{height}"


def shape_name(board: Board) -> str:
    """Such as "Hexagons", "Heart" or "Hexagons · Heart". A plain board has none."""
    names = [] if board.shape == SQUARE else [TILINGS[board.shape].name]
    if board.outline:
        names.append(OUTLINES[board.outline].name)
    return " · ".join(map(_, names))


def board_name(board: Board) -> str:
    """Such as "Expert", "Hexagons · Beginner" or "Heart · 12×12 · 15 mines"."""
    return size_name(board) if board.plain else f"{shape_name(board)} · {size_name(board)}"


def size_name(board: Board) -> str:
    """A board's name without its shape and outline."""
    kind = board.kind
    for name, level in levels_of(board.shape, board.outline).items():
        if kind == level.kind:
            return _(name)
    if kind == BEGINNER_8X8:
        return _("Original 8×8")
    if kind in _DAILY_KINDS:
        from game.ui.kit.dates import weekday  # noqa: PLC0415 - kept out of the start

        date = f"2024-01-0{_DAILY_KINDS.index(kind) + 1}"  # That year began on a Monday.
        return _("Daily size ({weekday})").format(weekday=weekday(date))
    for size, (width, height) in SIZES.items():
        for share in DENSITIES:
            if kind == at_density(width, height, share):
                return f"{_(size)} · {percent(share / 100)}"
    return f"{sides(board.width, board.height)} · {mine_count(board.mines)}"


def progress(cleared: float) -> str:
    return _("{percent} cleared").format(percent=chance(cleared))


def name_and_rules(game: Setup | Result) -> tuple[str, str]:
    """The name of a game's board, and its rules with any "With help" or "Practice" label."""
    counts = eligibility(game)
    name, rules = game.name or board_name(game.board), [_(CATEGORIES[game.mode.id])]
    if game.mode.date:
        from game.ui.kit.dates import day  # noqa: PLC0415 - kept out of the start

        name, rules = _(game.mode.name), [day(game.mode.date)]
        if grade := game.mode.grade(game.board):
            rules.insert(0, _(CATEGORIES[grade]))
    if counts.category == ASSISTED:
        rules.append(_(CATEGORIES[ASSISTED]))
    if counts.kept and not counts.rated:
        rules.append(_("Practice"))
    return name, " · ".join(rules)


def game_name(game: Setup | Result) -> str:
    return " · ".join(name_and_rules(game))


def writes_decimal_commas() -> bool:
    """Whether the game's or the browser's language does. Spreadsheets then expect semicolons."""
    return "," in number(0.5, 1) + Intl.NumberFormat.new().format(0.5)

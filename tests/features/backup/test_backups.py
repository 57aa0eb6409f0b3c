import json
from contextlib import suppress
from copy import deepcopy
from types import SimpleNamespace

import pytest
from hypothesis import given, settings, strategies

from game.errors import InputError
from game.features.backup import writer as backup_writer
from game.features.backup.backups import Backups, describe_import
from game.modes import CLASSIC, MODES
from game.rules import BEGINNER, Board, Layout
from game.schema import backup as backup_format
from game.schema import json_reader
from game.schema.backup import is_backup
from game.schema.records import DamagedRecordError, NewerRecordError
from game.schema.results import result_of, result_record
from game.schema.saves import SavedGame, Setup, read_whole, whole_record
from game.schema.settings import setting_record
from game.schema.stores import TABLE, Template, read_template, template_record
from game.session.session import Phase
from game.storage.ports import StorageError, StorageFullError
from tests.boards import GARDEN
from tests.fakes import Page
from tests.records import result

OPEN, FLAG, MORE, LOSE = ("o", 0, 0), ("f", 4, 0), ("o", 6, 0), ("o", 4, 2)


class Bytes:
    def __init__(self, data):
        self.data, self.size = data, len(data)

    async def read(self, start, end):
        return self.data[start:end]


def backups(page, commit=None):
    async def commit_all(stores, batches):
        changes = {}
        for batch in batches:
            changes |= await batch()
        assert {store for store, _key in changes} == set(stores)
        await (commit or page.database.commit)(changes)

    return Backups.of(page, SimpleNamespace(commit_all=commit_all), Bytes)


def ignore(_share):
    pass


def exported(page):
    parts, complete, left_out = page.wait_for(backups(page).export(ignore))
    return b"".join(part.data for part in parts), complete, left_out


def export(page):
    data, complete, left_out = exported(page)
    assert complete
    assert not left_out
    return data


def merge(page, data, commit=None):
    return page.wait_for(backups(page, commit).merge(Bytes(data), ignore))


def with_template(page, name, edited_at):
    record = template_record(Template("t1", name, BEGINNER, edited_at))
    page.storage.write({("templates", "t1"): record})
    return page


def veteran():
    page = with_template(Page(), "地雷 💣", 5)
    page.preferences.change(theme="dark")
    return page.lay(GARDEN).win().lay(GARDEN).play(OPEN, FLAG)


def two_devices():
    """Each has the same game on its table."""
    one, two = Page().lay(GARDEN).play(OPEN), Page()
    merge(two, export(one))
    two.wait_for(two.autosave.restore(one.session.setup.id))
    two.session.resume()
    return one, two


VALID = export(veteran())


def test_a_fresh_device_gets_everything_in_one_transaction_and_only_once():
    old, new = veteran(), Page()
    taken = merge(new, export(old))
    assert (taken["results"], taken["saves"], taken["templates"]) == (1, 1, 1)
    assert (new.preferences.values.theme, new.preferences.values.current) == ("dark", "")
    assert new.results == old.results
    assert not merge(new, export(old))
    assert not merge(old, export(new))
    assert len(new.database.commits) == 1
    del old.database.stores["settings"]["current"]
    old.database.stores["summary"].clear()
    assert new.database.stores == old.database.stores


def test_a_device_in_use_keeps_the_settings_chosen_on_it():
    old, fresh, used = veteran(), Page(), Page().lay(GARDEN).win()
    old.preferences.change(sound=True)
    for page in fresh, used:
        page.preferences.change(theme="light")
        merge(page, export(old))
    assert fresh.preferences.values.theme == "dark"
    assert (used.preferences.values.theme, used.preferences.values.sound) == ("light", True)


def with_switches(page, **switches):
    """As the first release stored the mode."""
    records = {("settings", name): setting_record(value) for name, value in switches.items()}
    page.wait_for(page.database.commit(records))
    return page.relaunched()


@pytest.mark.parametrize(
    ("switches", "mode"),
    [({"tough": True}, MODES["hard"]), ({"no_guess": False, "tough": True}, CLASSIC)],
)
def test_the_mode_of_the_first_release_keeps_its_meaning(switches, mode):
    old, blank, fresh, hard = (
        with_switches(Page().lay(GARDEN).win(), **switches),
        *(Page() for _ in range(3)),
    )
    for page in fresh, hard:
        page.preferences.change(mode=MODES["hard"])
    for page in blank, fresh:
        merge(page, export(old))
    merge(old, export(hard))
    assert [page.relaunched().preferences.values.mode for page in (old, blank, fresh)] == [mode] * 3
    old.preferences.change(mode=MODES["easy"])
    assert old.relaunched().preferences.values.mode.id == "easy"


@pytest.mark.parametrize(("edited_at", "name"), [(4, "地雷 💣"), (6, "mine")])
def test_the_later_edit_of_a_template_wins(edited_at, name):
    page = with_template(Page(), "mine", edited_at)
    merge(page, VALID)
    assert read_template(page.database.stores["templates"]["t1"]).name == name


def test_the_further_save_wins_and_the_table_follows():
    one, two = two_devices()
    one.play(*[FLAG, ("f", 4, 2)] * 20)
    assert not merge(one, export(two))
    assert one.session.phase is Phase.PLAYING
    merge(two, export(one))
    assert (two.session.phase, two.session.elsewhere) == (Phase.PAUSED, False)
    two.session.resume()
    two.play(MORE)
    assert two.relaunched().session.game.moves[:-1] == one.session.game.moves


def test_another_tab_lets_go_of_a_game_that_changes():
    one, two = two_devices()
    tab = two.second_tab()
    two.new_games.another()
    merge(two, export(one.play(FLAG)))
    assert tab.session.elsewhere
    tab.session.resume()
    assert tab.session.game.moves == one.session.game.moves


def test_a_finished_game_stays_finished():
    one, two = two_devices()
    unfinished = export(two)
    assert not merge(one.win(), unfinished)
    merge(two, export(one))
    assert two.session.phase is Phase.READY
    assert two.database.stores["saves"] == one.database.stores["saves"] == {}
    assert two.results == one.results


def test_a_game_played_out_replaces_its_abandoned_copy():
    one, two = two_devices()
    saved = two.session.saved
    two.lay(GARDEN)
    two.history.record(result_of(saved, saved.game(), two.clock.today(), 0), saved)
    assert not merge(one.win(), export(two))
    merge(two, export(one))
    assert two.results == one.results
    assert two.database.stores["replays"] == one.database.stores["replays"]


def abandon(page):
    page.wait_for(page.scoring.abandon([page.session.setup.id]))
    return page


def test_a_game_taken_up_again_replaces_its_abandoned_result():
    one, two = two_devices()
    given_up = export(abandon(two))
    merge(one.play(FLAG), given_up)
    assert (one.results, one.session.phase) == ([], Phase.PLAYING)
    assert merge(two, export(one)) == {"saves": 1}
    assert (two.results, two.database.stores["replays"]) == ([], {})
    (saved,) = two.wait_for(two.saved_games.started())
    assert saved.moves == one.session.game.moves
    assert not merge(two, export(one))
    assert not merge(two, given_up)


def test_a_save_that_went_no_further_stays_abandoned():
    one, two = two_devices()
    assert not merge(abandon(two), export(one))
    merge(one, export(two))
    assert (one.results, one.database.stores["saves"]) == (two.results, {})


def put_down(page, how, *, helped):
    """Leave the game unfinished, with help taken in play or, once abandoned, in its replay."""
    game_id = page.session.setup.id
    if helped and how != "watched":
        page.session.assist()
    if how != "saved":
        page.wait_for(page.scoring.abandon([game_id]))
    if helped and how == "watched":
        page.wait_for(page.scoring.assist(game_id))


@pytest.mark.parametrize("further", ["here", "there", "neither"])
@pytest.mark.parametrize("helped", ["here", "there", "neither"])
@pytest.mark.parametrize("left_there", ["saved", "abandoned", "watched"])
@pytest.mark.parametrize("left_here", ["saved", "abandoned", "watched"])
def test_an_unfinished_game_keeps_the_help_of_either_side(left_here, left_there, helped, further):
    here, there = two_devices()
    game_id = here.session.setup.id
    for name, page, how in ("here", here, left_here), ("there", there, left_there):
        if further == name:
            page.play(FLAG)
        put_down(page, how, helped=helped == name)
    backup = export(there)
    merge(here, backup)
    saved = here.wait_for(here.saved_games.load(game_id))
    kept = saved or here.wait_for(here.history.replay(game_id))
    assert kept.setup.assisted is (helped != "neither")
    assert len(kept.moves) == (1 if further == "neither" else 2)
    if here.session.setup.id == game_id:
        assert here.session.setup.assisted is kept.setup.assisted
    assert not merge(here, backup)


def test_a_stored_choice_of_tough_becomes_hard():
    page = Page()
    page.storage.write({("settings", "mode"): setting_record("tough")})
    assert page.relaunched().preferences.values.mode == MODES["hard"]


def test_an_import_lists_its_counts_only_if_one_is_above_zero():
    old, new = Page(), Page()
    old.preferences.change(theme="dark")
    told = [describe_import(merge(new, data), str) for data in (export(old), VALID, VALID)]
    assert told == [
        "Backup imported. It added no new games.",
        "Backup imported. Finished games: 1. Unfinished games: 1. Templates: 1.",
        "Everything in this backup is here already.",
    ]


def test_of_two_abandoned_copies_the_further_wins():
    one, two = two_devices()
    assert not merge(abandon(one.play(FLAG)), export(abandon(two)))
    merge(two, export(one))
    assert two.results == one.results
    assert two.database.stores["replays"] == one.database.stores["replays"]


def test_an_assisted_game_goes_on_after_its_loss_is_undone(monkeypatch):
    """Version 1.0 kept such a game's id."""
    one, two = Page().lay(GARDEN).play(OPEN), Page()
    one.session.assist()
    monkeypatch.setattr("game.session.session.new_id", lambda *_parts: one.session.setup.id)
    one.play(LOSE).session.undo()
    merge(two, export(one))
    assert len(two.wait_for(two.saved_games.started())) == 1
    merge(two, export(one.win()))
    assert [found.outcome for found in two.results] == ["won"]
    assert two.database.stores["saves"] == {}


def test_records_of_a_later_release_stay_untouched():
    old, page = veteran(), Page()
    for store, records in old.database.stores.items():
        page.database.stores[store] = {key: {"version": 99} for key in records}
    before = deepcopy(page.database.stores)
    assert not merge(page, export(old))
    assert page.database.stores == before


def test_unreadable_records_travel_as_text_and_never_spoil_the_file():
    old, new = veteran(), Page()
    old.database.stores["results"]["early"] = ["set", {"aside": [[1]]}]
    old.history.forget()
    assert len(old.results) == 1
    old.database.stores["replays"]["bad"] = "not yet noticed"
    old.database.stores["saves"]["lost/000001"] = {"version": 0}
    assert merge(new, export(old))["damaged"] == 3
    assert b"not yet noticed" in export(new)
    assert not merge(new, export(new))


def test_an_export_holds_unsaved_games_and_says_when_a_read_failed():
    page = Page()
    page.database.failure = StorageError()
    data, complete, _left_out = exported(page.lay(GARDEN).win())
    assert not complete
    assert merge(Page(), data)["results"] == 1
    with pytest.raises(InputError, match="isn’t letting the game save"):
        merge(page, VALID)


def test_an_import_that_does_not_fit_changes_nothing_and_blocks_nothing():
    async def refuse(_changes):
        raise StorageFullError

    one, two = two_devices()
    with pytest.raises(InputError, match="full"):
        merge(two, export(one.win()), refuse)
    two.session.resume()
    assert two.play(FLAG).storage.saved
    assert (two.results, len(two.relaunched().session.game.moves)) == ([], 2)


@pytest.mark.parametrize(("indent", "bytes_at_once"), [(2, 1), (2, 10**6), (None, 7)])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_file_saved_again_by_an_editor_reads_the_same(
    encoding, indent, bytes_at_once, monkeypatch
):
    monkeypatch.setattr(json_reader, "SLICE", bytes_at_once)
    text = json.dumps(json.loads(VALID), indent=indent, ensure_ascii=False, sort_keys=True)
    data = f"\n {text}\n\n".replace("\n", "\r\n").encode(encoding)
    clean, edited = Page(), Page()
    assert merge(clean, VALID) == merge(edited, data)
    assert clean.database.stores == edited.database.stores


def test_a_backup_is_known_by_its_name_or_its_beginning():
    assert is_backup("COPY.JSON", b"")
    assert is_backup("copy.txt", VALID.decode().encode("utf-16"))
    assert not is_backup("wide.mbf", b'{"\0\1\0\0')


BAD = {
    "empty": (b"", "not a backup"),
    "other JSON": (b'{"a": 1}', "not a backup"),
    "newer file": (VALID.replace(b'"version": 1', b'"version": 2, "new": [[]]'), "newer"),
    "cut short": (VALID[:-9], "cut short"),
    "twice over": (VALID * 2, "damaged"),
    "section twice": (VALID.replace(b'"damaged": {', b'"results": {'), "damaged"),
    "wrong key": (VALID.replace(b'"t1": ', b'"t2": '), r"damaged .* line \d"),
    "deep lists": (VALID.replace(b'"dark"', b"[" * 200_000 + b"]" * 200_000), "damaged"),
    "deep objects": (VALID.replace(b'"dark"', b'{"a":' * 200_000), "damaged"),
    "huge number": (VALID.replace(b'"edited_at":5', b'"edited_at":' + b"9" * 100_000), "damaged"),
    "huge board": (VALID.replace(b"[9,9,10]", b"[10000,10000,10]"), "255|damaged"),
    "open string": (VALID[:90] + b'"' + b"\\a" * 200_000, "damaged"),
}


@pytest.mark.parametrize("case", BAD)
def test_a_bad_file_changes_nothing_and_says_why(case):
    data, cause = BAD[case]
    page = Page()
    with pytest.raises(InputError, match=cause):
        merge(page, data)
    assert page.database.commits == []


def test_a_file_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(backup_format, "LARGEST_BACKUP", len(VALID) - 1)
    with pytest.raises(InputError, match="too large"):
        merge(Page(), VALID)


@pytest.mark.parametrize("bytes_at_once", [1, 50, 10**6])
def test_damage_is_placed_on_its_line_however_the_file_is_sliced(bytes_at_once, monkeypatch):
    monkeypatch.setattr(json_reader, "SLICE", bytes_at_once)
    line = VALID[: VALID.index(b'"t1": ')].count(b"\n") + 1
    with pytest.raises(InputError, match=rf"line {line}\."):
        merge(Page(), VALID.replace(b'"t1": ', b'"t2": ').replace(b"\n", b"\r\n"))


@pytest.mark.parametrize("limit", ["LARGEST_BACKUP", "MOST_VALUES", "LONGEST_VALUE"])
def test_an_export_stays_within_each_limit_and_counts_what_it_leaves_out(limit, monkeypatch):
    old = veteran()
    (replay,) = old.database.stores["replays"].values()
    replay["moves"] += " f4:99999" * 200
    data = export(old)
    values = sum(len(part) if type(part) is dict else 1 for part in json.loads(data).values())
    tight = {"LARGEST_BACKUP": len(data) - 1, "MOST_VALUES": values - 1, "LONGEST_VALUE": 1500}
    for module in (backup_writer, backup_format if limit == "LARGEST_BACKUP" else json_reader):
        monkeypatch.setattr(module, limit, tight[limit])
    data, _complete, left_out = exported(old)
    taken = merge(Page(), data)
    assert (left_out, taken["replays"], taken["results"], taken["saves"]) == (1, 0, 1, 1)


@pytest.mark.parametrize("board", [(2, 2, 1), (5, 2, 1), (10, 10, 1), (30, 16, 1), (255, 255, 1)])
def test_a_replay_may_touch_every_cell_and_no_other(board):
    board = Board(*board)
    setup = Setup("a", board, layout=Layout.from_mines(board.grid(), [0]))
    record, check = whole_record(SavedGame(setup)), TABLE["replays"].check
    moves = " ".join(f"o{cell}:5" for cell in range(board.cells))
    assert check("a", record | {"moves": moves})["moves"] == moves
    for bad in (f"o{board.cells}:5", f"o{board.cells * 10}:5", "o1:5o2:5", f"o1:{2**53}", "o1"):
        with pytest.raises(DamagedRecordError):
            check("a", record | {"moves": bad})


def test_a_long_history_goes_round():
    old, new = Page(), Page()
    results = [result() for _ in range(1000)]
    old.database.stores["results"] = {found.id: result_record(found) for found in results}
    merge(new, export(old))
    assert new.results == results


def refused_or_sound(data):
    page = Page()
    try:
        merge(page, data)
    except InputError:
        assert page.database.commits == []
        return
    stores = page.database.stores
    results, newer = page.results, page.quarantine.newer
    assert len(results) == len(stores["results"].keys() - {key for _store, key in newer})
    for saved in page.wait_for(page.saved_games.started()):
        assert page.wait_for(page.autosave.restore(saved.setup.id))
    for replay in stores["replays"].values():
        with suppress(NewerRecordError):
            read_whole(replay).game()
    assert stores["damaged"].keys() == json.loads(data.decode("latin-1")).get("damaged", {}).keys()
    assert not merge(page, export(page))


_AWKWARD = [-1, 0, 1, 2**53, 10**400, 1e308, "\ud800", "", "9" * 5000, "o99999:1", "u0:0", "c1:-1"]
_VALUES = strategies.recursive(
    strategies.sampled_from(_AWKWARD)
    | strategies.none()
    | strategies.booleans()
    | strategies.floats()
    | strategies.integers(0, 300)
    | strategies.text(max_size=8),
    lambda inner: strategies.lists(inner) | strategies.dictionaries(strategies.text(), inner),
    max_leaves=4,
)


def _places(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(child, dict | list):
            yield from _places(child)


@settings(max_examples=300)
@given(strategies.randoms(use_true_random=True), _VALUES, strategies.booleans())
def test_any_value_in_any_place(rng, value, remove):
    document = json.loads(VALID)
    node, key = rng.choice(list(_places(document)))
    if remove and value is None:
        del node[key]
    else:
        node[key] = value
    refused_or_sound(json.dumps(document).encode())


@settings(max_examples=300)
@given(
    strategies.integers(0, len(VALID)),
    strategies.integers(0, 3),
    strategies.binary(max_size=3) | strategies.text('{}[]",:\\019 ', max_size=3).map(str.encode),
)
def test_any_bytes_in_any_place(at, length, patch):
    refused_or_sound(VALID[:at] + patch + VALID[at + length :])

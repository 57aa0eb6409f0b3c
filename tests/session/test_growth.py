"""Records, sections and stores that one release has and another lacks."""

import json
from copy import deepcopy

import pytest

from game.errors import InputError
from game.schema.move_text import PAGE
from game.schema.records import VERSION, DamagedRecordError, Fields, NewerRecordError, stamped
from game.schema.settings import read_setting
from game.schema.stores import TABLE, WAITING, Store
from tests.fakes import Page
from tests.features.backup.test_backups import FLAG, MORE, VALID, export, merge, veteran

NEWER = {"version": VERSION + 1, "steps": [{"done": [1, 2]}]}


def edited(**sections):
    return json.dumps(json.loads(VALID) | sections).encode()


def stored(page):
    stores = deepcopy(page.database.stores)
    stores["settings"].pop("current", None)
    del stores["summary"]  # It is the device's own.
    return stores


@pytest.mark.parametrize(
    ("word", "error"),
    [("fair", NewerRecordError), ("pt-PT", NewerRecordError)]
    + [(junk, DamagedRecordError) for junk in ("", "a b", "7", "é", "x" * 41, 7, None, ["fair"])],
)
def test_an_unknown_word_is_newer_and_junk_is_damage(word, error):
    with pytest.raises(error):
        Fields(stamped(mode=word)).one_of("mode", {"classic": 1})


@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("theme", "sepia", NewerRecordError),
        ("language", "ko", NewerRecordError),
        ("cell_size", 80, NewerRecordError),
        ("theme", "<b>", DamagedRecordError),
        ("cell_size", -1, DamagedRecordError),
        ("sound", "loud", DamagedRecordError),
    ],
)
def test_a_setting_with_a_value_not_on_offer(name, value, error):
    with pytest.raises(error):
        read_setting(name, stamped(value=value))


def test_an_unknown_value_of_a_setting_stays_until_the_player_picks_another():
    page = Page()
    settings = page.database.stores["settings"]
    settings["theme"] = stamped(value="sepia")
    page = page.relaunched()
    merge(page, VALID)
    assert (page.preferences.values.theme, settings["theme"]["value"]) == ("system", "sepia")
    page.preferences.change(theme="black")
    assert page.relaunched().preferences.values.theme == "black"


def _later_version(record):
    record |= NEWER


def _later_words(record):
    for field, word in (("mode", "later"), ("outcome", "later")):
        if field in record:
            record[field] = word


def _later_move(record):
    if isinstance(record.get("moves"), str):
        record["moves"] += " y1:9000"


@pytest.mark.parametrize("change", [_later_version, _later_words, _later_move])
def test_newer_games_outlive_reading_a_backup_and_a_reset(change):
    old, new, told = veteran(), Page(), []
    for store in ("saves", "results", "replays"):
        for record in old.database.stores[store].values():
            change(record)
    before = stored(old)
    old = old.relaunched()
    assert old.wait_for(old.saved_games.started()) == []
    new.storage.imported_newer.connect(lambda: told.append("newer"))
    merge(new, export(old))
    assert stored(new) == stored(old) == before
    assert told == ["newer"]
    assert not merge(new, export(old))
    new.wait_for(new.history.reset())
    assert stored(new)["replays"] == before["replays"]
    assert bool(stored(new)["results"]) == (change is not _later_move)


def test_an_unknown_setting_travels_and_the_devices_own_does_not():
    old, new = Page(), Page()
    old.database.stores["settings"] |= {"later": stamped(value=1), "asked_to_persist": stamped()}
    merge(new, export(old))
    assert stored(new)["settings"] == {"later": stamped(value=1)}


def test_a_game_imported_while_too_new_plays_on_after_the_update(monkeypatch):
    def too_new(key, _raw):
        raise NewerRecordError(key)

    old, new = veteran().play(*[FLAG] * PAGE), Page()
    data, game_id = export(old), old.session.setup.id
    with monkeypatch.context() as earlier_release:
        earlier_release.setitem(TABLE, "saves", Store(too_new))
        assert merge(new, data)["newer"] == 1
    new = new.relaunched()
    assert new.wait_for(new.autosave.restore(game_id))
    new.session.resume()
    new.play(MORE)
    assert new.relaunched().session.game.moves[:-1] == old.session.game.moves
    assert (new.results, stored(new)["damaged"]) == (old.results, {})


def test_a_newer_record_never_replaces_the_devices_own():
    page = veteran()
    before = stored(page)
    ours = json.loads(export(page))
    theirs = {store: dict.fromkeys(ours[store], NEWER) for store in TABLE}
    assert not merge(page, edited(**theirs))
    assert stored(page) == before


@pytest.mark.parametrize("section", TABLE)
def test_a_backup_that_lacks_a_section_imports_the_rest(section):
    whole, part, document = Page(), Page(), json.loads(VALID)
    del document[section]
    merge(whole, VALID)
    merge(part, json.dumps(document).encode())
    assert stored(part) == stored(whole) | {section: {}}


def test_an_unknown_section_waits_and_is_exported_as_it_came():
    page, data = Page(), edited(later={"a/b": NEWER}, note="a later heading")
    assert merge(page, data)["newer"] == 1
    assert stored(page)[WAITING] == {"later/a/b": NEWER}
    assert json.loads(export(page))["later"] == {"a/b": NEWER}
    assert not merge(page, data)


def test_a_newer_record_that_a_browser_could_not_hold_is_damage():
    with pytest.raises(InputError, match="damaged"):
        merge(Page(), edited(later={"a": NEWER | {"rating": float("nan")}}))


def test_a_newer_record_too_deep_for_the_file_travels_as_text():
    old = Page()
    old.database.stores["results"]["a"] = NEWER | {"steps": json.loads("[" * 20 + "]" * 20)}
    assert merge(Page(), export(old)) == {"damaged": 1}


def test_one_entry_gives_a_store_its_section_and_its_merging(monkeypatch):
    def check(_key, raw):
        return stamped(step=Fields(raw).count("step"))

    monkeypatch.setitem(TABLE, "added", Store(check, lambda new, own: new["step"] > own["step"]))
    old, new = Page(), Page()
    old.database.stores["added"] = {key: stamped(step=2) for key in "abc"}
    new.database.stores["added"] = {"a": stamped(step=1), "b": stamped(step=3)}
    assert merge(new, export(old)) == {"added": 2}
    assert [record["step"] for _key, record in sorted(stored(new)["added"].items())] == [2, 3, 2]

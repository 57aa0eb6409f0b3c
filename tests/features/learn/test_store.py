"""What has been learnt is stored, backed up and merged."""

from game.features.learn.store import Learning
from game.schema.records import VERSION
from tests.fakes import Page
from tests.features.backup.test_backups import export, merge


def learning(page):
    return Learning(page.storage, page.quarantine, page.clock, page.tabs)


def slips(page):
    return {name: it["slips"] for name, it in page.wait_for(learning(page).all("lesson")).items()}


def test_a_merge_is_a_union_and_merging_twice_changes_nothing():
    phone, laptop, heard = Page(), Page(), []
    learning(phone).add("lesson", "mines", slips=2)
    learning(laptop).add("lesson", "safe", slips=0)
    learning(laptop).changed.connect(lambda: heard.append(True))
    assert merge(laptop, export(phone))["learning"] == 1
    assert heard
    assert not merge(laptop, export(phone))
    assert slips(laptop.relaunched()) == {"mines": 2, "safe": 0}
    assert not laptop.results


def test_a_record_is_never_edited():
    page = Page()
    store = learning(page)
    store.add("lesson", "mines", slips=2)
    store.add("lesson", "mines", slips=0)
    assert slips(page) == {"mines": 2}


def test_damage_is_set_aside_and_a_later_releases_kind_travels_on():
    old, new, later = Page(), Page(), {"version": VERSION, "at": 5, "score": 3}
    old.database.stores["learning"] |= {"lesson/bad": {"version": VERSION}, "duel/1": later}
    assert slips(old) == {}
    assert len(old.database.stores["damaged"]) == 1
    merge(new, export(old))
    assert new.database.stores["learning"] == {"duel/1": later}

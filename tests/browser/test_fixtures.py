import pytest
from playwright.sync_api import expect

from tests.fixtures import FOLDER, VERSIONS, fixture
from tests.fixtures.reading import read_screens


@pytest.mark.parametrize("version", VERSIONS)
def test_an_old_database_opens_whole(version, desktop):
    database = fixture(version, "database")
    desktop.open()
    for store, records in database.items():
        desktop.store(store, records)
    desktop.reload().expect_status("paused")
    assert read_screens(desktop) == fixture(version, "seen")
    assert desktop.stored("damaged").keys() == database["damaged"].keys()


@pytest.mark.parametrize("version", VERSIONS)
def test_an_old_backup_opens_whole(version, desktop):
    desktop.open("#/boards").pick("backup.json", (FOLDER / version / "backup.json").read_bytes())
    expect(desktop.status).to_contain_text("Backup imported")
    assert read_screens(desktop) == fixture(version, "seen")

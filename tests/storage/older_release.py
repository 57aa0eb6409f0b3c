"""Runs in an older release, on what `test_older_release.py` sends, and answers in JSON."""

import json
import sys
from importlib import import_module
from types import SimpleNamespace

from game.errors import InputError
from game.formats.link import read_query
from tests.fakes import FakeDatabase, Page


class Bytes:
    def __init__(self, data):
        self.data, self.size = data, len(data)

    async def read(self, start, end):
        return self.data[start:end]


def backups(page):
    async def commit_all(_stores, batches):
        for batch in batches:
            await page.database.commit(await batch())

    return page.backups(SimpleNamespace(commit_all=commit_all), Bytes)


def look_round(page):
    """Read every store as the screens would, win a game, and export a backup."""
    stores = page.database.stores
    opened_on = page.session.setup.board
    templates = import_module("game.storage.templates").Templates
    learning = import_module("game.storage.learning").Learning
    templates = templates(page.storage, page.quarantine, page.clock, None)
    learning = learning(page.storage, page.quarantine, page.clock, page.tabs)
    for kind in {key.partition("/")[0] for key in stores["learning"]}:
        page.wait_for(learning.all(kind))
    replays = [key for key in list(stores["replays"]) if page.wait_for(page.history.replay(key))]
    seen = {
        "opened_on": opened_on,
        "results": [result.id for result in page.results],
        "replays": replays,
        "saves": [saved.setup.id for saved in page.wait_for(page.saved_games.started())],
        "templates": [template.id for template in page.wait_for(templates.all())],
    }
    page.clock.ms += 10**8  # Otherwise the new game could get the id of one that it was sent.
    page.lay("*..* .... ...*").win()
    parts, _complete, _left_out = page.wait_for(backups(page).export(lambda _share: None))
    return seen | {"stores": stores, "backup": b"".join(part.data for part in parts).decode()}


def play_on(stores):
    """Make this release's own summary of a long history, and add a game to it."""
    database = FakeDatabase()
    database.stores |= stores
    page = Page(database)
    page.wait_for(page.history.summary())
    page.lay("*..* .... ...*").win()
    return database.stores


def opens(query):
    try:
        read_query(query)
    except InputError:
        return False
    return True


def main():
    given, database, importer = json.load(sys.stdin), FakeDatabase(), Page()
    database.stores |= given["stores"]
    importer.wait_for(backups(importer).merge(Bytes(given["backup"].encode()), lambda _share: None))
    answer = {
        "in_place": look_round(Page(database)),
        "imported": look_round(importer.relaunched()),
        "long": play_on(given["long"]),
        "opens": list(filter(opens, given["links"])),
    }
    json.dump(answer, sys.stdout)


if __name__ == "__main__":
    main()

"""The ports, in memory, and a game wired to them."""

import json
from heapq import heappop, heappush
from itertools import count
from random import Random

from game.formats.link import Link
from game.rules import Action
from game.runtime.signals import Signal
from game.runtime.tasks import Future, Task
from game.session.app import App, Stores
from game.storage.ports import STORES
from tests.boards import drawn

_launches = count()


class FakeClock:
    def __init__(self):
        self.ms = 0
        self.lag = 0
        """How long ago the input that is being handled was made."""
        self.date = "2026-01-02"
        self._timers = []
        self._order = count()

    def now(self):
        return self.ms

    def input_time(self):
        return self.ms - self.lag

    def timestamp(self):
        return 1_767_000_000_000 + self.ms

    def today(self):
        return self.date

    def zone(self, _timestamp):
        return 0

    def sleep(self, ms):
        future = Future()
        heappush(self._timers, (self.ms + ms, next(self._order), future))
        return future

    def pause(self):
        return self.sleep(0)

    def advance(self, ms=0):
        end = self.ms + ms
        while self._timers and self._timers[0][0] <= end:
            self.ms, _, future = heappop(self._timers)
            future.resolve(None)
        self.ms = end


class FakeDatabase:
    def __init__(self):
        self.stores = {name: {} for name in STORES}
        self.commits = []
        self.failure = None

    async def read(self, store, after, last, limit):
        if self.failure:
            raise self.failure
        return sorted(item for item in self.stores[store].items() if after < item[0] <= last)[
            :limit
        ]

    async def last_keys(self, store, limit):
        if self.failure:
            raise self.failure
        return sorted(self.stores[store])[-limit:]

    async def count(self, store, last):
        if self.failure:
            raise self.failure
        return sum(key <= last for key in self.stores[store])

    async def names(self):
        return list(self.stores)

    async def commit(self, changes):
        if self.failure:
            raise self.failure
        self.commits.append(changes)
        for (store, key), record in changes.items():
            self.stores[store].pop(key, None)
            if record is not None:
                self.stores[store][key] = json.loads(json.dumps(record))


class FakeNote:
    def __init__(self):
        self.text, self.full = "{}", False

    def read(self):
        return json.loads(self.text)

    def write(self, content):
        self.text = "{}" if self.full else json.dumps(content)


class FakeTabs:
    def __init__(self, everyone):
        self.heard = Signal()
        self.everyone = everyone
        everyone.append(self)

    def tell(self, topic, detail=""):
        for tab in self.everyone:
            if tab is not self:
                tab.heard.emit(topic, detail)


class Page(Stores, App):
    """What `game.main` wires up, without the page."""

    def __init__(self, database=None, clock=None, open_tabs=None):
        self.database = database or FakeDatabase()
        self.clock = clock = clock or FakeClock()
        Stores.__init__(self, self.database, clock, FakeTabs(open_tabs or []))
        self.wait_for(self.preferences.load())
        App.__init__(self, self, clock, Random(next(_launches)))
        if current := self.preferences.values.current:
            self.wait_for(self.autosave.restore(current))

    def relaunched(self):
        return Page(self.database, self.clock)

    def second_tab(self):
        return Page(self.database, self.clock, self.tabs.everyone)

    def wait_for(self, coroutine):
        answers = []

        async def keep():
            answers.append(await coroutine)

        Task(keep())
        self.clock.advance()
        return answers[0]

    def lay(self, picture):
        layout = drawn(picture)
        self.new_games.follow(Link(layout.board, layout))
        self.clock.advance()
        return self

    def play(self, *moves):
        for action, x, y in moves:
            self.clock.advance(1000)
            self.session.play(Action(action), self.session.game.grid.cell(x, y))
            self.clock.advance()  # The save follows the paint.
        return self

    def win(self):
        game = self.session.game
        for cell, mined in enumerate(game.layout.mined):
            if not mined and not game.position.is_open(cell):
                self.play(("o", *game.grid.xy(cell)))
        return self

    @property
    def results(self):
        return self.wait_for(self.history.statistics()).results

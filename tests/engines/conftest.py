from contextlib import ExitStack

import pytest

from tests.engines import drivers
from tests.engines.player import DESKTOP, Player
from tests.optional import require
from tools.host import Host


@pytest.fixture(params=["Firefox", "WebKit"])
def engine(request):
    return request.param


@pytest.fixture
def host(site):
    with Host(site, "games/mines/") as host:
        yield host


@pytest.fixture
def launch(engine, host, tmp_path):
    """Starts a whole browser on a profile that lasts for the test."""
    require(engine)
    profile = tmp_path / "profile"
    profile.mkdir()
    with ExitStack() as running:
        start_driver, fixed = drivers.firefox, {}
        if engine == "WebKit":
            start_driver = drivers.webkit
            fixed = {"display": running.enter_context(drivers.virtual_display())}

        def start(size=DESKTOP, **options):
            log = tmp_path / "driver.log"
            player = Player(start_driver(profile, log, size, **fixed, **options), host.url, log)
            running.callback(player.close)
            return player

        yield start

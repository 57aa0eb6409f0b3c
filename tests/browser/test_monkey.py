from collections import Counter

import pytest

from tests.browser.monkey import SEED_THE_GAME, Monkey
from tests.browser.player import DESKTOP, PHONE
from tests.browser.referee import Referee
from tests.browser.soak import SOAK

SEEDS, ACTIONS = (range(20), 500) if SOAK else (range(2), 150)


@pytest.mark.parametrize("seed", SEEDS)
def test_random_actions_raise_no_error_and_break_no_rule(seed, new_player):
    player = new_player(PHONE if seed % 2 else DESKTOP, service_workers="allow")
    player.page.add_init_script(SEED_THE_GAME.replace("SEED", str(seed)))
    referee = Referee(player.open())
    monkey = Monkey(player, referee, seed)
    referee.check()
    try:
        for _ in range(ACTIONS):
            monkey.act()
            referee.check()
        referee.check_records()
    except Exception as error:
        error.add_note(f"At {player.page.url} after {len(monkey.done)}: {monkey.done[-12:]}")
        raise
    assert referee.tally, "no board was ever compared with its save"
    endings, reloads = dict(Counter(referee.endings.values())), monkey.done.count("reload")
    print(f"\nseed {seed}: boards compared {dict(referee.tally)}, {endings}, {reloads} reloads")

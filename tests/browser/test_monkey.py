from collections import Counter

import pytest

from tests.browser.monkey import ERRANDS, SEED_THE_GAME, Monkey
from tests.browser.player import DESKTOP, PHONE
from tests.browser.referee import Referee
from tests.browser.soak import SOAK

SEEDS, ACTIONS = (range(20), 500) if SOAK else (range(2), 150)


@pytest.mark.parametrize("seed", SEEDS)
def test_random_actions_raise_no_error_and_break_no_rule(seed, new_player):
    player = new_player(PHONE if seed % 2 else DESKTOP, service_workers="allow")
    player.page.add_init_script(SEED_THE_GAME.replace("SEED", str(seed)))
    referee = Referee(player.open())
    # Two seeds in a row share the errands, and the next two swap them between mouse and touch.
    errands = list(ERRANDS)[(seed + seed // 2) % 2 :: 2]
    monkey = Monkey(player, referee, seed, errands)
    referee.check()
    try:
        while len(monkey.done) < ACTIONS * (4 if monkey.errands_left else 1):
            monkey.act()
            referee.check()
        referee.check_records()
    except Exception as error:
        error.add_note(f"At {player.page.url} after {len(monkey.done)}: {monkey.done[-12:]}")
        raise
    assert monkey.errands_left == []
    assert referee.tally["playing"], "no board was ever compared with its save"
    endings, reloads = dict(Counter(referee.endings.values())), monkey.done.count("reload")
    print(f"\nseed {seed}: boards compared {dict(referee.tally)}, {endings}, {reloads} reloads")
    print(f"{len(monkey.done)} actions, with moves in {dict(referee.played)}")

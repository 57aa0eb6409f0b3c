"""Each engine has its own idea of when a transaction is over, and an import holds one open."""

import json

import pytest

from game.schema.spool import SLICE
from tests.features.backup.test_backups import VALID

pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

_DROP = """
  const drop = new Event("drop", { cancelable: true });
  const files = { length: 1, item: () => new File([arguments[0]], "backup.json") };
  window.dispatchEvent(Object.assign(drop, { dataTransfer: { types: ["Files"], files } }));
"""


def test_a_backup_of_several_slices_is_imported_whole(launch):
    backup = json.loads(VALID)
    for store in ("results", "replays"):
        (record,) = backup[store].values()
        backup[store] = {f"g{n}": record | {"id": f"g{n}"} for n in range(800)}
    text = json.dumps(backup)
    assert len(text) > 2 * SLICE
    player = launch().open("#/boards")
    for notice in ("Finished games: 800.", "here already"):
        player.driver.execute_script(_DROP, text)
        player.shown(f'//*[contains(text(), "{notice}")]')
    assert player.errors() == []

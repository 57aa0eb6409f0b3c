import re
from io import BytesIO
from zipfile import ZipFile

import pytest

from sweeper.errors import CommandError
from sweeper.site_builder import stand_ins, unused
from sweeper.site_builder.licences import package_notice
from tests.conftest import ROOT

GRANT = re.compile(
    r"permission (is hereby granted|to use)|hereby grants|Redistribution and", re.IGNORECASE
)


@pytest.fixture
def text(site):
    return site["licences.txt"].decode()


def test_every_section_has_the_terms_of_its_licence(text):
    _own, _preface, *sections = text.split(f"\n\n{'=' * 78}\n")
    bare = [
        part.partition("\n")[0] for part in sections if not GRANT.search(" ".join(part.split()))
    ]
    assert len(sections) > 30
    assert bare == []


@pytest.mark.parametrize(
    "holder",
    ["Emscripten authors", "Rich Felker", "HACL* Contributors", "Daan Leijen", "Mark Adler"],
)
def test_what_is_built_into_the_runtime_has_its_notice_in_full(text, holder):
    assert re.search(rf"Copyright.*{re.escape(holder)}", text)
    assert "Permission is" in text.partition(holder)[2][:600]


def test_it_states_each_change_and_the_site_holds_their_source(text, site):
    assert "unchanged" not in text
    assert set(re.findall(r"\w+(?:\.\w+)*", text)) >= stand_ins.REPLACED | unused.MODULES
    (address,) = re.findall(r"assets/\S+", text)
    source = ZipFile(BytesIO(site[address]))
    replaced = (f"stand_ins/{name}" for name in stand_ins.PLACES.values())
    for name in ("glue.py", "unused.toml", *replaced):
        path = f"sweeper/site_builder/{name}"
        assert source.read(path) == (ROOT / path).read_bytes()
    assert address.encode() not in site["service-worker.js"]


def test_a_package_with_no_notice_to_give_stops_the_build(tmp_path):
    (tmp_path / "package.json").write_text('{"license": "Zlib", "author": "A. Miller"}')
    with pytest.raises(CommandError, match="has no licence file"):
        package_notice(tmp_path)

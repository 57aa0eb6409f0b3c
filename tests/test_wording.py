"""Messages use the words that players already have."""

import re

import pytest

from sweeper.site_builder import languages
from tests.conftest import ROOT

JARGON = re.compile(
    r"\b(lit|settl(e[sd]?|ing)|met|provabl[ey]|clues?|frontiers?|layouts?|tangled)\b", re.IGNORECASE
)
UNIT_AFTER_A_PLAIN_SPACE = re.compile(r"[\d}] (s|ms|px|MB)\b")


@pytest.fixture(scope="module")
def messages():
    """Every English message. Players never see the names of placeholders, so those are left out."""
    ids = [message.id for message in languages.template(ROOT) if message.id]
    forms = [form for each in ids for form in ((each,) if isinstance(each, str) else each)]
    assert forms
    return [re.sub(r"\{.*?\}", "{}", form) for form in forms]


def test_no_message_uses_jargon(messages):
    assert [each for each in messages if JARGON.search(each)] == []


def test_a_number_and_its_unit_stay_on_one_line(messages):
    assert [each for each in messages if UNIT_AFTER_A_PLAIN_SPACE.search(each)] == []

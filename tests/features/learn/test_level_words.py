"""What a level says about itself."""

from game.features.learn.path.levels import LEVELS
from tests.features.learn.classroom import without_a_browser

[words] = without_a_browser("game.features.learn.path.level_words")


def test_a_level_says_how_far_into_its_chapter_it_is(monkeypatch):
    monkeypatch.setattr(words, "number", str)
    assert words.title(LEVELS["first-steps-3"]) == "Level 3 of 12"


def test_a_level_names_its_own_pattern_unless_it_needs_only_the_rules():
    assert words.point(LEVELS["one-two-2"])[0] == "Pattern to spot: 1-2-1"
    assert words.point(LEVELS["first-steps-1"])[0] == "First steps"
    assert all(all(words.point(level)) for level in LEVELS.values())

import csv
from io import StringIO

import pytest

from game.features.records.spreadsheet import write_csv
from game.schema.records import LAST_MOMENT
from game.steps import finish
from tests.records import result


def rows(*results):
    data = finish(write_csv(results))
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(StringIO(data.decode("utf-8-sig"), newline="")))


def test_a_row_for_each_game():
    won, lost = rows(result(time_ms=12_500, ended_at=1500), result("lost", 0, ended_at=LAST_MOMENT))
    assert (won["outcome"], won["seconds"], won["3bv_per_second"]) == ("won", "12.5", "1.6")
    assert won["ended_utc"] == "1970-01-01 00:00:01"
    assert (lost["outcome"], lost["3bv_solved"], lost["3bv_per_second"]) == ("lost", "5", "")


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\tx", "\rx", "  =1", "\uff1d1"])
def test_a_name_is_never_a_formula(name):
    assert rows(result(name=name))[0]["name"] == f"'{name}"


@pytest.mark.parametrize("name", ['a, "b"\nc', "地雷 💣", "1=1", "a;=1"])
def test_other_names_come_through_as_they_are(name):
    assert rows(result(name=name))[0]["name"] == name


def test_half_an_emoji_does_not_stop_the_export():
    assert rows(result(name="a\ud83d"))[0]["name"] == "a?"


def test_the_form_for_decimal_commas_splits_at_semicolons():
    data = finish(write_csv([result(time_ms=12_500, name="=1.5;2")], commas=True))
    (row,) = csv.DictReader(StringIO(data.decode("utf-8-sig"), newline=""), delimiter=";")
    assert (row["seconds"], row["width"], row["name"]) == ("12,5", "9", "'=1.5;2")

"""Par: the time in which a steady player clears a board."""

_START_MS = 5000
_USUAL_PACE_MS = 1500
_PACES_MS = {"easy": 1200, "medium": 1500, "hard": 1800, "evil": 2200}
"""The time allowed for each unit of 3BV. A harder grade needs more thought between moves."""


def par_ms(bbbv: int, grade: str = "") -> int:
    """Five seconds, plus the grade's pace for each unit of 3BV, rounded up to a whole second.

    Anything that is not the name of a grade gets the pace of Medium.
    """
    exact = _START_MS + bbbv * _PACES_MS.get(grade, _USUAL_PACE_MS)
    return -(-exact // 1000) * 1000

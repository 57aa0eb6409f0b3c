"""Tests that need programs which a contributor may be unable to install."""

import pytest

from tools.browsers import why_unavailable
from tools.programs import in_ci


def require(part):
    if reason := why_unavailable(part):
        (pytest.fail if in_ci() else pytest.skip)(reason)

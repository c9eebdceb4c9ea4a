"""Programs and files from outside the project, and what a test does without them."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def missing(what):
    if os.environ.get("REQUIRE_PROGRAMS"):
        pytest.fail(f"{what} is not installed, and REQUIRE_PROGRAMS is set")
    pytest.skip(f"{what} is not installed")


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or missing(names[0])


def shared(*parts):
    """Outside test data, which is kept beside the checkout and not in it."""
    path = ROOT.parent.joinpath("shared", *parts)
    if not path.exists():
        pytest.skip(f"the outside test data {'/'.join(parts)} is not beside this checkout")
    return path

from functools import partial

import pytest

from support import run_with_report


@pytest.fixture
def run(tmp_path):
    return partial(run_with_report, tmp_path, "run")


@pytest.fixture
def validate(tmp_path):
    return partial(run_with_report, tmp_path, "validate")

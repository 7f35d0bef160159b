import subprocess
from functools import partial

import pytest

from support import NNCONFORM, run_with_report


@pytest.fixture
def run(tmp_path):
    return partial(run_with_report, tmp_path, "run")


@pytest.fixture
def validate(tmp_path):
    return partial(run_with_report, tmp_path, "validate")


@pytest.fixture(scope="session")
def exported_suite(tmp_path_factory):
    """Computing the suite costs more than running it, so tests share one copy."""
    path = tmp_path_factory.mktemp("suite") / "suite.jsonl"
    with path.open("w") as file:
        subprocess.run([NNCONFORM, "export"], stdout=file, check=True)
    yield path
    path.unlink()

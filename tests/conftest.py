import os
import shutil
import subprocess
from functools import partial
from pathlib import Path

import pytest

from support import BUILD, NNCONFORM, run_with_report


@pytest.fixture
def run(tmp_path):
    return partial(run_with_report, tmp_path, "run")


@pytest.fixture
def validate(tmp_path):
    return partial(run_with_report, tmp_path, "validate")


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    """Where nnconform is installed. It is moved after that, which it must not notice."""
    if given := os.environ.get("NNCONFORM_PREFIX"):
        yield Path(given)
        return
    first = tmp_path_factory.mktemp("prefix")
    subprocess.run(
        ["cmake", "--install", BUILD, "--prefix", first], check=True, capture_output=True
    )
    moved = first.rename(first.with_name("installé ici"))
    yield moved
    shutil.rmtree(moved)


@pytest.fixture(scope="session")
def exported_suite(tmp_path_factory):
    """Computing the suite costs more than running it, so tests share one copy."""
    path = tmp_path_factory.mktemp("suite") / "suite.jsonl"
    with path.open("w") as file:
        subprocess.run([NNCONFORM, "export"], stdout=file, check=True)
    yield path
    path.unlink()

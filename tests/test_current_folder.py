"""Nothing is loaded from the current folder unless it is asked for by name."""

import re
from pathlib import Path

import pytest

from support import BUILD, ROOT, run_program

LIBRARIES = ["libstdc++.so.6", "libc.so.6", "libm.so.6", "libfmt.so.9", "libneuralnetworks.so"]
MODULES = ["numpy", "yaml", "json", "argparse", "runpy", "nnconform"]


@pytest.fixture(params=["built", "installed"])
def root(request):
    return BUILD if request.param == "built" else request.getfixturevalue("prefix")


@pytest.fixture
def cluttered(tmp_path):
    for name in LIBRARIES:
        (tmp_path / name).write_text("not a library")
    for name in MODULES:
        (tmp_path / f"{name}.py").write_text("raise SystemExit('from the current folder')")
    return tmp_path


def is_elf(path):
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def test_no_search_path_has_a_relative_entry(root):
    patterns = ["bin/*", "lib/*.so", "lib/nnconform/*.so", "test/*"]
    files = [path for pattern in patterns for path in root.glob(pattern) if path.is_file()]
    shown = run_program("readelf", "-d", *filter(is_elf, files)).stdout
    paths = re.findall(r"\((?:RUNPATH|RPATH)\).*\[(.*)\]", shown)
    assert len(paths) > 10
    entries = {entry for path in paths for entry in path.split(":")}
    assert [entry for entry in entries if not entry.startswith(("/", "$ORIGIN"))] == []


@pytest.mark.parametrize("driver", ["reference", "nnapi", "python"])
def test_a_run_loads_nothing_from_there(root, cluttered, driver):
    if driver == "python":
        driver = f"exec:'{root}/bin/nnconform-python' '{ROOT}/examples/drivers/relu.py'"
    command = [root / "bin/nnconform", "run", "--driver", driver, "--op=RELU", "--filter=*/float32"]
    done = run_program(*command, cwd=cluttered)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(
    "command",
    [
        ["nnconform-gen", "new", "ACME_X"],
        ["nnconform-python", "-m", "nnconform.driver.wire"],
        ["nnconform-python", "-c", "import json, numpy"],
    ],
    ids=lambda command: " ".join(command[:2]),
)
def test_python_imports_nothing_from_there(root, cluttered, command):
    done = run_program(root / "bin" / command[0], *command[1:], cwd=cluttered)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("how", [["mine.py"], ["-m", "mine"]])
def test_a_users_own_driver_finds_its_neighbours(root, tmp_path, how):
    Path(tmp_path, "mine.py").write_text("import sys, beside\nprint(sys.argv[1:], __name__)")
    Path(tmp_path, "beside.py").touch()
    done = run_program(root / "bin/nnconform-python", *how, "-x", "a b", cwd=tmp_path)
    assert done.stdout == "['-x', 'a b'] __main__\n"

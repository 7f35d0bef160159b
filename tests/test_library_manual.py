"""The examples of docs/reference/python-api.md that test_install.py does not run."""

import os
import re
from pathlib import Path

from doc_commands import code_blocks, passed
from support import BUILD, ROOT, run_program

PAGE = "library.md"
# ci/package gives its wheel's environment a pytest.
PYTHON = Path(os.environ.get("NNCONFORM_PREFIX", BUILD)) / "bin/nnconform-python"


def test_the_pytest_example_passes_and_finds_a_planted_bug(tmp_path):
    (right,) = code_blocks(PAGE, "Running an operation's cases in pytest", "python")
    wrong = re.sub(r" - x\.max\(.*?\)", "", right)
    (tmp_path / "test_right.py").write_text(right)
    (tmp_path / "test_wrong.py").write_text(wrong)
    done = run_program(PYTHON, "-m", "pytest", "-q", cwd=tmp_path)
    failed = re.findall(r"^FAILED (\w+)\.py::test_softmax\[softmax-13/", done.stdout, re.MULTILINE)
    assert set(failed) == {"test_wrong"}, done.stdout + done.stderr
    assert passed(done.stdout) > 40


def test_the_cpp_example_is_the_project_that_is_built():
    source = (ROOT / "examples/call_reference/main.cpp").read_text()
    assert code_blocks(PAGE, "From C++", "cpp") == [source]

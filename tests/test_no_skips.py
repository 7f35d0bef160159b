"""Under NNCONFORM_NO_SKIPS, no way of leaving a test out goes unseen."""

import os
import sys

import pytest

from support import BUILD, ROOT, run_program

STRICT = os.environ | {"NNCONFORM_NO_SKIPS": "1"}
SKIPS = [
    "def test_it(): pytest.skip('for any reason')",
    "@pytest.mark.skip\ndef test_it(): pass",
    "@pytest.mark.xfail\ndef test_it(): assert False",
    "@pytest.mark.parametrize('x', [])\ndef test_it(x): pass",
    "@pytest.fixture\ndef tool(): pytest.skip('gone')\ndef test_it(tool): pass",
    "pytest.importorskip('no_such_module')",
    "pytest.skip('all of it', allow_module_level=True)",
]


def pytest_on(folder, source, environment, *options):
    (folder / "test_skipping.py").write_text(f"import pytest, no_skips\n{source}\n")
    (folder / "test_passing.py").write_text("def test_it(): pass\n")
    options += ("-c", ROOT / "pyproject.toml", "-p", "no:cacheprovider")
    return run_program(sys.executable, "-m", "pytest", *options, folder, env=environment)


@pytest.mark.parametrize("source", SKIPS)
def test_a_skip_fails(tmp_path, source):
    done = pytest_on(tmp_path, source, STRICT)
    assert done.returncode != 0
    assert "NNCONFORM_NO_SKIPS is set, and this was skipped" in done.stdout


def test_workers_fail_and_name_skips_too(tmp_path):
    (tmp_path / "test_whole.py").write_text(f"import pytest\n{SKIPS[-1]}\n")
    allowed = "def test_allowed(): pytest.skip(no_skips.allowed_on_ci('no data'))"
    done = pytest_on(tmp_path, f"{SKIPS[0]}\n{allowed}", STRICT, "-n2")
    assert done.returncode != 0
    assert "1 failed, 1 passed, 1 skipped, 1 error" in done.stdout
    assert "NOT TESTED (1): no data" in done.stdout


@pytest.mark.parametrize(
    ("reason", "environment"),
    [("no_skips.allowed_on_ci('no data')", STRICT), ("'no data'", None)],
    ids=["allowed", "not on CI"],
)
def test_a_skip_that_passes_is_named(tmp_path, reason, environment):
    done = pytest_on(tmp_path, f"def test_it(): pytest.skip({reason})", environment)
    assert done.returncode == 0, done.stdout
    assert "NOT TESTED (1): no data" in done.stdout


@pytest.mark.parametrize(("tests", "status"), [("RELU.*", 0), ("RELU.*:ADD.*", 1), ("NONE.*", 1)])
def test_a_googletest_program_that_leaves_a_test_out_fails(tests, status):
    driver = f"exec:{BUILD}/bin/nnconform-python {ROOT}/examples/drivers/relu.py"
    program = [BUILD / "bin/nnconform-gtest", f"--gtest_filter={tests}"]
    program += ["--driver", driver] if status else []
    assert run_program(*program).returncode in (0, 77)
    assert run_program(*program, env=STRICT).returncode == status

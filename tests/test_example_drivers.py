"""The drivers of docs/how-to/write-a-driver.md work as that page says."""

import pytest

from doc_commands import code_blocks, passed, run_commands
from support import ROOT, run_program

EXAMPLES = ROOT / "examples/drivers"


@pytest.mark.parametrize(
    ("heading", "language", "file"),
    [("A driver in C", "c", "relu.c"), ("A driver in Python", "python", "relu.py")],
)
def test_an_example_is_shown_whole_and_passes(heading, language, file):
    source = (EXAMPLES / file).read_text()
    assert code_blocks("drivers.md", heading, language) == [source]
    assert len(source.splitlines()) < 80
    assert passed(run_commands("drivers.md", heading)) >= 20


def test_the_suggested_mistake_fails(run, tmp_path):
    source, plugin = tmp_path / "wrong.c", tmp_path / "wrong.so"
    source.write_text((EXAMPLES / "relu.c").read_text().replace("x[i] < 0", "x[i] < 1"))
    flags = ["-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", f"-I{ROOT}/drivers/include"]
    built = run_program("cc", *flags, source, "-o", plugin)
    assert built.returncode == 0, built.stderr
    done = run("--driver", plugin, "--op", "RELU")
    assert done.exit_status == 1
    assert done.named("fail")

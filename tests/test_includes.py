"""The check that keeps includes pointing one way."""

import sys

import pytest

from support import ROOT, run_program


def check(root, *includes):
    for source, target in includes:
        for name in (source, target):
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).touch()
        (root / source).write_text(f'#include <vector>\n#include "{target}"\n')
    return run_program(sys.executable, ROOT / "ci/includes.py", root)


def test_the_tree_passes():
    done = check(ROOT)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("model/a.h", "validator/b.h"),
        ("suite/cases/a.cpp", "harness/runner/b.h"),
        ("harness/output/a.cpp", "cli/commands.h"),
        ("drivers/host/a.cpp", "kernels/b.h"),
        ("kernels/math/a.h", "kernels/fast/b.h"),
        ("kernels/nnapi/pooling/a.h", "kernels/fast/b.h"),
        ("kernels/onnx/pooling/a.h", "kernels/nnapi/pooling/b.h"),
        ("kernels/onnx/pooling/a.h", "generated/nnapi/args/b.h"),
    ],
)
def test_a_wrong_include_is_named(tmp_path, source, target):
    done = check(tmp_path, (source, target))
    assert done.returncode == 1
    assert done.stderr.startswith(f"{source}:2: includes {target}, and ")


def test_a_cycle_of_folders_is_named(tmp_path):
    assert check(tmp_path, ("harness/baseline/a.h", "harness/results/b.h")).returncode == 0
    done = check(tmp_path, ("harness/results/c.cpp", "harness/baseline/d.h"))
    assert done.returncode == 1
    assert "harness/results/c.cpp:2" in done.stderr
    assert "harness/baseline/a.h:2" in done.stderr


def test_fmt_join_needs_its_header(tmp_path):
    (tmp_path / "cli").mkdir()
    (tmp_path / "cli/a.cpp").write_text('#include <fmt/format.h>\nauto a = fmt::join(b, "");\n')
    assert check(tmp_path).stderr.startswith("cli/a.cpp: uses fmt::join, so it must include")

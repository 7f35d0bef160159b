"""The example op pack, and the manual's page that builds a new one."""

import importlib.util
import re
import shlex
import shutil
from functools import partial

import pytest

import manual
from support import BUILD, ROOT, nnconform, run_program, run_with_report

PACK = BUILD / "test/example_ops.so"
DRIVER = ROOT / "examples/op_pack/driver.py"
OPS = ["EXAMPLE_ATTENTION", "EXAMPLE_GELU", "EXAMPLE_MATMUL_INT4", "EXAMPLE_RMS_NORM"]
ALL = ("--op", ",".join(OPS))

needs_onnxruntime = pytest.mark.skipif(
    not importlib.util.find_spec("onnxruntime"), reason="ONNX Runtime is not installed"
)


@pytest.fixture(autouse=True)
def pack_loaded(monkeypatch, tmp_path):
    monkeypatch.setenv("NNCONFORM_OPS", str(PACK))
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))


def on(script):
    return "--driver", "exec:" + shlex.join([str(BUILD / "bin/nnconform-python"), str(script)])


def ops_in(names):
    return sorted({name.partition("/")[0].upper() for name in names})


def test_the_reference_passes(run):
    done = run(*ALL, "--all-rules")
    assert set(done.statuses.values()) == {"pass"}
    assert ops_in(done.statuses) == OPS


def test_the_suite_catches_the_seeded_faults():
    done = nnconform("strength", *ALL, "--at-least", "100")
    assert done.returncode == 0, done.stdout


def test_a_packs_rules_are_validated(validate, tmp_path):
    cases = tmp_path / "cases.jsonl"
    cases.write_text(nnconform("export", *ALL, "--filter", "*weight-fits").stdout)
    done = validate(cases)
    assert done.exit_status == 1
    (result,) = done.results.values()
    assert [found["rule"] for found in result["diagnostics"]] == ["EXAMPLE_RMS_NORM.weight-fits"]


def test_the_googletest_program_runs_the_pack_alone(monkeypatch):
    monkeypatch.delenv("NNCONFORM_OPS")
    listed = run_program(BUILD / "test/example_ops_test", "--gtest_list_tests").stdout
    assert re.findall(r"^(\w+)\.$", listed, re.MULTILINE) == OPS


def test_two_packs_with_one_name_clash(monkeypatch, tmp_path):
    copy = shutil.copy(PACK, tmp_path)
    monkeypatch.setenv("NNCONFORM_OPS", f"{PACK}:{copy}")
    done = nnconform("list", "--ops")
    assert done.returncode == 2
    assert f"{copy}: there is already an operation named EXAMPLE_ATTENTION" in done.stderr


@needs_onnxruntime
@pytest.mark.parametrize(
    ("op", "right", "wrong"),
    [
        ("EXAMPLE_GELU", "approximate=approximate", 'approximate="tanh"'),
        ("EXAMPLE_RMS_NORM", "axis=-weight.rank", "axis=-1"),
        ("EXAMPLE_ATTENTION", "value, mask,", "value, None,"),
    ],
)
def test_a_wrong_translation_fails(tmp_path, op, right, wrong):
    assert right in DRIVER.read_text()
    script = tmp_path / "driver.py"
    script.write_text(DRIVER.read_text().replace(right, wrong))
    done = run_with_report(tmp_path, "run", "-j1", "--op", op, "--filter", "*/float32", *on(script))
    assert done.exit_status == 1
    assert done.named("pass")
    assert any("/computed/" in name for name in done.named("fail"))


def test_the_manual_builds_a_new_op_and_an_edit_reaches_its_test(tmp_path):
    folder = tmp_path / "mes opérations [2]/acme"
    printed = manual.follow("docs/how-to/add-an-op.md", folder.parent)
    shell = partial(manual.shell, folder=folder)
    assert "Skipped" not in printed
    assert "200 passed, 0 failed" in printed

    spec = folder / "specs/acme_leaky_relu.yaml"
    spec.write_text(spec.read_text().replace("-0.125", "-0.25"))
    done = shell("cmake --build build && ctest --test-dir build --output-on-failure -E /bounds")
    assert done.returncode != 0
    failed = re.findall(r"- acme_ops/ACME_LEAKY_RELU(\S*) \(Failed\)", done.stdout)
    assert failed == ["", "/oracle", "/coverage"]
    assert re.search(r"specs/acme_leaky_relu\.yaml:\d+: Failure", done.stdout)
    assert "unity_tests" in done.stdout
    assert "unity_bindings" not in done.stdout

    (folder / "kernels/acme_leaky_relu.h").unlink()
    assert "KERNELS must hold one acme_leaky_relu.h" in shell("cmake --build build").stderr


@needs_onnxruntime
def test_an_install_builds_and_runs_the_example_on_onnxruntime(tmp_path, prefix):
    shutil.copytree(prefix / "share/nnconform/examples/op_pack", tmp_path / "example")
    script = f"""set -e
        cmake -S example -B build
        cmake --build build
        export NNCONFORM_OPS=$PWD/build/example_ops.so
        ops="--op {ALL[1]}" engine='exec:nnconform-python example/driver.py'
        nnconform run $ops
        nnconform export $ops --filter '*/float32' | nnconform validate -
        nnconform run $ops --driver "$engine"
        nnconform fuzz $ops --driver "$engine" --count 200 --seed 1"""
    done = manual.shell(script, tmp_path, prefix)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    passed = [int(count) for count in re.findall(r"(\d+) passed, 0 failed", done.stdout)]
    on_reference, on_engine, fuzzed = passed
    assert on_reference > on_engine > 400
    assert fuzzed > 150

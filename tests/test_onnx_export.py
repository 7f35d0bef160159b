"""`export --format onnx`, and the folders of shrunk ONNX failures."""

import json
import re
import resource
import shutil
import signal
import sys

import pytest

from support import ROOT, add_case, nnconform, run_program, write_cases

onnx = pytest.importorskip("onnx", reason="onnx is not installed")

# The onnx package's own evaluator, with the last element of each float32 result one too high.
WRONG_BACKEND = """
import numpy as np
from onnx.reference import ReferenceEvaluator

def prepare(model, device, **options):
    class Prepared:
        def run(self, inputs):
            names = [value.name for value in model.graph.input]
            outputs = ReferenceEvaluator(model).run(None, dict(zip(names, inputs)))
            outputs = [np.array(output) for output in outputs]
            if outputs[0].dtype == np.float32 and outputs[0].size:
                outputs[0].flat[-1] += ERROR
            return outputs
    return Prepared()
"""
EXAMPLES = ("--op", "Add", "--filter", "*/broadcast/float32*")


def export(folder, *arguments, **options):
    return nnconform("export", "--format", "onnx", "--out", folder, *arguments, **options)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("export")
    done = export(folder, "--quick")
    assert done.returncode == 0, done.stderr
    yield folder
    shutil.rmtree(folder)


def checker_error(test):
    (model,) = test.glob("model.onnx*")
    try:
        onnx.checker.check_model(model.read_bytes(), full_check=True)
    except (onnx.checker.ValidationError, onnx.shape_inference.InferenceError) as error:
        return str(error)
    return None


def test_both_checkers_accept_every_test(exported):
    patterns = ["test_*", "special/inexact_*", "special/varying_*"]
    tests = sorted(test for pattern in patterns for test in exported.glob(pattern))
    assert len(tests) > 100
    assert {test.name: error for test in tests if (error := checker_error(test))} == {}
    assert all((test / "test_data_set_0/bound_0.pb").exists() for test in exported.glob("test_*"))
    done = nnconform("validate", *(test.relative_to(exported) for test in tests), cwd=exported)
    assert done.stdout.endswith(f"{len(tests)} valid, 0 invalid\n")


def test_just_what_the_checker_refuses_is_set_apart(tmp_path):
    """The quick suite has too few such cases, so this takes all of the ops that have any."""
    specs = [path.read_text() for path in ROOT.glob("specs/onnx/*/*.yaml")]
    ops = [re.search(r"^op: (\w+)", text, re.M)[1] for text in specs if "\ndisputed:" in text]
    export(tmp_path, "--op", ",".join(ops))
    ordinary, disputed = list(tmp_path.glob("test_*")), sorted(tmp_path.glob("special/disputed_*"))
    assert len(ordinary) > len(disputed) > 0
    assert sorted(filter(checker_error, ordinary + disputed)) == disputed
    assert nnconform("validate", *disputed).stdout.endswith(f"{len(disputed)} valid, 0 invalid\n")


def test_axes_that_the_checker_cannot_read_are_fed(tmp_path):
    export(tmp_path, "--op=Pad", "--filter=pad-18/computed/*-int32")
    graphs = [onnx.load(path).graph for path in tmp_path.glob("test_*/model.onnx")]
    assert sum(len(graph.input) == 2 for graph in graphs) > 10
    assert not list(tmp_path.glob("special/disputed_*"))


def test_no_other_runner_finds_a_negative(exported):
    manifests = list(exported.glob("special/error_*/expectation.json"))
    assert manifests
    assert all("refuse" in json.loads(path.read_text())["says"] for path in manifests)
    assert not list(exported.glob("special/**/*.onnx"))


def test_the_reference_passes_an_export(run, exported):
    assert set(run(exported, "--all-rules").statuses.values()) == {"pass"}


def test_a_wrong_driver_gets_the_same_verdicts(run, tmp_path):
    (tmp_path / "wrong.py").write_text(f"{WRONG_BACKEND}\nERROR = 1e-5\n")
    driver, selection = ("--driver", f"backend:{tmp_path}/wrong.py"), ("--op", "Add,Softmax")
    export(tmp_path / "out", *selection, "--quick")
    names = {
        path.parent.name: json.loads(path.read_text())["name"]
        for path in (tmp_path / "out").rglob("expectation.json")
    }
    read_back = {
        names[name]: each for name, each in run(tmp_path / "out", *driver).statuses.items()
    }
    built_in = run(*selection, "--quick", *driver).statuses
    assert {"pass", "fail"} <= set(read_back.values())
    # A folder holds only the last execution of a rerun.
    whole = [name for name in read_back if "/rerun=" not in name and "/beside=" not in name]
    assert {name: read_back[name] for name in whole} == {name: built_in[name] for name in whole}


def test_only_its_own_unchanged_folders_are_replaced(tmp_path):
    assert export(tmp_path, *EXAMPLES).returncode == 0
    assert export(tmp_path, *EXAMPLES).returncode == 0
    edited, added_to, foreign, *_ = sorted(tmp_path.glob("test_*"))
    (edited / "data.json").write_text("{}")
    (added_to / "notes.txt").write_text("mine")
    shutil.rmtree(foreign)
    foreign.write_text("mine")
    before = contents(tmp_path)
    done = export(tmp_path, *EXAMPLES)
    assert (done.returncode, done.stderr.count("is in the way")) == (2, 3)
    assert contents(tmp_path) == before


def test_another_seed_replaces_an_earlier_export(tmp_path):
    export(tmp_path, "--op", "Softmax", "--quick")
    before = contents(tmp_path)
    assert export(tmp_path, "--op", "Softmax", "--quick", "--seed", "5").returncode == 0
    assert any(contents(tmp_path).get(path) != held for path, held in before.items())
    assert not list(tmp_path.glob(".*"))


def test_a_failed_write_leaves_nothing(tmp_path):
    def limit_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    done = export(tmp_path, *EXAMPLES, preexec_fn=limit_files)
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "cannot write" in done.stderr


def test_a_name_cannot_leave_the_folder(tmp_path):
    line = nnconform("export", "--opset", "onnx", *EXAMPLES).stdout.splitlines()[0]
    names = ["../up", "/root", "a b", "a_b", "a?b", "x" * 400, "", "data_set_0"]
    cases = write_cases(tmp_path, *(json.loads(line) | {"name": name} for name in names))
    assert export(tmp_path / "out", cases).returncode == 0
    assert len(nnconform("list", tmp_path / "out").stdout.split()) == len(names)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["cases.jsonl", "out"]


def test_what_cannot_be_exported_is_refused(tmp_path):
    out = tmp_path / "out"
    assert "NNAPI" in export(out, write_cases(tmp_path, add_case("sum"))).stderr
    assert "give --opset onnx" in export(out, "--opset", "nnapi").stderr
    assert "--out" in nnconform("export", "--format", "onnx").stderr
    assert "--format onnx" in nnconform("export", "--out", out).stderr
    assert not out.exists()


def test_a_shrunk_failure_runs_without_nnconform(run, tmp_path):
    backend, out = tmp_path / "engine.py", tmp_path / "out"
    backend.write_text(f"{WRONG_BACKEND}\nERROR = 1\n")
    driver = ("--driver", f"backend:{backend}", "--driver-option", "prepare.token=hunter2hunter2")
    run(*EXAMPLES, *driver, "--shrink", "--shrink-time", "20", "--out", out)
    script = next(out.glob("*/reproduce.py"))
    assert not any(word in script.read_text() for word in ("import nnconform", "hunter2"))
    assert run(script.parent, *driver).named("fail") == [script.parent.name]

    wrong = run_program(sys.executable, script)
    assert (wrong.returncode, wrong.stderr[:15]) == (1, "WRONG: output 0")
    assert f"The back end is {backend}. Copy it" in wrong.stdout
    backend.write_text(f"{WRONG_BACKEND}\nERROR = 0  # Mended.\n")
    assert run_program(sys.executable, script).returncode == 0

    elsewhere = backend.rename(tmp_path / "away.py")
    lost = run_program(sys.executable, script)
    assert (lost.returncode, "copy the back end" in lost.stderr) == (2, True)
    assert run_program(sys.executable, script, elsewhere).returncode == 0
    elsewhere.rename(script.with_name(backend.name))
    assert run_program(sys.executable, script).returncode == 0


def test_only_verbose_shows_a_whole_traceback(run, tmp_path):
    backend = tmp_path / "engine.py"
    backend.write_text("def prepare(model, device):\n    raise ValueError('no memory')\n")
    arguments = (*EXAMPLES, "--driver", f"backend:{backend}")
    short = run(*arguments).printed
    assert "driver| ValueError: no memory" in short
    assert "Traceback" not in short
    assert "driver| Traceback" in run(*arguments, "--verbose").printed


def test_a_crash_shows_the_call_in_the_back_end_and_so_does_its_reproducer(run, tmp_path):
    backend, out = tmp_path / "engine.py", tmp_path / "out"
    backend.write_text("import ctypes\ndef prepare(model, device):\n    ctypes.memset(0, 0, 1)\n")
    driver = (
        "--driver",
        f"backend:{backend}",
        "-j1",
        "--op=Relu",
        "--filter=relu-14/computed/basic/float32",
    )
    done = run(*driver, "--shrink", "--shrink-time=1", "--out", out)
    assert 'engine.py", line 3 in prepare' in done.printed
    assert "runpy" not in done.printed
    crashed = run_program(sys.executable, next(out.glob("*/reproduce.py")))
    assert "Segmentation fault" in crashed.stderr
    assert 'engine.py", line 3 in prepare' in crashed.stderr

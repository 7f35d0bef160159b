"""The ONNX Runtime driver's options, and translations that come from outside it."""

import sys
from importlib.util import find_spec

import pytest

from support import ROOT, add_case, nnconform, write_cases

needs_engine = pytest.mark.skipif(
    not (find_spec("onnx") and find_spec("onnxruntime")), reason="ONNX Runtime is not installed"
)


def driver(folder, before="", translations=""):
    script = folder / "driver.py"
    imports = "from nnconform.engines.onnxruntime import serve"
    script.write_text(f"{before}\n{imports}\nserve({translations})\n")
    command = f"exec:env PYTHONPATH='{ROOT}/python' '{sys.executable}' '{script}'"
    return "--jobs", 1, "--driver", command


def test_a_missing_engine_gives_the_pip_command(tmp_path):
    missing = driver(tmp_path, before="import sys; sys.modules['onnxruntime'] = None")
    done = nnconform("run", write_cases(tmp_path, add_case("sum")), *missing)
    assert done.returncode == 2
    assert "-m pip install onnxruntime onnx" in done.stderr


@needs_engine
def test_a_missing_provider_is_an_error(tmp_path):
    cases = write_cases(tmp_path, add_case("sum"))
    done = nnconform("run", cases, *driver(tmp_path), "--driver-option", "provider=abacus")
    assert done.returncode == 2
    assert "provider 'abacus' is not in this build of ONNX Runtime, which has:" in done.stderr


@needs_engine
def test_another_provider_never_falls_back_to_the_cpu(run, tmp_path):
    # This provider is in the ordinary build, and has no kernels.
    cases = write_cases(tmp_path, add_case("sum"))
    result = run(cases, *driver(tmp_path), "--driver-option", "provider=azure").results["sum"]
    assert result["status"] == "unsupported"
    assert result["message"] == "AzureExecutionProvider does not take every node"


@needs_engine
def test_a_translation_from_outside_may_use_a_later_opset(run, tmp_path):
    table = "{'ADD': lambda b, op: b.node('RMSNormalization', *map(b.real, op.inputs[:2]))}"
    case = add_case("normalized", a=(100, -700), b=(10, 20), expected=[2, -28])
    done = run(write_cases(tmp_path, case), *driver(tmp_path, translations=table))
    assert done.statuses == {"normalized": "pass"}, done.printed


@needs_engine
def test_an_endless_loop_is_stopped_and_the_driver_goes_on(run, tmp_path):
    def graph(operation, *more):
        flag = {"type": "TENSOR_BOOL8", "shape": [1]}
        data = {"data": [1]} if more else {}
        ends = [flag | data | {"lifetime": lifetime} for lifetime in ("input", "output")]
        operations = [operation | {"outputs": [1]}]
        return {"operands": [*ends, *more], "operations": operations, "inputs": [0], "outputs": [1]}

    subgraph = {"type": "SUBGRAPH", "lifetime": "subgraph", "data": [1]}
    main = graph({"op": "WHILE", "inputs": [2, 2, 0]}, subgraph)
    endless = {"name": "endless", "graphs": [main, graph({"op": "LOGICAL_OR", "inputs": [0, 0]})]}
    done = run(write_cases(tmp_path, endless, add_case("sum")), *driver(tmp_path))
    assert done.statuses == {"endless": "fail", "sum": "pass"}
    assert "a loop outlasted" in done.results["endless"]["message"]

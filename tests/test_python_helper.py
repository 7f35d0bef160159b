"""The Python driver helper, over the protocol and under nnconform."""

import json
import os
import struct
import subprocess
import sys
import textwrap

import numpy as np
import pytest

from nnconform.driver import Graph, Operand, Operation, Options, StartError, Unsupported
from nnconform.driver.model import read_model
from nnconform.engines.common import (
    OperationView,
    WindowAxis,
    needed_operations,
    read_convolution,
    read_transposed_convolution,
)
from raw_driver import PREFIX, frame
from support import ROOT

PYTHONPATH = ROOT / "python"
PRELUDE = "import numpy as np\nfrom nnconform.driver import *\n"
TENSOR = {"type": "TENSOR_FLOAT32", "shape": [2]}
ABS = {
    "operands": [TENSOR | {"lifetime": "input"}, TENSOR | {"lifetime": "output"}],
    "operations": [{"op": "ABS", "inputs": [0], "outputs": [1]}],
    "inputs": [0],
    "outputs": [1],
}
PREPARE = frame({"type": "prepare", "graphs": [ABS]})
RELEASE = frame({"type": "release"})


def hello(**options):
    items = [{"key": key, "value": value} for key, value in options.items()]
    return frame({"type": "hello", "protocol": 1, "options": items})


def execute(first=-1, capacity=8, **more):
    """The payload holds two inputs: [first, 2] at offset 0, and [-3, 4] at 8."""
    inputs = [{"shape": [2], "offset": 0, "size": 8}]
    header = {"type": "execute", "inputs": inputs, "capacities": [capacity]}
    header |= {"poison": 253, "loop_timeout_ms": 2000}
    return frame(header | more, struct.pack("<4f", first, 2, -3, 4))


class Talk:
    """Sends every request to a driver. Its output must hold replies and nothing else."""

    def __init__(self, source, *requests):
        done = subprocess.run(
            [sys.executable, "-c", PRELUDE + textwrap.dedent(source)],
            input=b"".join(requests),
            capture_output=True,
            env=os.environ | {"PYTHONPATH": str(PYTHONPATH), "OPENBLAS_NUM_THREADS": "1"},
            timeout=120,
        )
        self.status, self.log = done.returncode, done.stderr.decode()
        self.replies, rest = [], done.stdout
        while rest:
            magic, header_size, payload_size = PREFIX.unpack_from(rest)
            assert magic == b"\0NNC"
            start = PREFIX.size + header_size
            header = json.loads(rest[PREFIX.size : start])
            self.replies.append(header | {"payload": rest[start : start + payload_size]})
            rest = rest[start + payload_size :]


def test_a_one_op_driver_passes_its_cases(run, tmp_path):
    script = tmp_path / "driver.py"
    script.write_text(
        PRELUDE
        + textwrap.dedent("""
        def prepare(model):
            if [operation.op for operation in model.main.operations] != ["ABS"]:
                raise Unsupported("only a single ABS")
            return lambda execution: [np.abs(execution.input(0))]

        serve_function(prepare, name="mine", concurrent=True)
        """)
    )
    command = f"exec:env PYTHONPATH='{PYTHONPATH}' '{sys.executable}' '{script}'"
    done = run("--op", "ABS", "--jobs", 1, "--driver", command)
    assert done.exit_status == 0, done.printed
    passed = {name.rsplit("/", 1)[1] for name in done.named("pass")}
    assert {"float16", "short_output", "second_run", "concurrent", "unknown_ranks"} <= passed


def test_prints_stay_off_the_protocol_and_outlive_a_crash():
    source = """
        import ctypes, os, sys
        def execute(execution):
            print("from Python")
            os.write(1, b"\\0NNC from a descriptor")
            assert sys.stdin.read() == ""
            if execution.input(0)[0] == 13:
                ctypes.CDLL(None).printf(b"from C, with no newline")
                os._exit(9)
            return [np.abs(execution.input(0))]
        serve_function(lambda model: execute, name="loud")
    """
    talk = Talk(source, hello(), PREPARE, execute(), execute(13))
    assert (talk.status, len(talk.replies)) == (9, 3)
    assert talk.replies[2]["payload"] == struct.pack("<2f", 1, 2)
    for text in ("from Python", "from a descriptor", "from C, with no newline"):
        assert text in talk.log


def test_exceptions_in_prepare_become_replies():
    source = """
        errors = [Unsupported("no kernel"), Refused("bad model"), KeyError("oops")]
        def prepare(model):
            raise errors.pop(0)
        serve_function(prepare, name="mine")
    """
    talk = Talk(source, hello(), PREPARE, PREPARE, PREPARE)
    assert [(reply["status"], reply["message"]) for reply in talk.replies[1:]] == [
        ("unsupported", "no kernel"),
        ("refused", "bad model"),
        ("refused", "KeyError: 'oops'"),
    ]
    assert talk.log.count("Traceback") == 1


def test_what_execute_returns_is_checked():
    source = """
        def too_late(x):
            raise Unsupported("too late")
        ways = [lambda x: [x.astype(float)], lambda x: x, lambda x: [x, x], too_late]
        ways += [lambda x: [x]] * 2
        serve_function(lambda model: lambda e: ways.pop(0)(e.input(0)), name="mine")
    """
    absent = execute(inputs=[{"absent": True}])
    talk = Talk(source, hello(), PREPARE, *[execute()] * 4, execute(capacity=7), absent)
    assert [(reply["status"], reply.get("message")) for reply in talk.replies[2:]] == [
        ("error", "TypeError: output 0 is float64, must be float32 for TENSOR_FLOAT32"),
        ("error", "TypeError: execute returned ndarray, must be a list of arrays"),
        ("error", "ValueError: execute returned 2 outputs, must be 1"),
        ("error", "too late"),
        ("insufficient", None),
        ("error", "input 0 is left out"),
    ]
    assert talk.replies[6]["outputs"] == [{"shape": [2]}]


def test_concurrent_executions_overlap_and_either_may_fail():
    source = """
        import threading
        both = threading.Barrier(2)
        def execute(execution):
            both.wait(60)
            if execution.input(0)[0] == 13:
                raise ValueError("unlucky")
            return [np.abs(execution.input(0))]
        serve_function(lambda model: execute, name="mine", concurrent=True)
    """
    first, second = ([{"shape": [2], "offset": offset, "size": 8}] for offset in (0, 8))
    requests = [execute(x, inputs=second, concurrent_inputs=first) for x in (1, 13)]
    good, bad = Talk(source, hello(), PREPARE, *requests).replies[2:]
    assert good["payload"] == struct.pack("<4f", 3, 4, 1, 2)
    assert good["concurrent_outputs"] == [{"shape": [2], "offset": 8, "size": 8}]
    assert bad["status"] == "error"
    assert "in the concurrent execution: unlucky" in bad["message"]


SUBCLASS = """
    class Ready(Prepared):
        def execute(self, execution):
            return []
        def release(self):
            print("released")
    class Mine(Driver):
        validates = True
        def __init__(self, options):
            self.version = options.choice("kernels", ["fast", "plain"], "plain")
            if options.flag("engine"):
                with needs_packages("some-engine"):
                    import an_engine_that_is_missing
        def prepare(self, model):
            return Ready()
    serve(Mine)
"""


def test_each_model_is_released_once():
    talk = Talk(SUBCLASS, hello(kernels="fast"), PREPARE, RELEASE, RELEASE, PREPARE, PREPARE)
    assert talk.replies[0].items() >= {"version": "fast", "validates": True}.items()
    assert (talk.status, talk.log.count("released")) == (0, 3)


def test_a_driver_that_cannot_start_says_why():
    talk = Talk(SUBCLASS, hello(kernel="fast"), hello(kernels="slow"), hello(engine="true"))
    unknown, wrong, missing = (reply["error"] for reply in talk.replies)
    assert unknown == "unknown option 'kernel'; this driver's options are: engine, kernels"
    assert wrong == "option 'kernels' is 'slow', must be one of: fast, plain"
    assert missing.endswith("-m pip install some-engine")


@pytest.mark.parametrize(
    ("requests", "complaint"),
    [
        ([b"this is not a request at all"], "the input is not a request"),
        ([hello()[:-1]], "ended in the middle"),
        ([hello(), PREPARE, RELEASE, execute()], "no model ready"),
    ],
)
def test_a_broken_request_ends_the_driver(requests, complaint):
    talk = Talk(SUBCLASS, *requests)
    assert talk.status == 2
    assert complaint in talk.log


@pytest.mark.parametrize("text", ["0", "9", "1.5", ""])
def test_an_integer_option_has_a_range(text):
    with pytest.raises(StartError, match="must be an integer from 1 to 8"):
        Options({"threads": text}).integer("threads", 1, minimum=1, maximum=8)


def test_a_model_is_decoded():
    constant = {"lifetime": "constant", "offset": 0, "size": 4}
    operands = [
        constant | {"type": "TENSOR_BOOL8", "shape": [2, 2]},
        constant | {"type": "INT32"},
        {"type": "TENSOR_QUANT8_ASYMM", "lifetime": "input", "shape": [0, 3], "scale": 0.1},
        {"type": "TENSOR_FLOAT16", "lifetime": "temporary"},
        {"type": "SUBGRAPH", "lifetime": "subgraph", "data": [1]},
    ]
    model = read_model({"graphs": [ABS | {"operands": operands}]}, bytes([0, 2, 0, 0]))
    flags, scalar, codes, unranked, subgraph = model.main.operands
    assert flags.data.view(np.uint8).tolist() == [[0, 1], [0, 0]]
    assert (scalar.shape, scalar.data.shape, scalar.data.item()) == ((), (), 512)
    assert (codes.shape, codes.dtype, codes.scale) == ((None, 3), np.uint8, float(np.float32(0.1)))
    assert (unranked.shape, subgraph.graph) == (None, 1)


def operation(name, *inputs):
    """A tuple is the shape of a fed tensor, and anything else a constant."""

    def operand(item):
        if isinstance(item, tuple):
            return Operand("TENSOR_FLOAT32", "input", item)
        kind = {bool: "BOOL", int: "INT32", list: "TENSOR_INT32"}[type(item)]
        return Operand(kind, "constant", np.shape(item), data=np.array(item))

    step = Operation(name, tuple(range(len(inputs))), (0,))
    return OperationView(Graph(tuple(map(operand, inputs)), (step,), (), ()), step)


def test_convolutions_with_as_many_inputs_are_told_apart():
    tensors = [(1, 4, 7, 10), (8, 2, 3, 4), (8,)]
    same = read_convolution(operation("CONV_2D", *tensors, 1, 2, 1, 0, True, 2, 3))
    assert (same.padding, same.nchw) == ("same", True)
    assert (same.height, same.width) == (WindowAxis(2, 1, 3, 1, 2), WindowAxis(3, 2, 2, 1, 2))
    given = read_convolution(operation("CONV_2D", *tensors, 1, 2, 1, 0, 4, 2, 3))
    assert (given.padding, given.nchw, given.activation.name) == ("explicit", False, "RELU6")
    assert (given.height, given.width) == (WindowAxis(2, 2, 1, 1, 0), WindowAxis(3, 4, 1, 1, 2))


def test_same_padding_can_lengthen_a_transposed_convolution():
    tensors = [(1, 2, 2, 1), (1, 1, 3, 1), (1,)]
    op = operation("TRANSPOSE_CONV_2D", *tensors, [1, 6, 4, 1], 1, 2, 3, 0, False)
    window = read_transposed_convolution(op)
    assert (window.height, window.width) == (WindowAxis(1, 3, 1, 0, -2), WindowAxis(3, 2, 1, 0, 1))


def test_what_is_only_known_at_run_time_is_unsupported():
    op = operation("CONV_2D", (1, None, 5, 1), (1, 2, 2, 1), (1,), 1, 1, 1, 0)
    assert read_convolution(op, resolve=False).padding == "same"
    with pytest.raises(Unsupported, match="input 0 has an unknown extent"):
        read_convolution(op)
    with pytest.raises(Unsupported, match="input 2 is not a constant"):
        op.input(2).as_ints()


def test_operations_that_no_output_needs_are_left_out():
    steps = (Operation("A", (0,), (1,)), Operation("B", (0,), (2,)), Operation("C", (1,), (3,)))
    graph = Graph((Operand("TENSOR_FLOAT32", "temporary", None),) * 4, steps, (0,), (3,))
    assert [op.name for op in needed_operations(graph)] == ["A", "C"]

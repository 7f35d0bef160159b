"""Drivers in C and Python get op sets, attributes and every type, and older ones never do."""

import json
import shlex
import textwrap

import pytest

from nnconform.element_types import OPERAND_TYPES
from support import BUILD, ROOT, add_case, nnconform, run_program, write_cases

INCLUDE = ROOT / "drivers/include"
FORMATS = ROOT / "tests/formats"
RESHAPE = ROOT / "examples/drivers/reshape.c"

# Answers every model with what it was sent.
REPORTER = r"""
#include <stdio.h>
#include "nnconform/plugin.h"

static nnc_status prepare(const nnc_model* model, void** prepared, nnc_message* message) {
  (void)prepared;
#if NNC_ABI_VERSION > 1
  const nnc_graph* graph = model->graphs;
  const nnc_operation* op = graph->operations;
  const nnc_details* details = nnc_details_of(model, graph, op);
  snprintf(message->text, sizeof message->text, "%s version=%d captures=%zu %s file=%d",
           model->op_set, details->version, details->capture_count,
           nnc_string_or(nnc_find_attribute(model, graph, op, "auto_pad"), "-"),
           model->onnx_file_size > 0 && *(const char*)model->onnx_file == 8);
#else
  snprintf(message->text, sizeof message->text, "sent %zu", model->graph_count);
#endif
  return NNC_UNSUPPORTED;
}
static nnc_status execute(void* prepared, const nnc_request* request, nnc_message* message) {
  (void)prepared, (void)request, (void)message;
  return NNC_ERROR;
}
static void release(void* prepared) { (void)prepared; }

const nnc_driver* nnc_driver_open(const nnc_option* options, size_t count, nnc_message* message) {
  /* Whatever lies after an older struct must not be read as its op sets. */
  static struct { nnc_driver driver; long after[4]; } held = {
      {.abi_version = NNC_ABI_VERSION, .name = "reporter", .version = "1", .feature_level = 8,
       .prepare = prepare, .execute = execute, .release = release}, {-1, -1, -1, -1}};
#ifdef ONNX
  static const char* const op_sets[] = {"onnx", NULL};
  held.driver.op_sets = op_sets;
  held.driver.onnx_file = 1;
#endif
  (void)options, (void)count, (void)message;
  return &held.driver;
}
"""


@pytest.fixture
def plugin(tmp_path):
    def build(text, include=INCLUDE, *flags):
        source, library = tmp_path / "plugin.c", tmp_path / "plugin.so"
        source.write_text(text)
        flags = ("-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", f"-I{include}", *flags)
        built = run_program("cc", *flags, source, "-o", library)
        assert built.returncode == 0, built.stderr
        return "--driver", library

    return build


def python_driver(folder, text):
    script = folder / "driver.py"
    script.write_text(textwrap.dedent(text))
    return "--driver", "exec:" + shlex.join([str(BUILD / "bin/nnconform-python"), str(script)])


def test_the_headers_type_codes_are_those_of_the_table(plugin):
    checks = (
        f'_Static_assert(NNC_{each.c_name} == {code}, "");'
        for code, each in enumerate(OPERAND_TYPES)
    )
    plugin("\n".join(['#include "nnconform/plugin.h"', *checks]))


@pytest.mark.parametrize(
    ("source", "include"),
    [(RESHAPE, INCLUDE), (FORMATS / "plugin-2/reshape.c", FORMATS / "plugin-2")],
    ids=["example", "frozen"],
)
def test_a_plugin_runs_an_onnx_op_on_int64(run, plugin, source, include):
    done = run(*plugin(source.read_text(), include), "--opset", "onnx", "--op", "Reshape")
    assert done.exit_status == 0, done.printed
    assert done.statuses["reshape-14/to_rank_zero/int64"] == "pass"


def test_a_plugin_reads_an_attribute(run, plugin, tmp_path):
    line = nnconform("export", "--opset=onnx", "--filter=reshape-14/real_zero/float32").stdout
    cases = write_cases(tmp_path, line.strip().replace('"float32"', '"int64"'))
    assert run(cases, *plugin(RESHAPE.read_text())).named("pass")
    misnamed = RESHAPE.read_text().replace('"allowzero"', '"allow"')
    assert run(cases, *plugin(misnamed)).named("fail")


@pytest.mark.parametrize(
    ("case", "seen"),
    [
        ("conv-11/same_lower/float32", "onnx version=11 captures=0 SAME_LOWER file=1"),
        ("if-13/takes_then/default", "onnx version=13 captures=1 - file=1"),
    ],
)
def test_a_plugin_gets_the_details_and_the_file(run, plugin, case, seen):
    done = run(*plugin(REPORTER, INCLUDE, "-DONNX"), "--opset", "onnx", "--filter", case)
    assert done.results[case]["message"] == seen


def test_the_released_source_works_with_this_header(run, plugin):
    done = run(*plugin((FORMATS / "plugin-1/relu.c").read_text()), "--op", "RELU")
    assert done.exit_status == 0, done.printed
    assert len(done.named("pass")) > 10


@pytest.mark.parametrize("include", [FORMATS / "plugin-1", INCLUDE], ids=["released", "current"])
def test_a_plugin_that_names_no_op_sets_gets_only_what_nnapi_can_say(
    run, plugin, tmp_path, include
):
    def vendor_case(name, operand="TENSOR_FLOAT32", **details):
        case = add_case(name, type=operand)
        case["graphs"][0]["operations"][0] |= {"op": "VENDOR_SUM", "inputs": [0, 1], **details}
        return case

    onnx = nnconform("export", "--opset=onnx", "--filter=add-14/broadcast/float32").stdout
    cases = write_cases(
        tmp_path,
        vendor_case("plain"),
        vendor_case("wide", "TENSOR_INT64"),
        vendor_case("attribute", attributes={"mode": 2}),
        vendor_case("version", version=2),
        json.loads(onnx) | {"name": "onnx"},
    )
    results = run(cases, *plugin(REPORTER, include)).results
    assert results.pop("plain")["message"].startswith(("sent 1", "nnapi version=0"))
    assert results.pop("onnx")["message"] == "the driver does not take ONNX models"
    assert ["names no op sets" in each["message"] for each in results.values()] == [True] * 3


def test_a_python_driver_runs_a_packs_op_with_attributes(run, tmp_path, monkeypatch):
    monkeypatch.setenv("NNCONFORM_OPS", str(BUILD / "test/probe_ops.so"))
    driver = python_driver(
        tmp_path,
        """
        from nnconform.driver import Unsupported, serve_function

        def prepare(model):
            graph = model.main
            operation, *others = graph.operations
            if others:
                raise Unsupported("only a single operation")
            assert operation.version in (1, 3)
            clamps = graph.attribute(operation, "mode", "wrap") == "clamp"
            offsets = graph.attribute(operation, "offsets")

            def execute(execution):
                fed = dict(zip(graph.inputs, execution.inputs))
                data, indices = (fed.get(i, graph.operands[i].data) for i in operation.inputs)
                wanted = [i + n for i, n in zip(indices.tolist(), offsets or [0] * indices.size)]
                size = len(data)
                return [data[[min(max(i, 0), size - 1) if clamps else i % size for i in wanted]]]

            return execute

        serve_function(prepare, name="picker")
        """,
    )
    done = run(*driver, "--op", "PROBE_PICK")
    assert done.exit_status == 0, done.printed
    assert done.statuses["probe_pick-3/clamped/int64"] == "pass"


def test_numpy_alone_serves_its_own_types(run, tmp_path):
    driver = python_driver(
        tmp_path,
        """
        import sys
        sys.modules["ml_dtypes"] = sys.modules["onnx"] = None
        from nnconform.driver import Unsupported, serve_function

        def prepare(model):
            graph = model.main
            source, result = (graph.operands[i] for i in (graph.inputs[0], graph.outputs[0]))
            if source.dtype != result.dtype:
                raise Unsupported("one type only")
            extents = graph.operands[graph.operations[0].inputs[1]].data
            return lambda execution: [execution.input(0).reshape(extents)]

        serve_function(prepare, name="plain", op_sets=["onnx"])
        """,
    )
    results = run(*driver, "--opset", "onnx:25", "--op", "Reshape", "--filter", "*/*r*/*").results
    assert results["reshape-25/to_rank_zero/int64"]["status"] == "pass"
    assert results["reshape-25/real_zero/float32"]["status"] == "pass"
    assert results["reshape-25/regroup/bfloat16"]["status"] == "unsupported"
    assert "ml_dtypes" in results["reshape-25/regroup/bfloat16"]["message"]

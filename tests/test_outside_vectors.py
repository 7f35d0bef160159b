"""Agreement with Android, on the outside data of docs/contributing/testing.md."""

import json
import os
from pathlib import Path

import pytest

from nnconform.generator.mistakes import Mistakes
from nnconform.generator.operation import load_operations
from no_skips import allowed_on_ci
from support import ROOT, nnconform

VECTORS = Path(os.environ.get("NNCONFORM_VECTORS", ""))

pytestmark = pytest.mark.skipif(
    not VECTORS.name, reason=allowed_on_ci("the outside vectors, as NNCONFORM_VECTORS is not set")
)


@pytest.mark.parametrize("folder", ["cts", "random", "verdicts"])
def test_every_case_passes(run, show_figure, folder):
    done = run(VECTORS / folder)
    show_figure(f"{folder}: {len(done.named('pass'))} of {len(done.statuses)} pass")
    assert [result for result in done.results.values() if result["status"] != "pass"] == []
    assert done.exit_status == 0


def test_what_android_lets_through_is_reported(validate, show_figure):
    path = VECTORS / "stricter.jsonl"
    results = validate(path).report["results"]
    flagged = [result for result in results if result["diagnostics"]]
    show_figure(f"stricter: {len(flagged)} of {len(results)} get an error or a warning")
    assert [result["name"] for result in results if not result["diagnostics"]] == []
    assert len(results) == len(path.read_bytes().splitlines())


def test_no_cts_vector_meets_an_unsettled_condition():
    """Such a vector would settle it. A file's own cases are not screened, but variations are."""
    exported = nnconform(
        "export", VECTORS / "cts", "--variations", "--filter", "*/second_run"
    ).stdout
    cases = [json.loads(line) for line in exported.splitlines()]
    assert len(cases) > 8000
    assert [case["name"] for case in cases if "rule" in case["x_nnconform"]] == []


def type_lists(slots, row, length):
    """The types of a list of that length, or None if the slots cannot make one."""
    extra = length - len(slots)
    if extra and not any(slot.spec.variadic for slot in slots):
        return None
    counts = [1 + extra * slot.spec.variadic for slot in slots]
    return tuple(
        slot.uses[row].type.c_name for slot, n in zip(slots, counts, strict=True) for _ in range(n)
    )


def test_the_type_signatures_are_androids(show_figure):
    android = json.loads((VECTORS.parent / "nnapi/signatures.json").read_text())
    loaded = load_operations(ROOT / "specs", Mistakes())
    operations = {op.spec.op: op for op in loaded if op.source.op_set.name == "nnapi"}
    assert {name: entry["code"] for name, entry in android.items()}.items() <= {
        name: op.spec.code for name, op in operations.items()
    }.items()
    differing = {}
    for name, entry in android.items():
        signature = operations[name].signature
        theirs = {(tuple(s["inputs"]), tuple(s["outputs"])) for s in entry["signatures"]}
        # Android lists a variadic op at one length only.
        inputs, outputs = map(len, min(theirs))
        ours = {
            (
                type_lists(form.inputs, row, inputs if entry["variadic"] else len(form.inputs)),
                type_lists(form.outputs, row, outputs if entry["variadic"] else len(form.outputs)),
            )
            for form in signature.forms
            for row in range(len(signature.rows))
        }
        if ours != theirs:
            differing[name] = " ".join(operations[name].spec.notes)
    show_figure(f"signatures: all but those of {', '.join(differing)} are Android's")
    assert set(differing) == {"DIV", "IF", "WHILE"}
    assert "quant8_signed" in differing["DIV"]
    assert "any type" in differing["IF"]
    assert "any type" in differing["WHILE"]

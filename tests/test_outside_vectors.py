"""Agreement with Android, on the outside data of docs/testing.md."""

import os
from pathlib import Path

import pytest

VECTORS = Path(os.environ.get("NNCONFORM_VECTORS", ""))

pytestmark = pytest.mark.skipif(not VECTORS.name, reason="NNCONFORM_VECTORS is not set")


@pytest.fixture
def report(capsys):
    def print_figure(text):
        with capsys.disabled():
            print(f"\n{text}")

    return print_figure


@pytest.mark.parametrize("folder", ["cts", "random", "verdicts"])
def test_every_case_passes(run, report, folder):
    done = run(VECTORS / folder)
    report(f"{folder}: {len(done.named('pass'))} of {len(done.statuses)} pass")
    assert [result for result in done.results.values() if result["status"] != "pass"] == []
    assert done.exit_status == 0


def test_what_android_lets_through_is_reported(validate, report):
    results = validate(VECTORS / "stricter.jsonl").report["results"]
    flagged = [result for result in results if result["diagnostics"]]
    report(f"stricter: {len(flagged)} of {len(results)} get an error or a warning")
    assert len(flagged) >= 0.95 * len(results)


def signatures_of(operation):
    return {
        (
            tuple(slot.uses[row].type.nnapi for slot in form.inputs),
            tuple(slot.uses[row].type.nnapi for slot in form.outputs),
        )
        for form in operation.signature.forms
        for row in range(len(operation.signature.rows))
    }

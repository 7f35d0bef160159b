"""For the tests of `nnconform import`."""

import json
import textwrap

from nnconform.importer.spec_file import cases_of

# Four lines, to which a test adds its example.
RELU = """\
x = Input("x", ("TENSOR_FLOAT32", [2]))
y = Output("y", ("TENSOR_FLOAT32", [2]))
model = Model().Operation("RELU", x).To(y)
values = {x: [-1, 2], y: [0, 2]}
"""


def write_spec(folder, *texts, name="t"):
    path = folder / f"{name}.mod.py"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("".join(map(textwrap.dedent, texts)))
    return path


def imported(folder, *texts):
    """The cases by name. It runs in this process, which is much faster than the command."""
    cases = [json.loads(json.dumps(case)) for case, _ in cases_of(write_spec(folder, *texts))]
    return {case["name"]: case for case in cases}


def column(case, key, graph=0):
    return [operand.get(key) for operand in case["graphs"][graph]["operands"]]

"""Result files for the tests of the reports."""

import json

from support import nnconform

NAME = '<script>alert(1)</script> ]]> "$(x)"'
AWKWARD_NAMES = [
    NAME,
    "</script><!-- <script> <img src=x onerror=alert(2)> {{data}} &amp;",
    "`a` `` | \\| *b* _c_ [d](e) @f #1 :smile: www.example.com\\",
    " two  spaces and 'é' 名 ",
    "__proto__",
]
LINK = "https://bugs.example/1?a=1&b=2"


def result(name, status="fail", **more):
    return {"name": name, "status": status} | more


def document(*results, driver="some", **more):
    return {"format": 1, "driver": {"name": driver, "version": "1"}, "results": results} | more


def gated_document(strict=False):
    """One result for each thing that a baseline can say."""
    entries = [
        {"line": 1, "text": "fail known", "status": "fail", "reason": "A <b>bug", "link": LINK},
        {"line": 2, "text": "crash a*", "status": "crash", "link": "javascript:alert(3)"},
        {"line": 3, "text": "fail gone", "status": "fail", "reason": "Renamed", "stale": True},
    ]
    return document(
        result("fine", "pass"),
        result("known", gate="expected", entry=0),
        result("new", gate="regression", message="wrong"),
        result("withdrawn", "unsupported", gate="regression"),
        result("fixed", "pass", gate="unexpected_pass", entry=0),
        result("milder", gate="changed", entry=1),
        result("shaky", "crash", gate="regression", flaky=True, attempts=["crash", "pass"]),
        gate={"baseline": "base.txt", "strict": strict, "entries": entries},
    )


def large_document(count):
    """Every tenth case fails, with a message and a heat map of its own."""
    types = ["float32", "relaxed", "float16", "quant8", "quant8_signed", "int32", "invalid"]
    results = []
    for i in range(count):
        op, kind = f"OP_{i % 103}", types[i % len(types)]
        name = f"{op.lower()}/computed/case={i}/{kind}"
        results.append(result(name, "unsupported" if i % 3 else "pass", op=op, type=kind))
        if i % 10 == 0:
            rows = [f"{i * row:032b}".replace("0", ".") for row in range(16)]
            heat = {"output": 0, "shape": [16, 32], "row_axes": 1, "rows": rows}
            operands = [{"name": f"operand_{k}", "value": f"{kind} [{i}, {k}]"} for k in range(8)]
            results[-1] |= {
                "status": "fail",
                "message": f"output 0: {i} elements differ",
                "rerun": f"nnconform run --op {op} --filter={name}",
                "detail": {
                    "operations": [{"op": op, "operands": operands}],
                    "maps": [heat | {"axes": [], "first": []}],
                },
            }
    return document(*results)


def write_documents(folder, *documents):
    paths = [folder / f"results{i}.json" for i in range(len(documents))]
    for path, each in zip(paths, documents, strict=True):
        path.write_text(json.dumps(each))
    return paths


def render(folder, option, *documents):
    path = folder / f"report.{option}"
    done = nnconform("report", *write_documents(folder, *documents), f"--{option}", path)
    assert (done.returncode, done.stderr) == (0, "")
    return path

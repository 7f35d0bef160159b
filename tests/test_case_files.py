"""A case file means the same however it was saved, and a bad one is refused with its place."""

import json

import pytest

from support import add_case, nnconform, write_cases

CASES = [add_case("première", a=(0.001, 3)), add_case("second")]
LINES = "".join(json.dumps(case, ensure_ascii=False) + "\n" for case in CASES)


def pretty(**options):
    return "\n".join(json.dumps(case, **options) for case in CASES)


SAVED = {
    "byte-order mark": LINES.encode("utf-8-sig"),
    "joined files": b"".join(line.encode("utf-8-sig") for line in LINES.splitlines()),
    "crlf": LINES.replace("\n", "\r\n").encode(),
    "cr": LINES.replace("\n", "\r").encode(),
    "utf-16le": ("\ufeff" + LINES.replace("\n", "\r\n")).encode("utf-16-le"),
    "utf-16be": ("\ufeff" + LINES).encode("utf-16-be"),
    "blank lines": ("\n \n" + LINES.replace("\n", " \n\n")).encode(),
    "no final newline": LINES.strip().encode(),
    "pretty": pretty(indent=2).encode(),
    "pretty, flush left": pretty(indent=0).encode(),
    "wrapped": LINES.replace(', "', ',\n  "').encode(),
    "array": json.dumps(CASES, indent=1).encode(),
    "numbers": LINES.replace("[0.001", "[1e-3")
    .replace("[2]", "[2.0]")
    .replace(": 1,", ": 1.0,")
    .encode(),
    "letter case": LINES.replace("ADD", "Add")
    .replace("INT32", "int32")
    .replace('"input"', '"INPUT"')
    .encode(),
    "prefix": LINES.replace('"ADD', '"ANEURALNETWORKS_ADD')
    .replace('"TENSOR', '"ANEURALNETWORKS_TENSOR')
    .encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_saved_another_way(tmp_path, way):
    path = tmp_path / "données de test.jsonl"
    path.write_bytes(SAVED[way])
    clean = nnconform("export", "-", input=LINES)
    done = nnconform("export", path)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout == clean.stdout
    assert [json.loads(line)["name"] for line in done.stdout.splitlines()] == ["première", "second"]


GOOD = json.dumps(add_case("bad"))


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (GOOD[:-30], "not JSON"),
        (GOOD[: GOOD.index("[") + 1], "not JSON"),
        (GOOD + "\0 and more", "NUL"),
        ("# a comment", "not JSON"),
        (GOOD.replace("[1, 2]", "[1, NaN]"), 'write "nan"'),
        (GOOD.replace("[1, 2]", '[1, "2"]'), 'data[1]: is "2", must be a number'),
        (GOOD.replace('"name"', '"name": "first", "name"'), "'name' is given twice"),
        (GOOD.replace('"shape": [2]', '"shape": [2.5]'), "must be a whole number"),
        (GOOD.replace('"format": 1', '"format": 2'), "a newer one is needed"),
        ('{"x_deep": ' + "[" * 100_000 + "]" * 100_000 + "}", "nested deeper than the limit"),
    ],
    ids=lambda value: value[-20:].replace("\0", ""),
)
def test_one_unreadable_case_costs_only_itself(run, tmp_path, line, cause):
    path = write_cases(tmp_path, add_case("before"), line, add_case("after"))
    done = run(path)
    assert done.exit_status == 2
    assert done.statuses == {"before": "pass", "after": "pass"}
    assert f"{path}:2: error: " in done.printed
    assert cause in done.printed


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "holds no case"),
        (b"\xef\xbb\xbf\r\n", "holds no case"),
        (b"[]", "holds no case"),
        (LINES.encode("utf-16-le"), "save it as UTF-8"),
        (LINES.encode("utf-16")[:-1], "ends inside a character"),
    ],
    ids=range(5),
)
def test_a_file_that_cannot_be_read_is_never_a_pass(tmp_path, content, cause):
    path = tmp_path / "cases.jsonl"
    path.write_bytes(content)
    done = nnconform("run", path)
    assert done.returncode == 2
    assert str(path) in done.stderr
    assert cause in done.stderr

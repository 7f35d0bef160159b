"""Promises about the project's own shape."""

import re

from support import ROOT, nnconform, run_program

# Where hand-written code may name an operation. The last two insert one into a case.
MAY_NAME_OPS = re.compile(
    r"_test\.cpp$|testing\.h$|(^|/)tests?/|^kernels/(fast/)?(nnapi|onnx)/|^drivers/engines/"
    r"|^(bench|examples)/|^python/nnconform/(engines|tflite)/"
    r"|^drivers/seeded/(fusing|graphs|reported|variants)/"
    r"|^suite/variations/structure\.cpp$|^python/nnconform/importer/variations/lifetimes\.py$"
)


def hand_written_code():
    listed = run_program("git", "ls-files", "*.c", "*.cpp", "*.h", "*.py", "*.j2", cwd=ROOT)
    return [name for name in listed.stdout.splitlines() if not name.startswith("generated/")]


def without_comments(text):
    return re.sub(r'//[^\n]*|/\*.*?\*/|# [^\n]*|""".*?"""', "", text, flags=re.DOTALL)


def test_no_operation_is_named_outside_its_own_files():
    op_name = re.compile(r"\b(" + "|".join(nnconform("list", "--ops").stdout.split()) + r")\b")
    names = [name for name in hand_written_code() if not MAY_NAME_OPS.search(name)]
    assert names
    found = {n: op_name.findall(without_comments((ROOT / n).read_text())) for n in names}
    assert {name: ops for name, ops in found.items() if ops} == {}


def test_generated_code_stays_small():
    size = sum(path.stat().st_size for path in (ROOT / "generated").rglob("*.*"))
    assert size < 45_000 * len(list(ROOT.glob("specs/*/*/*.yaml")))

"""An install has the headers that the manual shows, complete, and no others."""

import re

from support import ROOT

INCLUDE = re.compile(r'^\s*#\s*include "([^"]+)"', re.MULTILINE)


def test_every_installed_header_includes_only_installed_files(prefix):
    roots = [prefix / "include", prefix / "include/nnconform"]
    headers = list(roots[0].rglob("*.h"))
    assert len(headers) > 30
    missing = [
        (header, name)
        for header in headers
        for name in INCLUDE.findall(header.read_text())
        if not any((root / name).is_file() for root in roots)
    ]
    assert missing == []


def test_what_the_manual_and_generated_code_include_is_installed(prefix):
    sources = [
        *ROOT.glob("docs/*/*.md"),
        *ROOT.glob("python/nnconform/generator/templates/**/*.j2"),
    ]
    # A pack has no patterns.
    sources = [source for source in sources if source.name != "patterns.cpp.j2"]
    names = {name for source in sources for name in INCLUDE.findall(source.read_text())}
    wanted = {n for n in names if (ROOT / n).is_file() and not n.startswith("generated/")}
    assert "validator/validator.h" in wanted
    assert [name for name in wanted if not (prefix / "include/nnconform" / name).is_file()] == []


def test_the_insides_are_not_installed(prefix):
    insides = [
        "harness/runner",
        "harness/gtest/case_tests.h",
        "drivers",
        "kernels/nnapi",
        "kernels/onnx",
        "suite/cases",
        "model/testing.h",
    ]
    assert [name for name in insides if (prefix / "include/nnconform" / name).exists()] == []


def test_every_baseline_is_installed(prefix):
    def baselines(folder):
        return {path.relative_to(folder) for path in folder.glob("baselines/**/*.txt")}

    assert baselines(prefix / "share/nnconform") == baselines(ROOT) != set()

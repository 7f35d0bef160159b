"""What ci/setup installs, and the package asks for, exists for each Python that is promised."""

from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

from support import ROOT

PYTHONS = ["3.10", "3.11", "3.12", "3.13"]


def listed_for(python, path):
    lines = [line for line in path.read_text().splitlines() if line and not line.startswith("#")]
    requirements = map(Requirement, lines)
    environment = {"python_version": python}
    return [each for each in requirements if not each.marker or each.marker.evaluate(environment)]


def pythons_of(requirement):
    """Those that the pinned release is for. Unknown unless that is the one which is installed."""
    try:
        installed = metadata.distribution(requirement.name)
    except metadata.PackageNotFoundError:
        return None
    if str(requirement.specifier) != f"=={installed.version}":
        return None
    return SpecifierSet(installed.metadata.get("Requires-Python", ""))


@pytest.mark.parametrize("path", sorted(ROOT.glob("ci/requirements*.txt")), ids=lambda p: p.stem)
def test_each_python_gets_one_release_of_each_package(path):
    names = [sorted(each.name for each in listed_for(python, path)) for python in PYTHONS]
    assert names == [sorted(set().union(*names))] * len(PYTHONS)
    for python in PYTHONS:
        for requirement in listed_for(python, path):
            pythons = pythons_of(requirement)
            assert pythons is None or f"{python}.9" in pythons, f"{requirement} on {python}"


@pytest.mark.parametrize("python", PYTHONS)
def test_the_package_accepts_the_pinned_releases(python):
    project = pytest.importorskip("tomllib").loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = [line for extra in project["optional-dependencies"].values() for line in extra]
    pins = {
        each.name: str(each.specifier).lstrip(">=")
        for path in ROOT.glob("ci/requirements*.txt")
        for each in listed_for(python, path)
    }
    for wanted in map(Requirement, project["dependencies"] + extras):
        applies = not wanted.marker or wanted.marker.evaluate({"python_version": python})
        if applies and wanted.name != project["name"]:
            assert pins[wanted.name] in wanted.specifier, str(wanted)

"""The cache saves work, and never changes what comes out."""

import os
import shutil
from pathlib import Path

import pytest

from nnconform.generator import cache
from nnconform.generator.render import Renderer
from support import copy_package


@pytest.fixture
def compiled(project, monkeypatch):
    """Generates again, and gives the names of the specs that this compiled."""
    project.write("fragments/extra.yaml", "let: {twice: 2 * N}\n")
    project.edit("let:", "include: [extra]\nlet:")
    project.write("demo/other.yaml", project.text.replace("SCALE", "OTHER").replace("1000", "7"))
    project.generate()
    names, real = [], Renderer.operation

    def operation(self, file):
        names.append(file.path.stem)
        return real(self, file)

    def generate():
        names.clear()
        assert project.generate() == (0, "")
        result = list(names)
        assert project.generate("--check") == (0, "")
        return result

    monkeypatch.setattr(Renderer, "operation", operation)
    return generate


def rewrite_unseen(path, old, new):
    """Keeps the size and the times."""
    status = path.stat()
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))


def test_only_what_changed_is_compiled(project, compiled):
    assert compiled() == []
    rewrite_unseen(project.spec, "Multiplies", "Multiplied")
    assert compiled() == ["scale"]
    rewrite_unseen(project.root / "specs/fragments/extra.yaml", "2", "3")
    assert compiled() == ["other", "scale"]
    project.spec.parent.rename(project.root / "specs/moved")
    assert compiled() == ["other", "scale"]


def test_an_edited_or_deleted_output_is_restored(project, compiled):
    before = project.snapshot()
    rewrite_unseen(project.out / "tables/scale.cpp", "1000", "1001")
    (project.out / "all_tables.cpp").write_text("")
    assert project.generate("--check")[0] == 1
    assert compiled() == ["scale"]
    (project.out / "docs/other.md").unlink()
    assert compiled() == ["other"]
    assert project.snapshot() == before


def test_a_changed_generator_compiles_everything(project, compiled, monkeypatch):
    copy = copy_package(Path(cache.__file__).parent, project.root / "generator")
    monkeypatch.setattr(cache, "__file__", str(copy / "cache.py"))
    assert compiled() == []
    for name in ("checks.py", "templates/common.j2"):
        rewrite_unseen(copy / name, "function", "functiom")
        assert compiled() == ["other", "scale"]


def test_a_clash_with_an_unchanged_spec_is_found(project, compiled):
    project.edit("code: 1000", "code: 7")
    complaints = project.generate()[1]
    assert "scale.yaml:2:7: error: duplicate code 7" in complaints
    assert "other.yaml:2:7" in complaints


def test_a_damaged_or_unwritable_cache_costs_only_time(project, compiled):
    (file,) = (project.root / "cache").rglob("*.json")
    rewrite_unseen(file, "demo", "dome")
    assert compiled() == ["other", "scale"]
    shutil.rmtree(file.parent)
    file.parent.write_text("not a folder")
    assert compiled() == compiled() == ["other", "scale"]


def test_a_check_does_not_trust_the_cache(project, compiled):
    records = cache.load(project.out)
    wrong = (project.out / "tables/scale.cpp").read_text() + "wrong"
    (project.out / "tables/scale.cpp").write_text(wrong)
    for record in records.values():
        if "tables/scale.cpp" in record.digests:
            record.digests["tables/scale.cpp"] = cache.digest(wrong)
    cache.save(project.out, records)
    assert project.generate("--check")[0] == 1
    assert project.generate("--no-cache") == project.generate("--check") == (0, "")

"""The generator's pack mode, `new`, and the generator as an installed package."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from nnconform.generator.cli import main
from support import copy_package

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def pack(project):
    project.edit("op: SCALE\ncode: 1000", "op: ACME_SCALE\nvendor: ACME\ncode: 0x120001")
    project.spec.unlink()
    project.write("acme_scale.yaml", project.text)
    return project


@pytest.fixture
def new(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return lambda *arguments: (main(["new", *arguments]), capsys.readouterr().err)


def test_a_pack_has_an_entry_point_and_no_built_in_lists(pack):
    assert pack.generate("--pack") == (0, "")
    assert '"ACME", kTableList' in (pack.out / "pack.cpp").read_text()
    assert "| 0x120001 |" in (pack.out / "docs/README.md").read_text()
    assert list(pack.out.glob("all_*")) == []


def test_a_pack_uses_built_in_fragments_unless_it_has_its_own(pack):
    pack.write("acme_scale.yaml", pack.text.replace("1}}\n", "1}}\n  - use: nchw\n", 1))
    assert pack.generate("--pack") == (0, "")
    assert (
        '"nnconform/specs/fragments/nchw.yaml"' in (pack.out / "tables/acme_scale.cpp").read_text()
    )
    pack.write("fragments/nchw.yaml", "let: {own: 1}")
    assert pack.generate("--pack") == (0, "")
    arguments = (pack.out / "args/acme_scale.h").read_text()
    assert "Index own;" in arguments
    assert "nchw" not in arguments


@pytest.mark.parametrize(
    ("op", "vendor", "code", "cause"),
    [
        ("GELU", None, 0x120002, "1:5: error: GELU is in a pack, but has no vendor prefix"),
        ("GELU", "ACME", 0x120002, "1:5: error: GELU lacks its vendor prefix"),
        ("MAX_POOL_2D", "MAX", 0x120002, "1:5: error: MAX_POOL_2D clashes with a built-in"),
        ("ACME_GELU", "ACME", 200, "3:7: error: the code 200 has no vendor prefix"),
        ("ACME_Z", "ACME", 0x120001, "3:7: error: duplicate code"),
        ("ACME_SCALE", "ACME", 0x120002, "1:5: error: duplicate op ACME_SCALE"),
        ("ACME_SCA_LE", "ACME", 0x120002, "1:5: error: duplicate op ACME_SCA_LE"),
        ("ACME_Z", "ACME", 0x130002, "3:7: error: a pack's codes share their high bits"),
        ("ZETA_Z", "ZETA", 0x120002, "2:9: error: a pack has one vendor"),
    ],
)
def test_a_clash_or_a_missing_prefix_is_refused(pack, op, vendor, code, cause):
    head = f"op: {op}\nvendor: {vendor or 'null'}\ncode: {code}\n"
    pack.write(f"more/{op.lower()}.yaml", head + pack.text.split("\n", 3)[3])
    status, complaints = pack.generate("--pack")
    assert status == 2
    assert f"more/{op.lower()}.yaml:{cause}" in complaints
    assert not pack.out.exists()


def test_a_packs_spec_is_not_taken_for_a_built_in_one(pack):
    assert "only an op pack has a vendor" in pack.generate()[1]


def test_a_folders_name_cannot_become_code(pack):
    folder = pack.root / "specs" / os.fsdecode(b'a\nEVIL(); " --> \xff\\')
    folder.mkdir()
    (pack.root / "specs/acme_scale.yaml").rename(folder / "acme_scale.yaml")
    assert pack.generate("--pack") == (0, "")
    label = b"specs/a%0AEVIL%28%29%3B%20%22%20--%3E%20%FF%5C/acme_scale.yaml"
    texts = b"".join(filter(None, pack.snapshot().values()))
    assert texts.count(b"EVIL") == texts.count(label) > 0


def test_new_ops_share_a_vendor_and_take_the_next_code(new):
    assert new("acme_first") == new("ACME_SECOND", "--family", "more") == (0, "")
    first, second = (
        int(re.search(r"code: (\w+)", Path("specs", name).read_text())[1], 16)
        for name in ("acme_first.yaml", "more/acme_second.yaml")
    )
    assert (first & 0xFFFF, second - first) == (0, 1)
    assert "inline void acme_second(" in Path("kernels/more/acme_second.h").read_text()
    assert main(["--pack", "--specs", "specs", "--out", "out"]) == 0
    assert "name it like ACME_RMS_NORM" in new("RMS_NORM")[1]
    assert "already an operation ACME_SECOND" in new("ACME_SECOND")[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["GELU"], "name it like ACME_GELU"),
        (["CONV_2D"], "already a built-in operation"),
        (["../ACME_X"], "is not a name"),
        (["ACME_X", "--family", ".."], "is not a family"),
        (["ACME_X", "--vendor", "OTHER"], "name it like OTHER_ACME_X"),
    ],
)
def test_new_refuses(new, arguments, cause):
    status, complaints = new(*arguments)
    assert status == 2
    assert cause in complaints
    assert list(Path().iterdir()) == []


def test_new_never_overwrites(new):
    Path("kernels").mkdir()
    Path("kernels/acme_x.h").write_text("mine")
    assert new("ACME_X") == (
        2,
        "nnconform-gen: kernels/acme_x.h exists already; nothing was written\n",
    )
    assert Path("kernels/acme_x.h").read_text() == "mine"
    assert not Path("specs").exists()


def test_new_among_the_built_in_specs_needs_no_vendor(project, new, monkeypatch):
    monkeypatch.setattr(
        "nnconform.generator.starter.built_in_specs", lambda: project.root / "specs"
    )
    assert new("SHIFT", "--family", "demo") == (0, "")
    assert ".code = 1001," in project.generated("nnapi/tables/shift.cpp")
    assert Path("kernels/nnapi/demo/shift.h").exists()


def test_the_version_is_the_projects(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    version = re.search(r"project\(nnconform VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())
    assert capsys.readouterr().out == f"nnconform-gen {version[1]}\n"


def test_an_installed_generator_needs_no_checkout(tmp_path):
    package = copy_package(ROOT / "python/nnconform", tmp_path / "a/b/nnconform")
    shutil.copytree(ROOT / "specs", package / "generator/specs")
    environment = os.environ | {"PYTHONPATH": str(package.parent)}

    def generate(*arguments):
        command = [sys.executable, "-m", "nnconform.generator", "--no-cache", *arguments]
        return subprocess.run(
            command, env=environment, cwd=tmp_path, capture_output=True, text=True
        )

    assert "say where to write with --out" in generate().stderr
    done = generate("--pack", "--specs", ROOT / "examples/op_pack/specs", "--out", "out")
    assert "4 operations" in done.stdout, done.stderr

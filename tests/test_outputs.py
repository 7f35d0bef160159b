"""No output replaces a file that is not that kind of output, or one that the command reads."""

import json
import os
import subprocess

import pytest

from support import NNCONFORM, ROOT, add_case, nnconform, write_cases

SMALL_STRENGTH = ["strength", "--op", "ADD", "-j1", "cases/good.jsonl"]
REPORTS = ["--junit", "--html", "--markdown"]
WRITERS = [
    *((["run", "cases"], option) for option in ["--json", *REPORTS]),
    *((["merge", "saved.json"], option) for option in ["--json", *REPORTS]),
    *((["fuzz", "--op", "RELU", "--count", "1"], option) for option in ["--json", *REPORTS]),
    *((["report", "saved.json"], option) for option in REPORTS),
    (["validate", "cases"], "--json"),
    (SMALL_STRENGTH, "--json"),
]
each_writer = pytest.mark.parametrize(
    ("command", "option"), WRITERS, ids=[command[0] + option for command, option in WRITERS]
)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cases").mkdir()
    write_cases(tmp_path, add_case("good"), name="cases/good.jsonl")
    assert nnconform("run", "cases", "--json", "saved.json").returncode == 0
    return tmp_path


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def assert_refused(folder, *arguments, **options):
    before = contents(folder)
    done = nnconform(*arguments, **options)
    assert (done.returncode, done.stdout) == (2, "")
    assert "would be overwritten" in done.stderr
    assert len(done.stderr.splitlines()) == 1
    assert contents(folder) == before


@each_writer
def test_a_users_file_is_kept(folder, command, option):
    for content in [
        json.dumps(add_case("mine")).encode(),
        b'{"format": 1, "results": [], "mine": true}',
        b"\x7fELF\2\1\1\0",
        b"## nnconform on our board\n\nNotes.\n",
        b"<!doctype html>\n<title>nnconform</title>\n",
        b'<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="pytest" tests="1"/>\n',
    ]:
        (folder / "mine").write_bytes(content)
        assert_refused(folder, *command, option, "mine")


@each_writer
def test_an_empty_file_and_an_earlier_output_are_replaced(folder, command, option):
    out = folder / "out"
    out.touch()
    for _ in range(2):
        os.utime(out, (0, 0))
        assert nnconform(*command, option, out).stderr == ""
        assert out.stat().st_mtime > 0
        assert out.stat().st_size > 0


def test_one_kind_of_output_does_not_replace_another(folder):
    writers = [*WRITERS[:4], *WRITERS[-2:]]
    for number, (command, option) in enumerate(writers):
        nnconform(*command, option, f"out{number}")
        for other, its_option in writers[:number] + writers[number + 1 :]:
            assert_refused(folder, *other, its_option, f"out{number}")


def test_results_that_were_released_or_laid_out_again_are_replaced(folder):
    frozen = ROOT / "tests/formats/gate-1/results.json"
    saved = json.loads((folder / "saved.json").read_text())
    for text in [frozen.read_text(), json.dumps(dict(reversed(saved.items())))]:
        (folder / "out").write_text(text)
        assert nnconform("run", "cases", "--json", "out").returncode == 0


def test_the_results_of_several_runs_in_one_report_are_replaced():
    for option in REPORTS * 2:
        assert nnconform("report", "saved.json", "saved.json", option, option[2:]).returncode == 0


@pytest.mark.parametrize("name", ["saved.json", "link", "hard link", "here/saved.json"])
def test_an_input_of_the_same_kind_is_kept(folder, name):
    (folder / "link").symlink_to("saved.json")
    (folder / "hard link").hardlink_to(folder / "saved.json")
    (folder / "here").symlink_to(".")
    assert_refused(folder, "merge", "saved.json", "--json", name)


def test_a_shard_that_is_taken_for_the_output_is_kept(folder):
    for shard in (1, 2):
        nnconform("run", "cases", f"--shard={shard}/2", f"--json={shard}.json")
    assert_refused(folder, "merge", "--json", "1.json", "2.json")


def test_an_empty_input_is_kept(folder):
    (folder / "cases/empty.jsonl").touch()
    assert_refused(folder, "run", "cases", "--json", "cases/empty.jsonl")
    assert_refused(folder, "run", "cases", "--baseline=new", "--update-baseline", "--json=new")


@pytest.mark.parametrize("name", ["cases/good.jsonl", "/dev/stdin", "/dev/fd/0"])
def test_standard_input_is_kept(folder, name):
    with (folder / "cases/good.jsonl").open() as cases:
        assert_refused(folder, "run", "-", "--json", name, stdin=cases)


def test_a_path_through_proc_is_no_stream(folder):
    assert_refused(folder, "run", "--op=ADD", "--json", "/proc/self/cwd/cases/good.jsonl")


def test_two_outputs_do_not_share_a_file(folder):
    (folder / "link").symlink_to("new")
    assert_refused(folder, "run", "cases", "--json", "new", "--html", "link")
    assert_refused(folder, "run", "cases", "--json", "new", "--html", "new.partial")
    assert_refused(folder, "run", "cases", "--shrink", "--out", "new/found", "--json", "new")
    assert_refused(folder, "fuzz", "--count", "1", "--json", "nnconform-failures")


def test_a_link_to_a_new_file_stays_a_link(folder):
    (folder / "link").symlink_to("new")
    assert nnconform("run", "cases", "--json", "link").returncode == 0
    assert (folder / "link").is_symlink()
    assert json.loads((folder / "new").read_text())["summary"]["pass"] == 1


def test_a_journal_does_not_replace_a_users_file(folder):
    (folder / "out.json.partial").symlink_to("cases/good.jsonl")
    assert_refused(folder, "run", "--op=ADD", "--json", "out.json")


def test_devices_are_written_into():
    done = nnconform(
        "run", "cases", "--json=/dev/null", "--junit=/dev/stdout", "--markdown=/dev/stdout"
    )
    assert done.returncode == 0
    assert "<testsuites" in done.stdout
    assert "## nnconform" in done.stdout


def test_export_does_not_read_what_it_writes(folder):
    path = folder / "cases/good.jsonl"
    before = path.read_bytes()
    with path.open("a") as end:
        done = subprocess.run([NNCONFORM, "export", "cases"], stdout=end, timeout=60)
    assert done.returncode == 2
    assert path.read_bytes() == before


def test_an_edited_reproducer_is_kept(folder):
    path = write_cases(folder, add_case("wrong", expected=[9, 9]))
    for _ in range(2):
        nnconform("run", path, "--shrink", "--out", "found")
    (reproducer,) = (folder / "found").iterdir()
    original = reproducer.read_text()
    reproducer.write_text("edited")
    nnconform("run", path, "--shrink", "--out", "found")
    assert {file.read_text() for file in (folder / "found").iterdir()} == {"edited", original}


def test_an_option_without_its_value_does_not_take_the_next_word(folder):
    done = nnconform("run", "cases", "--json=", "saved.json")
    assert done.returncode == 2
    assert "the path is empty" in done.stderr
    path = write_cases(folder, add_case("", expected=[9, 9]))
    assert nnconform("run", path, "--filter=").returncode == 1

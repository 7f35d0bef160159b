"""The output folder is changed whole or not at all, and keeps what is not the generator's."""

import errno
import resource
import signal
from pathlib import Path

import pytest

SIGNAL_AT_SECOND_CALL = """
import os, pathlib
calls, method = [], pathlib.Path.{method}
def counted(*arguments):
    calls.append(1)
    if len(calls) == 2:
        os.kill(os.getpid(), {number})
    return method(*arguments)
pathlib.Path.{method} = counted
"""


@pytest.fixture
def before(project):
    """The output ahead of a change that adds, replaces and removes files."""
    project.write("demo/gone.yaml", project.text.replace("SCALE", "GONE").replace("1000", "7"))
    project.generate()
    snapshot = project.snapshot()
    project.spec.with_name("gone.yaml").unlink()
    project.write("demo/added.yaml", project.text.replace("SCALE", "ADDED").replace("1000", "8"))
    project.edit("each factor is", "every factor is")
    return snapshot


@pytest.mark.parametrize("method", ["write_bytes", "replace"])
@pytest.mark.parametrize("failing_call", [1, 9, 15])
def test_a_step_that_fails_is_undone(project, before, monkeypatch, method, failing_call):
    calls, real = [], getattr(Path, method)

    def refuse_once(*arguments):
        calls.append(arguments)
        if len(calls) == failing_call:
            raise OSError(errno.EROFS, "Read-only file system", str(arguments[0]))
        return real(*arguments)

    monkeypatch.setattr(Path, method, refuse_once)
    status, complaints = project.generate()
    assert status == 2
    assert f"{project.out}/" in complaints
    assert "Read-only file system" in complaints
    assert project.snapshot() == before
    assert project.generate("--check")[0] == 1


def test_a_full_disk_leaves_no_folder_behind(project):
    done = project.run(
        limits=[(resource.RLIMIT_FSIZE, 2000)], before="import sys; sys.dont_write_bytecode = True"
    )
    assert done.returncode == 2
    assert "tables/scale.cpp: File too large" in done.stderr
    assert not project.out.exists()


def test_a_full_standard_output_is_an_error(project):
    with Path("/dev/full").open("w") as full:
        assert project.run(stdout=full).returncode != 0


@pytest.mark.parametrize(
    ("method", "number"), [("write_bytes", signal.SIGINT), ("replace", signal.SIGTERM)]
)
def test_an_interrupt_waits_until_the_output_is_whole(project, before, method, number):
    # A shell's background jobs inherit an ignored SIGINT.
    script = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    script += SIGNAL_AT_SECOND_CALL.format(method=method, number=int(number))
    done = project.run(before=script)
    assert done.returncode != 0
    assert "Traceback" not in done.stderr
    assert project.generate("--check") == (0, "")
    assert list(project.out.rglob(".*")) == []


def test_the_next_run_mends_what_a_killed_one_left(project, before):
    project.run(before=SIGNAL_AT_SECOND_CALL.format(method="replace", number=9))
    assert list(project.out.rglob(".*"))
    assert project.generate("--check")[0] == 1
    assert project.generate() == project.generate("--check") == (0, "")
    assert list(project.out.rglob(".*")) == []


def test_a_deleted_specs_files_go_and_strangers_stay(project, before):
    strangers = {
        project.out / "docs/mine.md": b"written by a user",
        project.out / "tables/gone_backup.cpp": before["tables/gone.cpp"],
        project.out / "all_tables.cpp.orig": before["all_tables.cpp"],
    }
    for path, text in strangers.items():
        path.write_bytes(text)
    assert "tables/gone.cpp: its spec is gone" in project.generate("--check")[1]
    project.generate()
    assert [path.name for path in project.out.rglob("gone*")] == ["gone_backup.cpp"]
    assert {path: path.read_bytes() for path in strangers} == strangers


@pytest.mark.parametrize("name", ["README.md", "scale.md"])
def test_a_users_file_is_not_overwritten(project, name):
    (project.out / "docs").mkdir(parents=True)
    (project.out / "docs" / name).write_text("written by a user")
    status, complaints = project.generate()
    assert status == 2
    assert f"docs/{name}: nnconform-gen did not write this file" in complaints
    assert project.snapshot() == {"docs": False, f"docs/{name}": b"written by a user"}

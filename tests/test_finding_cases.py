"""No case file is passed over without a word, and none is run twice."""

import json
import random

import pytest

from support import add_case, nnconform, write_cases


@pytest.fixture
def suite(tmp_path):
    (tmp_path / "suite").mkdir()
    (tmp_path / "elsewhere").mkdir()
    write_cases(tmp_path, add_case("plain"), name="suite/plain.jsonl")
    return tmp_path / "suite"


def names(*paths):
    done = nnconform("list", *paths)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.split()


def test_links_are_followed_and_letter_case_does_not_matter(run, validate, suite, tmp_path):
    write_cases(tmp_path, add_case("linked", expected=[9, 9]), name="elsewhere/a.jsonl")
    (suite / "link").symlink_to("../elsewhere")
    write_cases(suite, add_case("upper"), name="B.JSONL")
    (suite / "C.Json").write_text(json.dumps(add_case("mixed")).replace("[{", "[\n{"))
    assert set(validate(suite).results) == {"plain", "linked", "upper", "mixed"}
    (tmp_path / "report.json").unlink()
    done = run(suite)
    assert (done.exit_status, done.named("fail"), len(done.named("pass"))) == (1, ["linked"], 3)


def test_a_file_that_is_reached_twice_runs_once_under_its_own_path(run, suite):
    (suite / "a.jsonl").symlink_to("plain.jsonl")
    (suite / "again").symlink_to(".")
    (suite / "sub").mkdir()
    (suite / "sub/up").symlink_to("..")
    assert names(suite, suite / "plain.jsonl", suite) == ["plain"]
    assert run(suite).results["plain"]["origin"] == f"{suite}/plain.jsonl:1"


@pytest.mark.parametrize("command", ["run", "validate", "list", "export"])
@pytest.mark.parametrize(("name", "target"), [("more", "gone"), ("a.jsonl", "gone"), ("o", "o")])
def test_a_link_that_leads_nowhere_is_an_error(suite, command, name, target):
    (suite / name).symlink_to(target)
    done = nnconform(command, suite)
    assert done.returncode == 2
    assert str(suite / name) in done.stderr


@pytest.mark.parametrize("command", ["run", "validate", "list", "export", "strength"])
def test_an_unknown_op_is_an_error_with_files_too(suite, command):
    done = nnconform(command, suite, "--op", "ADD,SUBB")
    assert done.returncode == 2
    assert "there is no operation 'SUBB'" in done.stderr


NOISE = random.Random(1).randbytes(1 << 20)
NOT_CASES = {
    "noise": NOISE,
    "program": b"\x7fELF\2\1\1\0" + NOISE,
    "image": b"\x89PNG\r\n\x1a\n" + NOISE,
    "document": b"%PDF-1.7\n1 0 obj\n<< >>\nstream\n" + NOISE,
    "opens with a brace": b"{" + NOISE,
    "opens with a bracket": b"[" + NOISE,
    "opens like UTF-16": b"\xff\xfe" + NOISE,
    "table": b"name,value\n" * 10_000,
}


@pytest.mark.parametrize("command", ["run", "validate"])
@pytest.mark.parametrize("kind", NOT_CASES)
def test_a_file_of_something_else_is_one_error(suite, command, kind):
    (suite / "a.jsonl").write_bytes(NOT_CASES[kind])
    done = nnconform(command, suite, "--verbose", errors="replace")
    assert done.returncode == 2
    assert (done.stdout + done.stderr).count(f"{suite}/a.jsonl") == 1
    assert "plain" in done.stdout

"""A secret that a driver is given is in nothing that nnconform prints or writes."""

import json
import os
import shlex
import sys

import pytest

from support import BUILD, ROOT, add_case, nnconform, run_program, write_cases

SECRET = "hunter2xyzzy"
REFERENCE = BUILD / "bin/nnconform-reference"
OUTPUTS = ["--json=out.json", "--junit=out.xml", "--html=out.html", "--markdown=out.md"]


@pytest.fixture(autouse=True)
def wrong(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_cases(tmp_path, add_case("wrong", expected=[9, 9]))


def driver_after(words):
    """The reference, after a command that does nothing with these words."""
    return f"exec:true {words}; exec {REFERENCE}"


def everything(done, folder):
    files = [path.read_text() for path in folder.glob("out.*")]
    return "\n".join([done.stdout, done.stderr, *files])


def rerun_in(folder):
    return json.loads((folder / "out.json").read_text())["results"][0]["rerun"]


@pytest.mark.parametrize(
    "words",
    [
        "TOKEN=@",
        "env AWS_SECRET_ACCESS_KEY=@ DB_PASS='a @' hfToken=\"b @\" PGPASSWORD=c\\ @",
        'env "API_KEY=a @"',
        "--token @ --api-key=@ --password 'a @' '--client-secret=a @'",
        "ssh board 'TOKEN=@ ./driver'",
        'ssh board "TOKEN=\\"a @\\" ./driver --auth \'a @\'"',
        "https://user:@%lab.example/x ssh://user:a/b%@%lab.example https://@%lab.example",
        "'https://lab.example/x?a=1&access_token=@&b=2'",
        "-H 'Authorization: Bearer @' -H \"X-Api-Key: @\"",
        '\'{"user": "me", "password": "@"}\'',
        "sshpass -p @ ssh; true sshpass -p@ ssh; true curl -s -u me:@",
        "ghp_0123456789@",
        "TOKEN='$@'",
    ],
)
def test_in_a_command(tmp_path, wrong, words):
    words = words.replace("@", SECRET).replace("%", "@")
    done = nnconform("run", wrong, "--driver", driver_after(words), *OUTPUTS)
    assert done.returncode == 1, done.stderr
    assert SECRET not in everything(done, tmp_path)
    assert str(REFERENCE) in rerun_in(tmp_path)


@pytest.mark.parametrize(
    "words",
    [
        "LD_LIBRARY_PATH=/opt/lib max_tokens=128 --tokenizer bpe --no-auth board",
        "ssh -p 2222 -o PasswordAuthentication=no --key ./id --token-file t ssh://me@board:22/x",
        'TOKEN="$TOKEN" PASSWORD=$(echo a b) docker -u 1000:1000 http://board:80/a@b',
    ],
)
def test_what_is_no_secret_stays(tmp_path, wrong, words):
    nnconform("run", wrong, "--driver", driver_after(words), *OUTPUTS)
    assert driver_after(words) in shlex.split(rerun_in(tmp_path))


def test_from_the_users_environment(tmp_path, wrong):
    environment = os.environ | {"LAB_TOKEN": SECRET}
    done = nnconform("run", wrong, "--driver", driver_after(SECRET), *OUTPUTS, env=environment)
    assert SECRET not in everything(done, tmp_path)
    assert "${LAB_TOKEN}" in rerun_in(tmp_path)


@pytest.fixture
def picky(tmp_path):
    """Options for a driver that starts only with the secrets, and prints them."""
    (tmp_path / "picky.py").write_text(
        "import os, subprocess, sys\n"
        "print('given', os.environ['TOKEN'], file=sys.stderr, flush=True)\n"
        f"if os.environ['TOKEN'] != {SECRET!r}: sys.exit(1)\n"
        f"os.execv({str(REFERENCE)!r}, ['reference'])\n"
    )
    return ["--driver", f"exec:TOKEN={SECRET} {BUILD}/bin/nnconform-python picky.py"]


@pytest.mark.parametrize("more", [[], ["--shrink"]])
def test_the_rerun_command_takes_it_from_the_environment(tmp_path, wrong, picky, more):
    done = nnconform("run", wrong, *picky, *more, *OUTPUTS)
    assert SECRET not in everything(done, tmp_path)
    again = run_program("sh", "-c", rerun_in(tmp_path), env=os.environ | {"TOKEN": SECRET})
    assert again.returncode == 1, again.stderr


def test_in_what_the_driver_prints(tmp_path, wrong):
    done = nnconform("run", wrong, "--driver", f"exec:TOKEN={SECRET}; echo bad $TOKEN >&2")
    assert "bad ${TOKEN}" in done.stderr
    assert SECRET not in done.stderr


@pytest.mark.parametrize(
    "command", [["run", "cases.jsonl"], ["fuzz", "--op=ADD", "--count=2", "--shrink-time=2"]]
)
def test_in_options(tmp_path, command):
    """This driver says what it was given, and crashes."""
    (tmp_path / "driver.py").write_text(
        f"import os, sys\nsys.path.insert(0, {str(ROOT / 'tests')!r})\n"
        "from raw_driver import PREFIX, frame\n"
        "hello = sys.stdin.buffer.read(PREFIX.unpack(sys.stdin.buffer.read(PREFIX.size))[1])\n"
        "open('hello', 'wb').write(hello)\n"
        "os.write(1, frame(dict(protocol=1, name='loud', version='1', feature_level=8)))\n"
        "sys.stdin.buffer.read(1)\nos.write(2, hello)\nos._exit(3)\n"
    )
    given = {"api_key": f"a {SECRET}", "url": f"https://me:{SECRET}@lab.example/$HOME", "n": "2"}
    options = [f"--driver-option={key}={value}" for key, value in given.items()]
    done = nnconform(
        *command, "-j1", f"--driver=exec:{sys.executable} driver.py", *options, *OUTPUTS
    )
    assert "lab.example" in done.stdout
    assert SECRET not in everything(done, tmp_path)
    (tmp_path / "hello").unlink()
    environment = os.environ | {"API_KEY": given["api_key"], "PASSWORD": SECRET}
    run_program("sh", "-c", rerun_in(tmp_path), env=environment)
    received = json.loads((tmp_path / "hello").read_text())["options"]
    assert {option["key"]: option["value"] for option in received} == given


def test_shards_with_a_token_each_are_one_run(wrong):
    for shard in (1, 2):
        driver = driver_after(f"TOKEN={SECRET}{shard}")
        nnconform("run", wrong, "--driver", driver, f"--shard={shard}/2", f"--json={shard}.json")
    done = nnconform("merge", "1.json", "2.json")
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.parametrize(("command", "outputs"), [("merge", OUTPUTS), ("report", OUTPUTS[1:])])
def test_in_results_that_were_stored_with_it(tmp_path, wrong, command, outputs):
    nnconform("run", wrong, "--driver", driver_after(f"TOKEN={SECRET}"), "--json=old.json")
    old = tmp_path / "old.json"
    old.write_text(old.read_text().replace("${TOKEN}", SECRET))
    done = nnconform(command, old, *outputs)
    assert "TOKEN=${TOKEN}" in (tmp_path / "out.md").read_text()
    assert SECRET not in everything(done, tmp_path)

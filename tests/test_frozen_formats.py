"""What was written for version 1 of the case format, the protocol and the C header still works."""

import json
import subprocess

from raw_driver import PREFIX, frame
from support import BUILD, ROOT, run_program

FORMATS = ROOT / "tests/formats"


def test_case_format_1(run):
    done = run(FORMATS / "case-1")
    assert (done.exit_status, len(done.named("pass"))) == (0, 13), done.printed


def test_protocol_1():
    lines = (FORMATS / "protocol-1/conversation.jsonl").read_text().splitlines()
    turns = [json.loads(line) for line in lines]
    requests = b"".join(
        frame(turn["request"], bytes.fromhex(turn.get("request_payload", ""))) for turn in turns
    )
    replies = subprocess.check_output([BUILD / "bin/nnconform-reference"], input=requests)
    for turn in turns:
        magic, header_size, payload_size = PREFIX.unpack_from(replies)
        header_end = PREFIX.size + header_size
        header = json.loads(replies[PREFIX.size : header_end])
        payload, replies = replies[header_end:][:payload_size], replies[header_end + payload_size :]
        assert magic == b"\0NNC"
        assert {key: header.get(key) for key in turn["reply"]} == turn["reply"]
        assert payload.hex() == turn.get("reply_payload", "")
    assert not replies


def test_plugin_header_1(run, tmp_path):
    folder, plugin = FORMATS / "plugin-1", tmp_path / "relu.so"
    built = run_program("cc", "-shared", "-fPIC", "-I", folder, folder / "relu.c", "-o", plugin)
    assert built.returncode == 0, built.stderr
    done = run("--driver", plugin, "--op", "RELU")
    assert done.exit_status == 0, done.printed
    assert len(done.named("pass")) > 10

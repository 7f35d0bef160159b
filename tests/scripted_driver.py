"""A float32 ADD driver that does what a script says, and logs each case that it is given.

A case is known by the length of its tensors. The script maps that to what happens at each attempt,
and the last of those goes on happening. Any other case goes as "*" says, or passes.
"""

import json
import os
import sys
import time
from pathlib import Path

from raw_driver import PREFIX, add, frame


def next_action(folder, length):
    log = folder / "driver.log"
    with log.open("a") as file:
        print(length, file=file)
    script = json.loads((folder / "script.json").read_text())
    actions = script.get(str(length), script.get("*", ["pass"]))
    return actions[min(log.read_text().split().count(str(length)), len(actions)) - 1]


def prepare(action, folder):
    while action == "wait" and not (folder / "go on").exists():
        time.sleep(0.02)
    if action == "crash":
        os.abort()
    if action == "hang":
        time.sleep(600)
    status = {"fail": "refused", "unsupported": "unsupported"}.get(action, "ready")
    return frame({"status": status, "message": "the script says so"})


def main(folder):
    while prefix := sys.stdin.buffer.read(PREFIX.size):
        _, header_size, payload_size = PREFIX.unpack(prefix)
        request = json.loads(sys.stdin.buffer.read(header_size))
        payload = sys.stdin.buffer.read(payload_size)
        if request["type"] == "hello":
            version = os.environ.get("SCRIPTED_VERSION", "1")
            reply = frame({"protocol": 1, "name": "script", "version": version, "feature_level": 8})
        elif request["type"] == "prepare":
            length = (request["graphs"][0]["operands"][0].get("shape") or [0])[0]
            reply = prepare(next_action(folder, length), folder)
        else:
            reply = add(request, payload, "none")
        sys.stdout.buffer.write(reply)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""A float32 ADD driver that speaks docs/reference/protocol.md with none of the project's code.

When the first element of its input is 13, it misbehaves as its argument says.
"""

import json
import os
import struct
import sys
import time

PREFIX = struct.Struct("<4sIQ")


def frame(header, payload=b""):
    text = json.dumps(header).encode()
    return PREFIX.pack(b"\0NNC", len(text), len(payload)) + text + payload


def add(request, payload, misbehaviour):
    a, b = (
        struct.unpack_from(f"<{item['size'] // 4}f", payload, item["offset"])
        for item in request["inputs"]
    )
    data = struct.pack(f"<{len(a)}f", *(x + y for x, y in zip(a, b, strict=True)))
    output = {"shape": request["inputs"][0]["shape"], "offset": 0, "size": len(data)}
    right = frame({"status": "done", "outputs": [output]}, data)
    if a[0] != 13:
        return right
    if misbehaviour == "exit_in_mid_frame":
        os.write(1, right[:-3])
        os._exit(0)
    while misbehaviour == "endless_log":
        os.write(2, b"log " * 16384)
    if misbehaviour == "stops_reading":
        os.write(1, right)
        time.sleep(600)
    if misbehaviour == "huge_message":
        return frame({"status": "error", "message": "no" * 2**20})
    return {
        "none": right,
        "print": b"debugging\n" + right,
        "binary_garbage": bytes(range(1, 200)),
        "bad_json": PREFIX.pack(b"\0NNC", 4, 0) + b"{oh!",
        "unknown_status": frame({"status": "splendid"}),
        "no_outputs": frame({"status": "done", "outputs": []}),
        "short_data": frame({"status": "done", "outputs": [output | {"size": 4}]}, data),
        "data_past_payload": frame({"status": "done", "outputs": [output | {"offset": 4}]}, data),
        "oversized": PREFIX.pack(b"\0NNC", 2, 2**50) + b"{}",
        "oversized_header": PREFIX.pack(b"\0NNC", 2**27, 0),
        "deep_header": PREFIX.pack(b"\0NNC", 2**16, 0) + b"[" * 2**16,
        "shared_bytes": frame({"status": "done", "outputs": [output] * 100}, data),
        "long_data": frame({"status": "done", "outputs": [output | {"size": 12}]}, data + bytes(4)),
        "huge_shape": frame({"status": "done", "outputs": [output | {"shape": [2**60] * 3}]}, data),
        "declines_late": frame({"status": "unsupported"}),
        "two_replies": right + right,
        "half_a_reply": right[:20],
    }[misbehaviour]


def main():
    while prefix := sys.stdin.buffer.read(PREFIX.size):
        _, header_size, payload_size = PREFIX.unpack(prefix)
        request = json.loads(sys.stdin.buffer.read(header_size))
        payload = sys.stdin.buffer.read(payload_size)
        if request["type"] == "hello":
            reply = frame({"protocol": 1, "name": "raw", "version": "1", "feature_level": 8})
        elif request["type"] == "prepare":
            reply = frame({"status": "ready"})
        else:
            reply = add(request, payload, sys.argv[1])
        sys.stdout.buffer.write(reply)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()

"""The framing of docs/reference/protocol.md, on descriptors that no engine can reach."""

import ctypes
import io
import json
import os
import struct
import sys
from contextlib import suppress
from typing import Any, TypeAlias

Header: TypeAlias = dict[str, Any]

_PREFIX = struct.Struct("<4sIQ")
_MAGIC = b"\0NNC"
_UNBUFFERED = 2  # _IONBF


class ProtocolError(Exception):
    """The other side does not keep to the protocol."""


def tensor_bytes(item: Header, payload: bytes) -> memoryview:
    start, end = item["offset"], item["offset"] + item["size"]
    if not 0 <= start <= end <= len(payload):
        raise ProtocolError(f"bytes {start} to {end} are outside a payload of {len(payload)}")
    return memoryview(payload)[start:end]


def _unbuffer_stdout() -> None:
    """What is printed then reaches its own case's result, even just before a crash."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True, write_through=True)
    # Not every C library has a symbol of this name.
    with suppress(OSError, TypeError, ValueError):
        libc = ctypes.CDLL(None)
        libc.setvbuf(ctypes.c_void_p.in_dll(libc, "stdout"), None, _UNBUFFERED, ctypes.c_size_t(0))


class Channel:
    """Takes over standard input and output. Prints, from C too, then go to standard error."""

    def __init__(self) -> None:
        self._requests = os.fdopen(os.dup(0), "rb")
        self._replies = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)
        nothing = os.open(os.devnull, os.O_RDONLY)
        os.dup2(nothing, 0)
        os.close(nothing)
        _unbuffer_stdout()

    def receive(self) -> tuple[Header, bytes] | None:
        """The next request, or None when the input has ended."""
        if not self._requests.peek(1):
            return None
        magic, header_size, payload_size = _PREFIX.unpack(self._read(_PREFIX.size))
        if magic != _MAGIC:
            raise ProtocolError("the input is not a request; start this with nnconform's --driver")
        try:
            header = json.loads(self._read(header_size))
        except ValueError as error:
            raise ProtocolError(f"a request's header is not JSON: {error}") from error
        if not isinstance(header, dict):
            raise ProtocolError("a request's header is not a JSON object")
        return header, self._read(payload_size)

    def send(self, header: Header, payload: bytes = b"") -> None:
        sys.stdout.flush()
        sys.stderr.flush()
        text = json.dumps(header, ensure_ascii=False).encode(errors="replace")
        self._replies.write(_PREFIX.pack(_MAGIC, len(text), len(payload)) + text)
        self._replies.write(payload)
        self._replies.flush()

    def _read(self, size: int) -> bytes:
        data = self._requests.read(size)
        if len(data) < size:
            raise ProtocolError("the input ended in the middle of a request")
        return data

"""Reads the file that its first argument names, for harness/model_files/tflite_reader.cpp.

The second argument is a JSON object with the values of open extents, by INPUT.AXIS.

Messages are framed as in the driver protocol. It sends any number of {"validate": MODEL}, each of
which is answered by {"errors": [{"rule", "message"}], "shapes": [of each output]}. Its last message
is {"model": MODEL, "notes": [...]}, {"invalid": CAUSE} or {"unreadable": CAUSE}.
"""

import json
import shlex
import sys
from pathlib import Path

from nnconform.driver.wire import Channel, Header, ProtocolError

from .errors import InvalidError, UnreadableError


def _read(path: Path, extents: dict[str, int], channel: Channel) -> tuple[Header, bytes]:
    try:
        from .file import read_file
        from .translate import translate
    except ImportError as error:
        command = shlex.join([sys.executable, "-m", "pip", "install", "ai-edge-litert"])
        raise UnreadableError(f"{error}. To read .tflite files, run: {command}") from error

    def validate(model: Header, payload: bytes) -> Header:
        channel.send({"validate": model}, payload)
        if answer := channel.receive():
            return answer[0]
        raise ProtocolError("the input ended before an answer")

    graph, notes = translate(read_file(path), extents, validate)
    model, payload = graph.serialize()
    return {"model": model, "notes": notes}, payload


def main() -> None:
    channel = Channel()
    try:
        channel.send(*_read(Path(sys.argv[1]), json.loads(sys.argv[2]), channel))
    except UnreadableError as error:
        channel.send({"unreadable": str(error)})
    except InvalidError as error:
        channel.send({"invalid": str(error)})


if __name__ == "__main__":
    main()

"""Some engines report their use over the network, unless told not to before they load."""

import os


def turn_telemetry_off() -> None:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("OPENVINO_TELEMETRY_OPTOUT", "1")

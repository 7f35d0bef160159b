"""Drivers for engines that read ONNX files. See docs/how-to/test-an-engine.md."""

from collections.abc import Callable
from typing import Any

from nnconform import driver

from .telemetry import turn_telemetry_off


def serve(open_backend: Callable[[], Any], name: str, packages: tuple[str, ...] = ()) -> None:
    """Runs a driver for what `open_backend` returns. It imports the engine, from `packages`."""

    def open_driver(options: driver.Options) -> driver.Driver:
        turn_telemetry_off()
        with driver.needs_packages("onnx"):
            from .api import BackendDriver
        if not packages:
            options.text("python", "")  # The runner has acted on it.
            return BackendDriver(options, open_backend(), name)
        with driver.needs_packages(*packages):
            backend = open_backend()
        return BackendDriver(options, backend, name)

    driver.serve(open_driver)

"""Serves the driver. LiteRT is imported at `hello`, which can report that it is missing."""

from nnconform.driver import Driver, Options, needs_packages, serve


def _open(options: Options) -> Driver:
    with needs_packages("ai-edge-litert"):
        from .runtime import LiteRtDriver
    return LiteRtDriver(options)


if __name__ == "__main__":
    serve(_open)

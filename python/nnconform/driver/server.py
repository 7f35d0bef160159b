"""The request loop."""

import faulthandler
import inspect
import sys
import traceback
from collections.abc import Callable, Sequence

from .errors import Refused, StartError, Unsupported
from .execute import answer
from .interface import Driver, Execute, Prepared
from .model import Model, read_model
from .options import Options
from .read_only import ReadOnlyData
from .wire import Channel, Header, ProtocolError

_PROTOCOL = 1


def _describe(error: Exception) -> str:
    """The message for a reply. An unplanned exception also leaves its traceback with the case."""
    if isinstance(error, ProtocolError):
        raise error
    if isinstance(error, Refused | StartError | Unsupported):
        return str(error)
    # In one write, since each wakes the runner.
    sys.stderr.write("".join(traceback.format_exception(error)))
    return f"{type(error).__name__}: {error}"


def _source_files() -> list[str]:
    """The imported modules beyond the standard library, by which a run tells builds apart."""
    files = (
        # Not by getattr, which would make a lazy module load.
        inspect.getattr_static(module, "__file__", None)
        for name, module in list(sys.modules.items())
        if name.partition(".")[0] not in sys.stdlib_module_names
    )
    return sorted({file for file in files if isinstance(file, str) and file.isprintable()})


def _is_second(header: Header) -> bool:
    return bool(header.get("second"))


class _Server:
    def __init__(self, open_driver: Callable[[Options], Driver]) -> None:
        self._open_driver = open_driver
        self._driver: Driver | None = None
        # By whether it is the second model.
        self._ready: dict[bool, tuple[Model, Prepared | Execute, ReadOnlyData]] = {}

    def reply(self, header: Header, payload: bytes) -> tuple[Header, bytes]:
        match header.get("type"):
            case "hello":
                return self._hello(header), b""
            case "prepare":
                return self._prepare(header, payload), b""
            case "execute":
                return self._execute(header, payload)
            case "release":
                return {"status": "released"} | self.release(_is_second(header)), b""
            case "lower":
                return self._lower(header, payload), b""
            case other:
                raise ProtocolError(f"'{other}' is not a request")

    def release(self, second: bool) -> Header:
        """The protocol has no reply for a failed release, so an exception ends the process."""
        ready = self._ready.pop(second, None)
        if ready is None:
            return {}
        _, prepared, read_only = ready
        if isinstance(prepared, Prepared):
            prepared.release()
        return read_only.report()

    def _hello(self, header: Header) -> Header:
        if header.get("protocol") != _PROTOCOL:
            return {"error": f"only version {_PROTOCOL} of the protocol is spoken here"}
        options = Options({item["key"]: item["value"] for item in header.get("options", [])})
        try:
            driver = self._open_driver(options)
            options.check_all_known()
        except Exception as error:
            return {"error": _describe(error)}
        self._driver = driver
        return {
            "protocol": _PROTOCOL,
            "name": driver.name,
            "version": driver.version,
            "feature_level": driver.feature_level,
            "validates": driver.validates,
            "strict": driver.strict,
            "releases": True,
            "concurrent": driver.concurrent,
            "opsets": list(driver.op_sets),
            "validated_opsets": list(driver.validated_op_sets),
            "onnx_file": driver.onnx_file,
            "declines_late": driver.declines_late,
            "two_models": driver.two_models,
            "lowered_opsets": list(driver.lowered_op_sets),
            "source_files": _source_files(),
        }

    def _prepare(self, header: Header, payload: bytes) -> Header:
        if self._driver is None:
            raise ProtocolError("'prepare' came before 'hello'")
        second = _is_second(header)
        if second and not self._driver.two_models:
            raise ProtocolError("'second' came for a driver that holds one model")
        self.release(second)
        try:
            model = read_model(header, payload)
            read_only = ReadOnlyData(model)
            self._ready[second] = model, self._driver.prepare(model), read_only
        except Unsupported as error:
            return {"status": "unsupported", "message": str(error)}
        except Exception as error:
            return {"status": "refused", "message": _describe(error)}
        return {"status": "ready"}

    def _lower(self, header: Header, payload: bytes) -> Header:
        if self._driver is None:
            raise ProtocolError("'lower' came before 'hello'")
        try:
            return {"text": self._driver.lower(read_model(header, payload))}
        except Exception as error:
            return {"text": f"nothing, since the adapter failed: {_describe(error)}"}

    def _execute(self, header: Header, payload: bytes) -> tuple[Header, bytes]:
        ready = self._ready.get(_is_second(header))
        if self._driver is None or ready is None:
            raise ProtocolError("'execute' came with no model ready")
        if "concurrent_inputs" in header and not self._driver.concurrent:
            raise ProtocolError("'concurrent_inputs' came for a driver that is not concurrent")
        model, prepared, read_only = ready
        execute = prepared.execute if isinstance(prepared, Prepared) else prepared
        try:
            reply, data = answer(execute, model.main, header, payload, read_only)
        except Exception as error:
            declined = isinstance(error, Unsupported) and self._driver.declines_late
            status = "unsupported" if declined else "error"
            reply, data = {"status": status, "message": _describe(error)}, b""
        return reply | read_only.report(), data


def serve(open_driver: Callable[[Options], Driver]) -> None:
    """Answers requests until the input ends. `open_driver` is often a subclass of Driver."""
    channel = Channel()
    faulthandler.enable()  # A crash in an engine then shows which call it was in.
    server = _Server(open_driver)
    try:
        while request := channel.receive():
            channel.send(*server.reply(*request))
    except ProtocolError as error:
        print(f"driver: {error}", file=sys.stderr)
        sys.exit(2)
    server.release(second=True)
    server.release(second=False)


def serve_function(
    prepare: Callable[[Model], Prepared | Execute],
    *,
    name: str,
    version: str = "0",
    feature_level: int = Driver.feature_level,
    concurrent: bool = False,
    op_sets: Sequence[str] = Driver.op_sets,
    two_models: bool = False,
) -> None:
    """Serves a driver that has no options and does not validate."""

    class FunctionDriver(Driver):
        def __init__(self, options: Options) -> None:
            self.name, self.version, self.op_sets = name, version, op_sets
            self.feature_level, self.concurrent = feature_level, concurrent
            self.two_models = two_models

        def prepare(self, model: Model) -> Prepared | Execute:
            return prepare(model)

    serve(FunctionDriver)

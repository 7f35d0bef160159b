"""What a driver implements."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from .elements import Array
from .errors import Refused
from .model import Model
from .options import Options


@dataclass(frozen=True)
class Execution:
    inputs: tuple[Array | None, ...]  # In the order of the main graph's. None if left out.
    capacities: tuple[int, ...]  # Of the output buffers, in bytes. `serve` checks them.
    poison: int  # The byte to fill output buffers with, for an engine that is given any.
    loop_timeout: float  # The seconds after which a WHILE loop must end with an exception.

    def input(self, position: int) -> Array:
        """An input that may not be left out."""
        value = self.inputs[position]
        if value is None:
            raise Refused(f"input {position} is left out")
        return value


# Returns the main graph's outputs, each with its operand's dtype.
Execute: TypeAlias = Callable[[Execution], Sequence[Array]]


class Prepared(ABC):
    """A model that is ready to run. One with nothing to release can be a plain function."""

    @abstractmethod
    def execute(self, execution: Execution) -> Sequence[Array]:
        """Returns the main graph's outputs. It may be called more than once."""

    def release(self) -> None:  # noqa: B027
        """Called once, after the last execution."""


class Driver(ABC):
    """docs/reference/protocol.md explains the attributes, read once the driver is made."""

    name: str = "python"
    version: str = "0"
    feature_level: int = 8
    validates: bool = False
    strict: bool = False
    concurrent: bool = False
    op_sets: Sequence[str] = ("nnapi",)
    validated_op_sets: Sequence[str] = ()
    onnx_file: bool = False
    declines_late: bool = False
    two_models: bool = False
    lowered_op_sets: Sequence[str] = ()

    def __init__(self, options: Options) -> None:  # noqa: B027
        """Reads the options and starts the engine, or raises StartError."""

    @abstractmethod
    def prepare(self, model: Model) -> Prepared | Execute:
        """Raises Unsupported if the engine cannot express the model, or Refused if invalid."""

    def lower(self, model: Model) -> str:
        """What the engine is given in place of a model of `lowered_op_sets`, as text for the
        report of a failure. It should not run the engine, which may have crashed on the model."""
        return ""

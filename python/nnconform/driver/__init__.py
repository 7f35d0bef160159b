"""Write an nnconform driver in Python. It needs only NumPy.

    def prepare(model: Model) -> Execute:
        if [operation.op for operation in model.main.operations] != ["ABS"]:
            raise Unsupported("only a single ABS")
        return lambda execution: [numpy.abs(execution.input(0))]

    serve_function(prepare, name="mine", version="1.0")

For options, flags or cleanup, subclass `Driver` and `Prepared`, and call `serve`.
"""

from .elements import DTYPES, Array
from .errors import Insufficient, Refused, StartError, Unsupported, needs_packages
from .interface import Driver, Execute, Execution, Prepared
from .model import ChannelQuant, Graph, Model, Operand, Operation, Shape
from .options import Options
from .server import serve, serve_function

__all__ = [
    "DTYPES",
    "Array",
    "ChannelQuant",
    "Driver",
    "Execute",
    "Execution",
    "Graph",
    "Insufficient",
    "Model",
    "Operand",
    "Operation",
    "Options",
    "Prepared",
    "Refused",
    "Shape",
    "StartError",
    "Unsupported",
    "needs_packages",
    "serve",
    "serve_function",
]

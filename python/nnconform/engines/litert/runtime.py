"""Runs translated models on LiteRT's interpreter."""

from functools import partial

import ai_edge_litert
import numpy as np
from ai_edge_litert.interpreter import Interpreter, OpResolverType

from nnconform.driver import Array, Driver, Model, Options, Prepared, Refused

from .flatbuffer import serialize
from .net import Net
from .prepared import PreparedModel, Run
from .text import model_text

_RESOLVERS = {
    "reference": OpResolverType.BUILTIN_REF,
    "optimized": OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
    "xnnpack": OpResolverType.BUILTIN,
}


class LiteRtDriver(Driver):
    name = "litert"
    version = ai_edge_litert.__version__
    two_models = True
    lowered_op_sets = ("nnapi",)

    def __init__(self, options: Options) -> None:
        self._kernels = options.choice("kernels", _RESOLVERS, "optimized")
        self._threads = options.integer("threads", 1, minimum=1, maximum=1024)

    def prepare(self, model: Model) -> Prepared:
        return PreparedModel(self._load, model)

    def lower(self, model: Model) -> str:
        return model_text(model)

    def _load(self, nets: list[Net]) -> Run:
        """Allocates an interpreter's tensors, for inputs of the shapes that they have."""
        if self._kernels == "xnnpack":
            # The delegate picks its operators by the shapes in the file, where a converter would
            # have put them. Here LiteRT's own inference does.
            plain = self._allocate(nets, "optimized")
            for position, net in enumerate(nets):
                for details in plain.get_tensor_details(position):
                    if details["index"] < len(net.tensors):
                        net.tensors[details["index"]].inferred_shape = details["shape"].tolist()
        return partial(_run, self._allocate(nets, self._kernels), nets[0])

    def _allocate(self, nets: list[Net], kernels: str) -> Interpreter:
        has_state = any(tensor.is_variable for net in nets for tensor in net.tensors)
        try:
            interpreter = Interpreter(
                model_content=serialize(nets),
                num_threads=self._threads,
                experimental_op_resolver_type=_RESOLVERS[kernels],
                # Only the order of the operators says that a state is read after its update.
                experimental_disable_delegate_clustering=has_state,
            )
            interpreter.allocate_tensors()
        except (RuntimeError, ValueError) as error:
            raise Refused(f"LiteRT: {error}") from error
        return interpreter


def _run(interpreter: Interpreter, main: Net, inputs: list[Array]) -> list[Array]:
    for tensor, value in zip(main.inputs, inputs, strict=True):
        if value.size:  # `set_tensor` and `get_tensor` refuse an empty tensor's null buffer.
            interpreter.set_tensor(tensor.index, value)
    try:
        interpreter.invoke()
    except RuntimeError as error:
        raise Refused(f"LiteRT: {error}") from error
    return [
        interpreter.get_tensor(output["index"])
        if output["shape"].all()
        else np.empty(output["shape"], output["dtype"])
        for output in interpreter.get_output_details()
    ]

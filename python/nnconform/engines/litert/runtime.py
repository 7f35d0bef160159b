"""Runs translated models on LiteRT's interpreter."""

from dataclasses import replace

import ai_edge_litert
import numpy as np
from ai_edge_litert.interpreter import Interpreter, OpResolverType

from nnconform.driver import Array, Driver, Execution, Model, Options, Prepared, Refused

from .flatbuffer import serialize
from .net import Net
from .translate import translate

_RESOLVERS = {
    "reference": OpResolverType.BUILTIN_REF,
    "optimized": OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES,
    "xnnpack": OpResolverType.BUILTIN,
}


class LiteRtDriver(Driver):
    name = "litert"
    version = ai_edge_litert.__version__

    def __init__(self, options: Options) -> None:
        self._kernels = options.choice("kernels", _RESOLVERS, "optimized")
        self._threads = options.integer("threads", 1, minimum=1, maximum=1024)

    def prepare(self, model: Model) -> Prepared:
        return _PreparedModel(self, model)

    def load(self, nets: list[Net]) -> Interpreter:
        """An interpreter with its tensors allocated, for inputs of the shapes that they have."""
        if self._kernels == "xnnpack":
            # The delegate picks its operators by the shapes in the file, where a converter would
            # have put them. Here LiteRT's own inference does.
            plain = self._allocate(nets, "optimized")
            for position, net in enumerate(nets):
                for details in plain.get_tensor_details(position):
                    if details["index"] < len(net.tensors):
                        net.tensors[details["index"]].inferred_shape = details["shape"].tolist()
        return self._allocate(nets, self._kernels)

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


def _as_executed(model: Model, execution: Execution) -> Model:
    """The model with the shapes of this execution's inputs, and without those left out."""
    graph = model.main
    operands = list(graph.operands)
    for index, value in zip(graph.inputs, execution.inputs, strict=True):
        if value is None:
            operands[index] = replace(operands[index], lifetime="omitted")
        else:
            operands[index] = replace(operands[index], shape=value.shape)
    inputs = tuple(index for index in graph.inputs if operands[index].lifetime == "input")
    main = replace(graph, operands=tuple(operands), inputs=inputs)
    return replace(model, graphs=(main, *model.graphs[1:]))


class _PreparedModel(Prepared):
    """Loaded at once if the inputs' shapes are known, and again whenever they are others."""

    def __init__(self, driver: LiteRtDriver, model: Model) -> None:
        self._driver = driver
        self._model = model
        self._nets = translate(model)
        self._shapes = [model.main.operands[index].shape for index in model.main.inputs]
        known = all(shape is not None and None not in shape for shape in self._shapes)
        self._interpreter = driver.load(self._nets) if known else None

    def execute(self, execution: Execution) -> list[Array]:
        shapes = [None if value is None else value.shape for value in execution.inputs]
        if self._interpreter is None or shapes != self._shapes:
            nets = translate(_as_executed(self._model, execution))
            self._interpreter = self._driver.load(nets)
            self._nets, self._shapes = nets, list(shapes)
        interpreter, main = self._interpreter, self._nets[0]
        values = [value for value in execution.inputs if value is not None]
        for tensor, value in zip(main.inputs, values, strict=True):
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

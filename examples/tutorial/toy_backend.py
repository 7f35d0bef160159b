import onnx
import toy_engine


class Prepared:
    def __init__(self, model: onnx.ModelProto) -> None:
        self.session = toy_engine.Session(model.SerializeToString())
        self.names = [value.name for value in model.graph.input]

    def run(self, inputs: list) -> list:
        return self.session.infer(dict(zip(self.names, inputs, strict=True)))


def prepare(model: onnx.ModelProto, device: str) -> Prepared:
    try:
        return Prepared(model)
    except toy_engine.NotSupportedError as error:
        raise NotImplementedError(error) from error

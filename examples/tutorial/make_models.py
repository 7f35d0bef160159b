"""Writes the small models that the manual checks into the current folder."""

import numpy as np
import onnx
import onnx.parser

CLASSIFIER = """
<ir_version: 8, opset_import: ["": 17]>
classifier (float[batch, 64] features) => (float[batch, 10] probabilities) {
  hidden = Gemm(features, w1, b1)
  active = Relu(hidden)
  logits = Gemm<beta = 0.5>(active, w2, b2)
  probabilities = Softmax(logits)
}"""


def save(path: str, **shapes: list[int]) -> None:
    model = onnx.parser.parse_model(CLASSIFIER)
    random = np.random.default_rng(0)
    for name, shape in shapes.items():
        weights = random.normal(0, 0.2, shape).astype(np.float32)
        model.graph.initializer.append(onnx.numpy_helper.from_array(weights, name))
    onnx.save(model, path)


save("model.onnx", w1=[64, 32], b1=[32], w2=[32, 10], b2=[10])
save("broken.onnx", w1=[64, 32], b1=[32], w2=[30, 10], b2=[10])
np.save("features.npy", np.random.default_rng(1).normal(size=[4, 64]).astype(np.float32))

"""Runs a model on a peer: model_peer.py PEER MODEL INPUTS.npz [REPETITIONS OUTPUT]

With no REPETITIONS, it only loads the model and runs it once, with the peer's defaults. Otherwise
it runs on one thread, prints the CPU seconds of each run as that ends, and writes the bytes of the
first output to the file OUTPUT.
"""

import sys
import time
from pathlib import Path
from typing import Any

import numpy as np


def _open(peer: str, model: str, one_thread: bool) -> Any:
    if peer == "onnx.reference":
        from onnx.reference import ReferenceEvaluator

        return ReferenceEvaluator(model)
    import onnxruntime

    options = onnxruntime.SessionOptions()
    if one_thread:
        options.intra_op_num_threads = options.inter_op_num_threads = 1
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def main(peer: str, model: str, inputs: str, repetitions: str = "", output: str = "") -> None:
    feeds = dict(np.load(inputs))
    session = _open(peer, model, one_thread=bool(repetitions))
    if not repetitions:
        session.run(None, feeds)
        return
    for _ in range(int(repetitions)):
        start = time.process_time()
        outputs = session.run(None, feeds)
        print(time.process_time() - start, flush=True)
    Path(output).write_bytes(outputs[0].tobytes())


if __name__ == "__main__":
    main(*sys.argv[1:])

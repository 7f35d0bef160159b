# Written by `python -m bench.results onnx`.
processor: AMD EPYC, 2 cores
runs:
- op_set: onnx
  driver: onnxruntime
  options: []
  version: 1.32.0
  selection: ''
  counts: {pass: 50661, fail: 1110, crash: 80, timeout: 0, unsupported: 22671}
- op_set: onnx
  driver: onnxruntime
  options: []
  version: 1.32.0
  selection: --quick --shard 1/3
  counts: {pass: 3267, fail: 67, crash: 18, timeout: 0, unsupported: 607}
- op_set: onnx
  driver: openvino
  options: []
  version: 2026.5.1-23908-ab249a03430-releases/2026/5.1
  selection: --quick --shard 1/3
  counts: {pass: 3071, fail: 306, crash: 11, timeout: 0, unsupported: 571}
- op_set: onnx
  driver: opencv
  options: []
  version: 5.1.0
  selection: --quick --shard 1/3
  counts: {pass: 2892, fail: 363, crash: 10, timeout: 0, unsupported: 694}
- op_set: onnx
  driver: tract
  options: []
  version: 0.23.9
  selection: --quick --shard 1/3
  counts: {pass: 2591, fail: 227, crash: 75, timeout: 0, unsupported: 1066}

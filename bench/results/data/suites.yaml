# Written by `python -m bench.results suites`.
onnx: {ops: 193, cases: 74522, quick: 11941, computed: 47914, graph: 6800, breaks: 9893, examples: 9915}
nnapi: {ops: 106, cases: 33601, quick: 6849, computed: 14514, graph: 5294, breaks: 3757, examples: 10036}

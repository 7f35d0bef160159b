# Written by `python -m bench.results nnapi`.
processor: AMD EPYC, 2 cores
runs:
- op_set: nnapi
  driver: onnxruntime
  options: []
  version: 1.32.0
  selection: --quick
  counts: {pass: 5429, fail: 18, crash: 0, timeout: 0, unsupported: 1402}
- op_set: nnapi
  driver: litert
  options: []
  version: 2.4.1
  selection: --quick
  counts: {pass: 5081, fail: 70, crash: 13, timeout: 1, unsupported: 1684}
- op_set: nnapi
  driver: litert
  options: [kernels=reference]
  version: 2.4.1
  selection: --quick
  counts: {pass: 5047, fail: 105, crash: 13, timeout: 0, unsupported: 1684}
- op_set: nnapi
  driver: litert
  options: [kernels=xnnpack]
  version: 2.4.1
  selection: --quick
  counts: {pass: 5076, fail: 76, crash: 13, timeout: 0, unsupported: 1684}
- op_set: nnapi
  driver: onednn
  options: [isa=avx2]
  version: 3.13.4
  selection: --quick
  counts: {pass: 3928, fail: 66, crash: 0, timeout: 0, unsupported: 2855}
- op_set: nnapi
  driver: xnnpack
  options: []
  version: 2024-11
  selection: --quick
  counts: {pass: 2930, fail: 15, crash: 1, timeout: 0, unsupported: 3903}
- op_set: nnapi
  driver: armnn
  options: []
  version: '23.08'
  selection: --quick
  counts: {pass: 3738, fail: 99, crash: 3, timeout: 0, unsupported: 3009}

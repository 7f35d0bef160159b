# A frozen sample of spec format 1, which is the format of a spec that names none. Never edit it.
op: REPEAT
code: 1001
summary: Runs a graph on some tensors.
types: [{since: 4}]
inputs:
  - {name: body, subgraph: true}
  - {name: values, tensor: any, variadic: true, min_count: 1, view: bytes}
outputs:
  - {name: results, tensor: any, variadic: true, view: bytes, compare: tolerance}
examples:
  - name: once
    source: worked out from the formula
    inputs:
      body:
        operands:
          x: {tensor: float32, shape: [1, 2]}
          factors: {tensor: int32, data: [2]}
          mode: {scalar: int32, data: 0}
          bias: {tensor: float32, data: [0, 0]}
          y: {tensor: float32, shape: [1, 2]}
        operations: [{op: ROW_SCALE, inputs: [x, factors, mode, bias], outputs: [y]}]
        inputs: [x]
        outputs: [y]
      values: [{type: float32, data: [[1, 2]]}]
    outputs:
      results: [{type: float32, data: [[2, 4]]}]

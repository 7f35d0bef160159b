op: WHILE
code: 97
summary: Runs a body graph for as long as a condition graph gives true.
doc: >
  Both graphs take all the values. The body's outputs replace the first of them, all at once, and the
  results are the first of those. A value may change shape if the body leaves its extents open. A loop
  that outlasts the execution's loop timeout is refused with `execution.loop-timeout`.
discontinuous: true
types:
  - {since: 4}
inputs:
  - {name: condition, subgraph: true, doc: It is tested first.}
  - {name: body, subgraph: true}
  - {name: values, tensor: any, variadic: true, may_be_empty: true, view: bytes}
outputs:
  - {name: results, tensor: any, variadic: true, view: bytes}
rules:
  value-count:
    require: len(condition.inputs) == len(values) == len(body.inputs)
    says: each graph has one input for each value
    violate: {values.count: len(values) + 1}
    enforced: validation
  values-match:
    require: all(matches(a, b) for a, b in zip(values, condition.inputs) + zip(values, body.inputs))
    says: each graph's inputs have the types, quantization and shapes of the values
    violate: {values.shape: "values[-1].shape + [1]"}
    enforced: validation
  condition-gives-one-flag:
    require: >
      len(condition.outputs) == 1 and condition.outputs[0].type == 'bool'
      and condition.outputs[0].declared_shape == [1]
    says: the condition's one output is a boolean tensor declared with shape [1]
    violate: {condition.graph: body.graph}
    enforced: validation
  carried-count:
    require: len(results) <= len(body.outputs) <= len(body.inputs)
    says: the body has an output for each result, and no more outputs than inputs
    violate: {results.count: len(body.outputs) + 1}
    enforced: validation
  carried-match:
    require: all(matches(a, b) for a, b in zip(body.outputs, body.inputs))
    says: the body's outputs have the types, quantization and shapes of its inputs
    violate: {body.graph: condition.graph}
    enforced: validation
  results-match:
    require: all(matches(a, b) for a, b in zip(results, body.outputs))
    says: the results have the types, quantization and shapes of the body's outputs
    violate: {results.shape: "results[-1].shape + [1]"}
    enforced: validation
notes:
  - Values and results may have any type but SUBGRAPH, and be any in number, so there is no list of
    type signatures.
  - Android runs a loop with operands of unknown size itself, and never gives it to a driver. A driver
    may answer `unsupported` for one.
examples:
  - name: swaps_and_adds
    doc: >
      Three rounds of (a, b) = (b, a + b), which go wrong if the values are replaced one at a time. The
      count is carried but not returned, and the limit never changes.
    source: worked out from the formula
    inputs:
      condition:
        operands:
          a: &pair {tensor: float32, shape: [2]}
          b: *pair
          count: &counter {tensor: int32, shape: [1]}
          limit: *counter
          more: &flag {tensor: bool, shape: [1]}
        operations: [{op: LESS, inputs: [count, limit], outputs: [more]}]
        inputs: [a, b, count, limit]
        outputs: [more]
      body:
        operands:
          a: *pair
          b: *pair
          count: *counter
          limit: *counter
          zero: {tensor: float32, data: [0]}
          one: &one {tensor: int32, data: [1]}
          none: &none {scalar: int32, data: 0}
          next_a: *pair
          next_b: *pair
          next_count: *counter
        operations:
          - {op: ADD, inputs: [b, zero, none], outputs: [next_a]}
          - {op: ADD, inputs: [a, b, none], outputs: [next_b]}
          - {op: ADD, inputs: [count, one, none], outputs: [next_count]}
        inputs: [a, b, count, limit]
        outputs: [next_a, next_b, next_count]
      values:
        - {type: float32, data: [1, -0.5]}
        - {type: float32, data: [2, 0.75]}
        - {type: int32, data: [0]}
        - {type: int32, data: [3]}
    outputs:
      results: [{type: float32, data: [5, 1]}, {type: float32, data: [8, 1.25]}]
  - name: never_entered
    doc: The condition is false at the start, so the results are copies of the first values.
    source: worked out from the formula
    like: swaps_and_adds
    inputs:
      values:
        - {type: float32, data: [1, -0.5]}
        - {type: float32, data: [2, 0.75]}
        - {type: int32, data: [7]}
        - {type: int32, data: [7]}
    outputs:
      results: [{type: float32, data: [1, -0.5]}, {type: float32, data: [2, 0.75]}]
  - name: growing
    doc: Each of two rounds appends the negated list to itself.
    source: worked out from the formula
    inputs:
      condition:
        operands:
          items: &items {tensor: float32, shape: [0]}
          count: *counter
          limit: {tensor: int32, data: [2]}
          more: *flag
        operations: [{op: LESS, inputs: [count, limit], outputs: [more]}]
        inputs: [items, count]
        outputs: [more]
      body:
        operands:
          items: *items
          count: *counter
          one: *one
          none: *none
          axis: {scalar: int32, data: 0}
          negated: *items
          longer: *items
          next_count: *counter
        operations:
          - {op: NEG, inputs: [items], outputs: [negated]}
          - {op: CONCATENATION, inputs: [items, negated, axis], outputs: [longer]}
          - {op: ADD, inputs: [count, one, none], outputs: [next_count]}
        inputs: [items, count]
        outputs: [longer, next_count]
      values: [{type: float32, data: [1.5, -4]}, {type: int32, data: [0]}]
    outputs:
      results: [{type: float32, data: [1.5, -4, -1.5, 4, -1.5, 4, 1.5, -4]}]

op: Loop
versions: [1, 11, 13, 16, 19, 21, 23, 24, 25]
summary: Runs a body graph for a number of trips, or for as long as it asks to go on.
doc: >-
  The body takes the number of the round, a flag and the carried values. It gives the next flag, the next
  values, and then any that are collected. The results are the last carried values, and then each
  collected one with its rounds along a new first axis.
discontinuous: true
types:
  - {}
inputs:
  - {name: trips, tensor: int64, doc: The most rounds., optional: true}
  - {name: cond, tensor: bool, doc: "The first flag. Without it, no flag ends the loop.", optional: true}
  - {name: values, tensor: any, variadic: true, min_count: 0, view: bytes}
attributes:
  - {name: body, subgraph: true}
outputs:
  - {name: results, tensor: any, variadic: true, view: bytes}
let:
  counter_rank: len(body.inputs[0].declared_shape)
  flag_rank: len(body.inputs[1].declared_shape)
rules:
  one-trip-count:
    when: trips.present
    require: trips.size == 1
    says: the number of trips has one element
    violate: {trips.shape: [2]}
  one-condition:
    when: cond.present
    require: cond.size == 1
    says: the condition has one element
    violate: {cond.shape: [2]}
  argument-count:
    require: len(body.inputs) == 2 + len(values)
    says: the body has an input for the round, for the flag and for each value
    violate: {values.count: len(values) + 1}
  result-count:
    require: len(body.outputs) == 1 + len(results) and len(results) >= len(values)
    says: the body has an output for the flag and for each result, and each value has a result
    violate: {results.count: len(results) + 1}
  body-types:
    require: >-
      all(a.type_number == b.type_number for a, b in
          zip(body.inputs[2:], values) + zip(body.outputs[1:], values) + zip(body.outputs[1:], results))
      and body.inputs[0].type == 'int64' and body.inputs[1].type == 'bool' and body.outputs[0].type == 'bool'
    says: the body counts in int64, has boolean flags, and has the types of the values and the results
    violate: {body.graph: body.graph + 1}
    enforced: never
unsettled:
  ignored-flag:
    when: not cond.present and not trips.present
    says: what ends a loop that has neither a number of trips nor a condition
notes:
  - Without `cond` the standard ignores the body's flag, and engines end the loop by it. No example depends on that.
  - After no round, the standard gives a collected value no shape. It is the body's declared one, after a 0.
  - A value may have any type here, although each version lists the types of its day.
examples:
  - name: counted
    doc: Three rounds of (a, b) = (b, a + b), which go wrong if the values are replaced one at a time.
    source: worked out from the standard, and ONNX Runtime
    inputs:
      trips: 3
      cond: true
      values: [{type: float32, data: [1, -2]}, {type: float32, data: [0.5, 4]}]
    attributes:
      body: &fibonacci
        operands:
          round: &counter {tensor: int64, shape: []}
          flag: &flag {tensor: bool, shape: []}
          a: &pair {tensor: float32, shape: [2]}
          b: *pair
          same_flag: *flag
          old_b: *pair
          sum: *pair
          doubled_round: *counter
          other:
            graph:
              operands: {r: *pair, f: *pair, x: *pair, y: *pair, g: *pair, u: *pair, v: *pair, w: *pair}
              operations:
                - {op: Add, inputs: [r, f], outputs: [g]}
                - {op: Add, inputs: [x, y], outputs: [u]}
                - {op: Add, inputs: [x, x], outputs: [v]}
                - {op: Add, inputs: [y, y], outputs: [w]}
              inputs: [r, f, x, y]
              outputs: [g, u, v, w]
        operations:
          - {op: Identity, inputs: [flag], outputs: [same_flag]}
          - {op: Identity, inputs: [b], outputs: [old_b]}
          - {op: Add, inputs: [a, b], outputs: [sum]}
          - {op: Add, inputs: [round, round], outputs: [doubled_round]}
        inputs: [round, flag, a, b]
        outputs: [same_flag, old_b, sum, doubled_round]
    outputs:
      results:
        - {type: float32, data: [2, 6]}
        - {type: float32, data: [3.5, 8]}
        - {type: int64, declared: [-1], data: [0, 2, 4]}
  - name: without_condition
    source: worked out from the standard, and ONNX Runtime
    like: counted
    inputs: {cond: null}
  - name: no_round
    doc: The values pass through.
    source: worked out from the standard, and ONNX Runtime
    like: counted
    inputs: {cond: false}
    outputs:
      results:
        - {type: float32, data: [1, -2]}
        - {type: float32, data: [0.5, 4]}
        - {type: int64, declared: [-1], shape: [0]}
  - name: until_limit
    doc: It doubles a value while that is under a captured limit. The round that gives false still counts.
    source: worked out from the standard, and ONNX Runtime
    inputs:
      cond: true
      values: [{type: float32, data: 1.5}]
    captures: [{type: float32, data: 10}]
    attributes:
      body:
        operands:
          round: *counter
          flag: *flag
          x: &number {tensor: float32, shape: []}
          limit: *number
          more: *flag
          twice: *number
          old: *number
        operations:
          - {op: Add, inputs: [x, x], outputs: [twice]}
          - {op: Less, inputs: [twice, limit], outputs: [more]}
          - {op: Identity, inputs: [x], outputs: [old]}
        inputs: [round, flag, x, limit]
        outputs: [more, twice, old]
    outputs:
      results: [{type: float32, data: 12}, {type: float32, declared: [-1], data: [1.5, 3, 6]}]
  - name: trips_end_it_first
    source: worked out from the standard, and ONNX Runtime
    like: until_limit
    inputs: {trips: 2}
    outputs:
      results: [{type: float32, data: 6}, {type: float32, declared: [-1], data: [1.5, 3]}]
standard_names: {M: trips, v_initial: values}

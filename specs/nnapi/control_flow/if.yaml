op: IF
code: 96
summary: Runs one of two graphs, chosen by a condition.
doc: Only the chosen graph runs. Its outputs, shapes included, become the operation's.
discontinuous: true
types:
  - {since: 4}
inputs:
  - {name: condition, tensor: bool, may_be_empty: true, doc: Any value but 0 is true.}
  - {name: then_graph, subgraph: true}
  - {name: else_graph, subgraph: true}
  - {name: arguments, tensor: any, variadic: true, min_count: 0, may_be_empty: true, view: bytes}
outputs:
  - {name: results, tensor: any, variadic: true, view: bytes}
rules:
  condition-is-one-flag:
    require: condition.declared_shape == [1]
    says: the condition is declared with shape [1]
    violate: {condition.shape: [2]}
    enforced: validation
  argument-count:
    require: len(then_graph.inputs) == len(arguments) == len(else_graph.inputs)
    says: each graph has one input for each argument
    violate: {arguments.count: len(arguments) + 1}
    enforced: validation
  arguments-match:
    require: >
      all(matches(a, b) for a, b in
          zip(arguments, then_graph.inputs) + zip(arguments, else_graph.inputs))
    says: each graph's inputs have the types, quantization and shapes of the arguments
    violate: {arguments.shape: "arguments[-1].shape + [1]"}
    enforced: validation
  result-count:
    require: len(then_graph.outputs) == len(results) == len(else_graph.outputs)
    says: each graph has one output for each result
    violate: {results.count: len(results) + 1}
    enforced: validation
  results-match:
    require: >
      all(matches(a, b) for a, b in
          zip(results, then_graph.outputs) + zip(results, else_graph.outputs))
    says: each graph's outputs have the types, quantization and shapes of the results
    violate: {results.shape: "results[-1].shape + [1]"}
    enforced: validation
notes:
  - Arguments and results may have any type but SUBGRAPH, and be any in number, so there is no list
    of type signatures.
  - The documentation of IF sets no least number of arguments, but that of the C API wants every
    model to have an input. So this spec accepts an IF without arguments, and no example has one.
  - Android runs an IF with operands of unknown size itself, and never gives it to a driver. A driver
    may answer `unsupported` for one.
examples:
  - name: takes_then
    doc: The graphs differ in the order of their operands and of their results.
    source: worked out from the formula
    inputs:
      condition: [true]
      then_graph:
        operands: &sum_and_difference
          a: {tensor: float32, shape: [2, 3]}
          b: {tensor: float32, shape: [3]}
          none: {scalar: int32, data: 0}
          sum: {tensor: float32, shape: [2, 3]}
          difference: {tensor: float32, shape: [2, 3]}
        operations:
          - {op: ADD, inputs: [a, b, none], outputs: [sum]}
          - {op: SUB, inputs: [a, b, none], outputs: [difference]}
        inputs: [a, b]
        outputs: [sum, difference]
      else_graph:
        operands: *sum_and_difference
        operations:
          - {op: ADD, inputs: [a, b, none], outputs: [sum]}
          - {op: SUB, inputs: [b, a, none], outputs: [difference]}
        inputs: [a, b]
        outputs: [difference, sum]
      arguments:
        - {type: float32, data: [[1, -2, 3.5], [0.25, 5, -6]]}
        - {type: float32, data: [10, -0.5, 2]}
    outputs:
      results:
        - {type: float32, data: [[11, -2.5, 5.5], [10.25, 4.5, -4]]}
        - {type: float32, data: [[-9, -1.5, 1.5], [-9.75, 5.5, -8]]}
  - name: takes_else
    source: worked out from the formula
    like: takes_then
    inputs: {condition: [false]}
    outputs:
      results:
        - {type: float32, data: [[9, 1.5, -1.5], [9.75, -5.5, 8]]}
        - {type: float32, data: [[11, -2.5, 5.5], [10.25, 4.5, -4]]}
  - name: shape_from_the_branch
    doc: The graphs leave their output's extent open, and give it different ones.
    source: worked out from the formula
    inputs:
      condition: [false]
      then_graph:
        operands:
          x: {tensor: quant8, shape: [3], scale: 0.5, zero_point: 100}
          y: {tensor: quant8, shape: [0], scale: 0.5, zero_point: 100}
        operations: [{op: RELU, inputs: [x], outputs: [y]}]
        inputs: [x]
        outputs: [y]
      else_graph:
        operands:
          x: {tensor: quant8, shape: [3], scale: 0.5, zero_point: 100}
          tail: {tensor: quant8, data: [-7, 20], scale: 0.5, zero_point: 100}
          axis: {scalar: int32, data: 0}
          y: {tensor: quant8, shape: [0], scale: 0.5, zero_point: 100}
        operations: [{op: CONCATENATION, inputs: [x, tail, axis], outputs: [y]}]
        inputs: [x]
        outputs: [y]
      arguments: [{type: quant8, data: [-3, 1.5, 8]}]
    quantization:
      arguments: {scale: 0.5, zero_point: 100}
      results: {scale: 0.5, zero_point: 100}
    outputs:
      results: [{type: quant8, data: [-3, 1.5, 8, -7, 20]}]
  - name: nested
    doc: The chosen graph holds another IF, whose condition is a constant.
    source: worked out from the formula
    inputs:
      condition: [true]
      then_graph:
        operands:
          x: &pair {tensor: int32, shape: [2]}
          flag: {tensor: bool, data: [false]}
          plus:
            graph: &absolute
              operands: {x: *pair, y: *pair}
              operations: [{op: ABS, inputs: [x], outputs: [y]}]
              inputs: [x]
              outputs: [y]
          minus:
            graph:
              operands: {x: *pair, y: *pair}
              operations: [{op: NEG, inputs: [x], outputs: [y]}]
              inputs: [x]
              outputs: [y]
          y: *pair
        operations: [{op: IF, inputs: [flag, plus, minus, x], outputs: [y]}]
        inputs: [x]
        outputs: [y]
      else_graph: *absolute
      arguments: [{type: int32, data: [-4, 9]}]
    outputs:
      results: [{type: int32, data: [4, -9]}]

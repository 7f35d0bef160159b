op: If
versions: [1, 11, 13, 16, 19, 21, 23, 24, 25]
summary: Runs one of two graphs, chosen by a condition.
doc: Only the chosen graph runs. Its outputs, shapes included, become the operation's.
discontinuous: true
types:
  - {}
inputs:
  - {name: cond, tensor: bool}
attributes:
  - {name: then_branch, subgraph: true}
  - {name: else_branch, subgraph: true}
outputs:
  - {name: results, tensor: any, variadic: true, view: bytes}
rules:
  one-condition:
    require: cond.size == 1
    says: the condition has one element
    violate: {cond.shape: [2]}
  no-arguments:
    require: len(then_branch.inputs) == 0 == len(else_branch.inputs)
    says: a branch has no inputs but the values that it captures
    violate: {then_branch.graph: else_branch.graph + 1}
  result-count:
    require: len(then_branch.outputs) == len(results) == len(else_branch.outputs)
    says: each branch has one output for each result
    violate: {results.count: len(results) + 1}
  results-match:
    require: >
      all(matches(a, b) for a, b in
          zip(results, then_branch.outputs) + zip(results, else_branch.outputs))
    says: each branch's outputs have the types of the results, and shapes that they allow
    violate: {results.shape: "results[-1].shape + [1]"}
    # An engine need not hold a result to the shape that is declared for it.
    enforced: never
notes:
  - A result may have any type here, although each version lists the types of its day.
examples:
  - name: takes_then
    doc: Both branches capture a value of the main graph, and one holds another If.
    source: NumPy and ONNX Runtime
    inputs: {cond: true}
    captures: [{type: float32, data: [1, -2, 3.5]}]
    attributes:
      then_branch:
        operands:
          x: &three {tensor: float32, shape: [3]}
          ten: {tensor: float32, data: 10}
          sum: *three
        operations: [{op: Add, inputs: [x, ten], outputs: [sum]}]
        inputs: [x]
        outputs: [sum]
      else_branch:
        operands:
          x: *three
          twice: *three
          always: {tensor: bool, data: true}
          thrice:
            graph:
              operands: {a: *three, b: *three, sum: *three}
              operations: [{op: Add, inputs: [a, b], outputs: [sum]}]
              inputs: [a, b]
              outputs: [sum]
          four_times:
            graph:
              operands: {a: *three, b: *three, sum: *three}
              operations: [{op: Add, inputs: [b, b], outputs: [sum]}]
              inputs: [a, b]
              outputs: [sum]
          chosen: *three
        operations:
          - {op: Add, inputs: [x, x], outputs: [twice]}
          - op: If
            inputs: [always]
            captures: [x, twice]
            attributes: {then_branch: thrice, else_branch: four_times}
            outputs: [chosen]
        inputs: [x]
        outputs: [chosen]
    outputs:
      results: [{type: float32, data: [11, 8, 13.5]}]
  - name: takes_else
    source: NumPy and ONNX Runtime
    like: takes_then
    inputs: {cond: [false]}
    outputs:
      results: [{type: float32, data: [3, -6, 10.5]}]
  - name: open_extent
    doc: The branches leave the extent of their result open.
    source: NumPy and ONNX Runtime
    inputs: {cond: true}
    captures: [{type: float32, data: [1, -2]}]
    attributes:
      then_branch: &doubling
        operands: {x: {tensor: float32, shape: [2]}, y: {tensor: float32, shape: [-1]}}
        operations: [{op: Add, inputs: [x, x], outputs: [y]}]
        inputs: [x]
        outputs: [y]
      else_branch: *doubling
    outputs:
      results: [{type: float32, data: [2, -4]}]
  - name: shapes_differ
    doc: The result has the shape of the branch that ran.
    source: NumPy and ONNX Runtime
    since: 11
    inputs: {cond: false}
    captures: [{type: int64, data: [9007199254740993, 2, 3, 4]}]
    attributes:
      then_branch:
        operands:
          x: {tensor: int64, shape: [4]}
          shape: {tensor: int64, data: [1, 4]}
          row: {tensor: int64, shape: [1, 4]}
        operations: [{op: Reshape, inputs: [x, shape], outputs: [row]}]
        inputs: [x]
        outputs: [row]
      else_branch:
        operands:
          x: {tensor: int64, shape: [4]}
          shape: {tensor: int64, data: [2, 2]}
          square: {tensor: int64, shape: [2, 2]}
        operations: [{op: Reshape, inputs: [x, shape], outputs: [square]}]
        inputs: [x]
        outputs: [square]
    outputs:
      results: [{type: int64, declared: [-1, -1], data: [[9007199254740993, 2], [3, 4]]}]

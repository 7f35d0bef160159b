# The attribute of an ONNX op that gives the type of its `output`.
params: {name: dtype, default: 1}
attributes:
  - {name: $name, scalar: int64, doc: The number of the output's type., default: $default}
rules:
  stated-type:
    require: $name == output.type_number
    says: the output has the type that $name gives
    violate: {"$name": 0}
    # An engine need not hold a result to the type that is declared for it.
    enforced: never
sample:
  draw:
    ${name}.present: output.type_number != $default or flip()
    $name: output.type_number
harmless_faults:
  off_by_one.$name: No other number fits the output's type.

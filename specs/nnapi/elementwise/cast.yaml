op: CAST
code: 45
summary: Converts each element to the output's type.
doc: >-
  Scales and zero points play no part, so quant8 is a plain number from 0 to 255. A conversion to
  int32 or quant8 drops the fraction, and one to quant8 saturates.
discontinuous: true
types:
  - {T: [float32, float16, int32, quant8], Out: [float32, float16, int32, quant8], since: 3}
  - {T: bool, Out: bool, since: 4}
  - {T: quant8_signed, Out: quant8_signed, since: 4}
  - {T: quant8_symm, Out: quant8_symm, since: 4}
  - {T: quant16, Out: quant16, since: 4}
  - {T: quant16_symm, Out: quant16_symm, since: 4}
inputs:
  - {name: input, tensor: T, view: stored}
outputs:
  - {name: output, tensor: Out, shape: input.shape, view: stored, enforced: {shape: validation}}
let:
  truncates: output.type not in ['float32', 'float16']
rules:
  input-as-declared-as-output:
    when: len(output.declared_shape) > 0 and 0 not in output.declared_shape
    require: 0 not in input.declared_shape
    says: where the output declares every extent, an input of known rank does too
    violate: {input.shape: "replace(input.shape, 0, 0)"}
    enforced: never
  fits-int32:
    when: input.type in ['float32', 'float16'] and output.type == 'int32'
    require: all(-2147483648.0 <= x < 2147483648.0 for x in input)
    says: a float that becomes int32 is a number within the range of int32
    violate: {input: "replace(input, 0, 4294967296.0)"}
    enforced: never
skip_variations:
  quant8: It keeps the real values and changes the codes, and CAST reads the codes.
  quant8_signed: It keeps the real values and changes the codes, and CAST reads the codes.
unsettled:
  fraction:
    # A positive number that is nearer to the whole one below it becomes that one either way.
    when: >-
      truncates and input.type in ['float32', 'float16']
      and any(x - floor(x) >= 0.5 if x > 0 else x != floor(x) for x in input)
    says: whether a fraction is dropped or rounded
sample:
  draw:
    # Beyond both ends of quant8 and, where no type is narrow, beyond the whole numbers of float16.
    wide: input.roundoff < 0.0001 and output.type in ['float32', 'int32']
    reach: 1000000.3 if wide else 300.3
    reals: "[uniform(-reach, reach) for i in range(input.size)]"
    # Whole numbers, where a fraction would be unsettled.
    input: >-
      [(1.0 if x > 0 else 0.0) if input.type == 'bool' else 1.0 * round(x) if truncates else x
       for x in reals]
  special_values: [nan, infinity, zeros]
notes:
  - The documentation does not say how fractions and values out of range convert. In the CTS vectors
    quant8 saturates. They hold no fractions, which this spec drops as C and Android's reference do.
  - The documentation lists int32 to int32 among the additions of feature level 4. Android's
    validator accepts it at level 3, as this spec does.
  - The documentation allows an input with unknown extents beside a fully declared output. Android's
    validator refuses it.
examples:
  - name: whole_numbers
    doc: Every type holds these, whatever its scale and zero point.
    source: worked out from the formula
    inputs:
      input: [[0, 1, 7], [100, 128, 255]]
    outputs:
      output: [[0, 1, 7], [100, 128, 255]]
    types:
      - float32
      - float32-float16
      - float32-int32
      - row: float32-quant8
        quantization:
          output: {scale: 4, zero_point: 31}
        outputs: {output: {stored: [[0, 1, 7], [100, 128, 255]]}}
      - float16
      - float16-float16
      - float16-int32
      - row: float16-quant8
        quantization:
          output: {scale: 4, zero_point: 31}
        outputs: {output: {stored: [[0, 1, 7], [100, 128, 255]]}}
      - int32
      - int32-float16
      - int32-int32
      - row: int32-quant8
        quantization:
          output: {scale: 4, zero_point: 31}
        outputs: {output: {stored: [[0, 1, 7], [100, 128, 255]]}}
      - row: quant8
        quantization:
          input: {scale: 0.5, zero_point: 100}
        inputs: {input: {stored: [[0, 1, 7], [100, 128, 255]]}}
      - row: quant8-float16
        quantization:
          input: {scale: 0.5, zero_point: 100}
        inputs: {input: {stored: [[0, 1, 7], [100, 128, 255]]}}
      - row: quant8-int32
        quantization:
          input: {scale: 0.5, zero_point: 100}
        inputs: {input: {stored: [[0, 1, 7], [100, 128, 255]]}}
      - row: quant8-quant8
        quantization:
          input: {scale: 0.5, zero_point: 100}
          output: {scale: 4, zero_point: 31}
        inputs: {input: {stored: [[0, 1, 7], [100, 128, 255]]}}
        outputs: {output: {stored: [[0, 1, 7], [100, 128, 255]]}}
  - name: fractions
    doc: They are dropped, on both sides of zero.
    source: NumPy, from the formula
    inputs:
      input: [[[[[-2.75, -1.5, -0.75, 0.25]]]], [[[[0.75, 1.5, 2.5, 100.75]]]]]
    outputs:
      output: [[[[[-2, -1, 0, 0]]]], [[[[0, 1, 2, 100]]]]]
    types: [float32-int32, float16-int32]
  - name: undeclared_extent
    doc: Only a fully declared output is compared with the input at validation.
    source: worked out from the formula
    inputs:
      input: [[1.5, -2, 3]]
    outputs:
      output: {data: [[1.5, -2, 3]], declared: [0, 3]}
  - name: saturated
    doc: Values beyond 0 and 255 do not wrap round.
    source: NumPy, from the formula
    inputs:
      input: [-300, -1, 0, 255, 256, 1000]
    outputs:
      output: {stored: [0, 0, 0, 255, 255, 255]}
    types:
      - row: float32-quant8
        quantization:
          output: {scale: 4, zero_point: 31}
      - row: float16-quant8
        quantization:
          output: {scale: 4, zero_point: 31}
      - row: int32-quant8
        quantization:
          output: {scale: 4, zero_point: 31}
  - name: narrowed
    doc: Values that float16 has to round.
    source: NumPy, from the formula
    inputs:
      input: [0.1, -1.0007, 3.14159, 2049.5, -60001]
    outputs:
      output: [0.099975586, -1.0009766, 3.140625, 2050, -60000]
    types: [float32-float16]
  - name: large_integers
    doc: They stay exact as int32, and are rounded as float32.
    source: NumPy, from the formula
    inputs:
      input: [16777217, -2147483648, 2147483647, -5]
    outputs:
      output: [16777217, -2147483648, 2147483647, -5]
    types: [int32-int32, int32]
  - name: copied
    doc: The other types are only cast to themselves.
    source: worked out from the formula
    types:
      - row: bool
        inputs: {input: [true, false, true]}
        outputs: {output: [true, false, true]}
      - row: quant8_signed
        quantization:
          input: {scale: 0.5, zero_point: -20}
          output: {scale: 0.5, zero_point: -20}
        inputs: {input: {stored: [-128, -1, 0, 127]}}
        outputs: {output: {stored: [-128, -1, 0, 127]}}
      - row: quant8_symm
        quantization:
          input: {scale: 0.5}
          output: {scale: 0.5}
        inputs: {input: {stored: [-127, -1, 0, 127]}}
        outputs: {output: {stored: [-127, -1, 0, 127]}}
      - row: quant16
        quantization:
          input: {scale: 0.5, zero_point: 1000}
          output: {scale: 0.5, zero_point: 1000}
        inputs: {input: {stored: [0, 255, 32768, 65535]}}
        outputs: {output: {stored: [0, 255, 32768, 65535]}}
      - row: quant16_symm
        quantization:
          input: {scale: 0.5}
          output: {scale: 0.5}
        inputs: {input: {stored: [-32767, -1, 256, 32767]}}
        outputs: {output: {stored: [-32767, -1, 256, 32767]}}

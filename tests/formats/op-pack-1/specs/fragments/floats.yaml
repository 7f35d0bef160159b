# The type rows that all three ops have.
types:
  - {T: [float32, float16], since: 1}

attributes:
  - {name: seed, scalar: float32, optional: true}
sample:
  draw:
    seed: uniform(0, 1024)
harmless_faults:
  ignore.seed: Any seed gives the same distribution.
notes:
  - The standard fixes no generator, so only the distribution is compared, and the independence of
    neighbouring draws. Nor does it promise that one seed gives the same draws twice.

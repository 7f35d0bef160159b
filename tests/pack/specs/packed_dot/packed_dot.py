def packed_dot(x, codes):
    return x @ (codes - 128).astype(x.dtype)

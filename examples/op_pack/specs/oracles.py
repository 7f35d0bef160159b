"""Each op a second time, in NumPy. The pack's tests hold the kernels to these."""

import math

import numpy as np
from numpy import ndarray


def gelu(input: ndarray, approximate: int = 0) -> ndarray:
    if approximate:
        curve = np.tanh(math.sqrt(2 / math.pi) * (input + 0.044715 * input**3))
    else:
        curve = np.vectorize(math.erf, [input.dtype])(input / math.sqrt(2))
    return input * (1 + curve) / 2


def rms_norm(input: ndarray, weight: ndarray, epsilon: float) -> ndarray:
    axes = tuple(range(-weight.ndim, 0))
    return input / np.sqrt(np.mean(input**2, axes, keepdims=True) + epsilon) * weight


def attention(
    query: ndarray, key: ndarray, value: ndarray, mask: ndarray | None, scale: float
) -> ndarray:
    key, value = (np.repeat(each, query.shape[1] // key.shape[1], axis=1) for each in (key, value))
    scores = scale * (query @ key.swapaxes(-1, -2))
    if mask is not None:
        scores = np.where(mask, scores, -np.inf)
    weights = np.exp(scores - scores.max(-1, keepdims=True))
    return weights / weights.sum(-1, keepdims=True) @ value


def matmul_int4(input: ndarray, codes: ndarray, scales: ndarray) -> ndarray:
    halves = np.stack([codes % 16, codes // 16], axis=-1).reshape(*scales.shape, -1)
    weights = (halves - 8).astype(input.dtype) * scales[..., np.newaxis]
    return input @ weights.reshape(len(scales), -1)[:, : input.shape[1]].T

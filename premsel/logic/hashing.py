"""Hashes of words and of terms. Databases store them, so a change needs a migration."""

from collections.abc import Iterable
from hashlib import blake2b

import numpy as np

from premsel.jit import kernel
from premsel.kb.rows import Keys


def text_keys(texts: Iterable[str]) -> Keys:
    digests = b"".join(blake2b(text.encode(), digest_size=8).digest() for text in texts)
    return np.frombuffer(digests, "<u8").copy()


@kernel
def mix(left: int, right: int) -> int:
    mixed = (left ^ (left >> 29) ^ 0x3C6EF372FE94F82B) * 0x5851F42D4C957F2D + right
    return (mixed ^ (mixed >> 32)) * 0x2545F4914F6CDD1D

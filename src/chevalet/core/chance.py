"""The random numbers that a key gives, and the tiles that they draw."""

from collections.abc import Iterator
from itertools import count as count_from

from chevalet.core.codes import in_order


def random_numbers(key: bytes, start: int = 0) -> Iterator[int]:
    """Yield random numbers of 256 bits, so that a remainder of one has no measurable bias."""
    from hashlib import blake2b  # It loads OpenSSL, which checking a record does not need.

    keyed = blake2b(key=key, digest_size=32)
    for counter in count_from(start):
        block = keyed.copy()
        block.update(counter.to_bytes(8))
        yield int.from_bytes(block.digest())


def draw_codes(codes: bytes, count: int, key: bytes, start: int) -> tuple[bytes, bytes]:
    """Return `count` of the codes, and the others. Each number picks one by its remainder."""
    left, drawn, numbers = bytearray(codes), bytearray(), random_numbers(key, start)
    for _ in range(count):
        drawn.append(left.pop(next(numbers) % len(left)))
    return in_order(bytes(drawn)), bytes(left)

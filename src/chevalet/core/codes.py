"""The loops over tile codes that every turn runs. `alphabet` says what the codes are."""

from collections.abc import Iterator
from itertools import count as count_from

from chevalet._base.squares import Square


def in_order(codes: bytes) -> bytes:
    """Sort by insertion, which is quickest for a few codes, or for many that are nearly sorted."""
    ordered = bytearray(codes)
    for index in range(1, len(ordered)):
        code, at = ordered[index], index
        while at and ordered[at - 1] > code:
            ordered[at] = ordered[at - 1]
            at -= 1
        ordered[at] = code
    return bytes(ordered)


def without(codes: bytes, taken: bytes) -> bytes:
    """Take each of `taken` out of `codes` once, where it is there."""
    kept = bytearray(codes)
    for code in taken:
        for at in range(len(kept)):
            if kept[at] == code:
                del kept[at]
                break
    return bytes(kept)


def with_codes_at(cells: bytes, width: int, squares: tuple[Square, ...], codes: bytes) -> bytes:
    changed = bytearray(cells)
    for at, square in enumerate(squares):
        changed[square[0] * width + square[1]] = codes[at]
    return bytes(changed)


def unplayed_codes(played: bytes, counts: tuple[int, ...]) -> bytes:
    """Return in order the tiles of a set that are not among `played`."""
    left, codes = bytearray(counts), bytearray()
    for code in played:
        left[code] -= left[code] > 0
    for code in range(len(left)):
        for _ in range(left[code]):
            codes.append(code)
    return bytes(codes)


def surplus_codes(played: bytes, tiles: bytes, counts: tuple[int, ...]) -> bytes:
    """Return each of `tiles` of which they and those `played` make more than a set has."""
    seen = bytearray(len(counts))
    for code in played + tiles:
        seen[code] += seen[code] < 255
    return bytes([code for code in tiles if seen[code] > counts[code]])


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

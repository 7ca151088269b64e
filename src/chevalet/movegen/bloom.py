"""Bloom filters of keys, small enough to stay in the cache. Most keys asked for are absent.

A key's top bits choose a cell, and two groups of 6 bits from its middle choose two bits there.
"""

from chevalet.lexicon import bits
from chevalet.movegen import structs


def new_buffer(key_count: int) -> bytearray:
    """Return the cells of an empty filter, with 16 to 32 bits for each key."""
    return bytearray(16 << bits.highest(key_count // 4 | 1))


def over(buffer: bytearray) -> structs.BloomFilter:
    return structs.BloomFilter(bits.uint64s(buffer), 64 - bits.highest(len(buffer) // 8))


def add(filter: structs.BloomFilter, keys: memoryview, count: int) -> None:
    for index in range(count):
        key = keys[index]
        filter.cells[key >> filter.shift] |= bits.bit(key >> 26 & 63) | bits.bit(key >> 32 & 63)


def select(
    filter: structs.BloomFilter, keys: memoryview, count: int, factor: int, selected: memoryview
) -> int:
    """List the indexes of the keys that the filter may hold once multiplied, and count them."""
    total = 0
    for index in range(count):
        # Always writing, and moving on or not, leaves no branch to mispredict.
        selected[total] = index
        total += _may_hold(filter, bits.times(keys[index], factor))
    return total


def select_letters(
    filter: structs.BloomFilter, key: int, letters: int, primes: memoryview, selected: memoryview
) -> int:
    """List the keys of one of these letters more that the filter may hold, and count them."""
    total = 0
    while letters:
        selected[total] = longer = bits.times(key, primes[bits.lowest(letters)])
        total += _may_hold(filter, longer)
        letters &= letters - 1
    return total


def _may_hold(filter: structs.BloomFilter, key: int) -> int:
    cell = filter.cells[key >> filter.shift]
    return cell >> (key >> 26 & 63) & cell >> (key >> 32 & 63) & 1

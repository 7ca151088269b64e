"""A key for some letters, whatever their order: the product of a prime for each.

Products are taken modulo 2**64. They differ for any two sets of up to 7 letters, or of up to 9 in
an alphabet of 32; beyond that they are a very good hash. The primes are odd, so a letter can be
taken out again by multiplying by its inverse.
"""

from chevalet.lexicon import bits


class Keys:
    """The factors, by letter code, where C can read them.

    Attributes:
        empty: The key of no letters. It is large and odd, so the top bits of every key are mixed.
    """

    def __init__(self) -> None:
        self._buffer = bytearray(2 * 8 * 64)
        self.primes = bits.uint64s(self._buffer)
        self.inverses = bits.skip64(self.primes, 64)
        self.empty = 0x9E37_79B9_7F4A_7C15
        code = 1
        for number in range(3, 314, 2):
            if all(number % divisor for divisor in range(3, min(number, 18), 2)):
                # The blank, code 0, takes the last and largest.
                self.primes[code % 64] = number
                self.inverses[code % 64] = pow(number, -1, 2**64)
                code += 1

    def of(self, codes: bytes) -> int:
        """The key of some rack codes."""
        key = self.empty
        for code in codes:
            key = bits.times(key, self.primes[code])
        return key


KEYS = Keys()

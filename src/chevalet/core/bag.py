"""The bag, whose draws depend on a secret seed and on nothing else."""

from typing import Self

from attrs import field, frozen

from chevalet._base.checks import check_int, check_number, of_type, unchecked
from chevalet.core.alphabet import codes_of
from chevalet.core.codes import draw_codes
from chevalet.core.faults import TILES_NOT_IN_BAG
from chevalet.core.rack import Rack, as_rack, rack_of
from chevalet.core.tiles import FRENCH, TileSet

Seed = int | bytes

KEY_SIZE = 32


def as_seed(seed: Seed) -> Seed:
    return seed if isinstance(seed, bytes) else check_int("seed", seed)


def derive_key(seed: Seed, purpose: str) -> bytes:
    """Turn a seed into a key. Keys for different purposes tell nothing of each other."""
    from hashlib import blake2b  # It loads OpenSSL, which checking a record does not need.

    if isinstance(seed, bytes):
        material = b"bytes:" + seed
    else:
        material = b"int:" + hex(check_int("seed", seed)).encode()
    return blake2b(purpose.encode() + b"\0" + material, digest_size=KEY_SIZE).digest()


def bag_key(seed: Seed) -> bytes:
    return derive_key(seed, "bag")


@frozen(repr=False)
class TileBag:
    """The tiles left to draw. Build one with `new`; `len` gives their number.

    The same seed gives the same draws on every Python and platform. The count of tiles drawn
    never goes back, so putting tiles back reveals nothing of the draws to come.

    Attributes:
        tiles: What the bag holds, in alphabetical order.

    Examples:
        >>> rack, bag = TileBag.new(seed=1).draw(7)
        >>> len(rack), len(bag)
        (7, 95)
    """

    tiles: Rack = field(validator=of_type(Rack))
    _key: bytes = field(repr=False)
    _counter: int = 0

    @classmethod
    def new(cls, tile_set: TileSet = FRENCH, *, seed: Seed) -> Self:
        """Return a full bag.

        A small seed can be guessed from one rack. Where players could cheat, use 128 random
        bits, such as `secrets.token_bytes(16)`.
        """
        return cls(Rack.full_set(tile_set), bag_key(seed))

    def draw(self, count: int) -> tuple[Rack, "TileBag"]:
        """Return `count` random tiles, and the bag without them."""
        codes, alphabet = codes_of(self.tiles), self.tiles.alphabet
        count = check_number("count", count, 0, len(codes))
        if not count:
            return rack_of(b"", alphabet), self
        drawn, left = draw_codes(codes, count, self._key, self._counter)
        tiles, counter = rack_of(left, alphabet), self._counter + count
        bag = unchecked(TileBag, tiles=tiles, _key=self._key, _counter=counter)
        return rack_of(drawn, alphabet), bag

    def take(self, tiles: Rack | str) -> "TileBag":
        """Return the bag without these tiles.

        Raises:
            IllegalActionError: One of them is not in the bag.
        """
        tiles = as_rack(tiles, self.tiles.alphabet)
        if missing := self.tiles.lacks(tiles):
            raise TILES_NOT_IN_BAG(tiles=missing)
        return TileBag(self.tiles - tiles, self._key, self._counter)

    def put_back(self, tiles: Rack | str) -> "TileBag":
        """Return the bag with these tiles added."""
        return TileBag(self.tiles + as_rack(tiles, self.tiles.alphabet), self._key, self._counter)

    def __len__(self) -> int:
        return len(codes_of(self.tiles))

    def __repr__(self) -> str:
        return f"<TileBag of {len(self)}>"


def holding(tiles: Rack, bag: TileBag) -> TileBag:
    """Return a bag of other tiles, which goes on with the same random numbers."""
    return TileBag(tiles, bag._key, bag._counter)


def key_of(bag: TileBag) -> bytes:
    """Return the secret that decides a bag's draws."""
    return bag._key


def drawn_from(bag: TileBag) -> int:
    """Return how many tiles a bag has ever given."""
    return bag._counter

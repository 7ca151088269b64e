"""What the saves of every game share."""

from functools import lru_cache
from typing import TYPE_CHECKING

from chevalet._base.storage import is_save, kind_of
from chevalet.core.alphabet import Alphabet
from chevalet.core.tiles import FRENCH

if TYPE_CHECKING:
    from chevalet.core.codec import Codec

#: A base class and its subclasses. JSON gives the subclass as a `type`.
Family = tuple[type, tuple[type, ...]]


@lru_cache(maxsize=16)
def codec_for(
    alphabet: Alphabet = FRENCH.alphabet,
    families: tuple[Family, ...] = (),
    *,
    is_save: bool = False,
) -> "Codec":
    """Return the codec for an alphabet. It is kept, as cattrs compiles a reader for each class.

    Defaults may be left out of what people write, but not out of a save.
    """
    from chevalet.core.codec import Codec  # cattrs is slow to import.

    return Codec(alphabet, families, is_save)


def is_duplicate_save(data: bytes | str) -> bool:
    return is_save(data) and kind_of(data) in ("duplicate", "tournament")

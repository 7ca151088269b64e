"""The transposition table: what is known of the positions already searched, in bounded memory."""

from chevalet.search import records

#: At 32 bytes an entry, the table takes 16 MiB at most.
_MOST_ENTRIES = 1 << 19


class TranspositionTable:
    """Entries in pairs. The first keeps the costlier search, and the second the latest."""

    def __init__(self, nodes: int) -> None:
        size = min(2 << nodes.bit_length(), _MOST_ENTRIES)
        self._mask = size - 2
        self._buffer = records.entry_buffer(size)
        self._entries = records.entries(self._buffer)

    def find(self, key: int) -> records.Entry:
        """Return a position's entry, or else one with another key."""
        at = key & self._mask
        return self._entries[at if self._entries[at].key == key else at + 1]

    def store(self, entry: records.Entry) -> None:
        at = entry.key & self._mask
        if self._entries[at].key == entry.key:
            self._entries[at] = entry
        elif entry.effort >= self._entries[at].effort:
            self._entries[at + 1] = self._entries[at]
            self._entries[at] = entry
        else:
            self._entries[at + 1] = entry

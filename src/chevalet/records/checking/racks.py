"""Checks on the racks of a record, most of which are partial. No tile is ever assumed."""

from chevalet.core import faults as core_faults
from chevalet.core.alphabet import AS_RACK_TILES, BLANK
from chevalet.core.board import Board
from chevalet.core.errors import ScrabbleError
from chevalet.core.rack import Rack, read_rack, without
from chevalet.core.rules import Rules
from chevalet.records import faults
from chevalet.records.report import Finding, Severity


class Racks:
    """Follows what is known of each rack, as codes.

    Attributes:
        kept: The tiles that each seat is known to have kept from its last turn.
        suspects: The letters of plays already found faulty. Too many of those is only a warning.
        overfull: The seats already found to hold more tiles than the count leaves them.
    """

    def __init__(self, rules: Rules, seats: int, findings: list[Finding]) -> None:
        self._tile_set, self._alphabet = rules.tile_set, rules.tile_set.alphabet
        self._rack_size = rules.rack_size
        self._findings = findings
        self._surplus: set[int] = set()
        self.kept = [b""] * seats
        self.suspects: set[int] = set()
        self.overfull: set[int] = set()

    def report(self, line: int, problem: ScrabbleError, severity: Severity = "error") -> None:
        self._findings.append(Finding(line, "rack", problem, severity))

    def named(self, codes: bytes | bytearray) -> Rack:
        return Rack(codes, self._alphabet)

    def read(self, line: int, text: str, used: bytes = b"") -> bytes | None:
        """Return the tiles that a text names, or report that it cannot be read.

        Some programs write the tile CH with no brackets, which shows when `used` holds it.
        """
        try:
            codes = read_rack(text, self._alphabet)
        except ScrabbleError as problem:
            self.report(line, problem.with_traceback(None))
            return None
        if len(codes) > self._rack_size or (used and without(used, codes)):
            joined = self._alphabet._read_tiles(text, as_word=True)
            if len(joined) < len(codes):
                return bytes([code % BLANK for code in joined])
        return codes

    def check(self, line: int, seat: int, text: str, used: bytes, held: int | None) -> bytes:
        """Check a rack against its size, the tiles used from it and those kept from before.

        Args:
            line: Where it is written.
            seat: Whose it is.
            text: The rack as written.
            used: The tiles played or exchanged.
            held: How many tiles the seat holds, if that is known.

        Returns:
            All that is known to be on it, before the turn.
        """
        rack = self.read(line, text, used) if text else None
        kept, self.kept[seat] = self.kept[seat], b""
        if rack is None:
            self.kept[seat] = bytes(without(kept, used))
            return used
        most = self._rack_size if held is None else held
        leave = without(rack, used)
        if len(rack) > most:
            self._report_overfull(line, seat, text, len(rack), most)
        elif len(leave) + len(used) > len(rack):
            self.report(line, faults.NOT_ON_RACK(tiles=self.named(without(used, rack)), rack=text))
            self.suspects.update(used)
        elif kept and len(rack) == most and (lost := without(kept, rack)):
            self.report(line, faults.TILES_VANISHED(tiles=self.named(lost), rack=text), "warning")
            return rack
        else:
            self.kept[seat] = bytes(leave)
            return rack
        return used

    def _report_overfull(self, line: int, seat: int, text: str, count: int, most: int) -> None:
        """One tile too many in the set shows on each of a player's last racks."""
        if count > self._rack_size or seat not in self.overfull:
            self.report(line, faults.RACK_OVERFULL(tiles=text, count=count, most=most))
        if count <= self._rack_size:
            self.overfull.add(seat)

    def check_supply(self, line: int, tiles: bytes, board: Board) -> None:
        """Report a letter that the board and a rack hold more of than there is, once a game."""
        on_board, counts = board._cells.translate(AS_RACK_TILES, b"\0"), self._tile_set.counts
        for code in tiles:
            found = on_board.count(code) + tiles.count(code)
            if found > counts[code] and code not in self._surplus:
                self._surplus.update(x for x in tiles if tiles.count(x) > 1)
                self._surplus.add(code)
                letter = self.named(bytes([code]))
                problem = faults.TOO_MANY_OF_A_TILE(tiles=letter, count=found, most=counts[code])
                self.report(line, problem, "warning" if code in self.suspects else "error")
                self.suspects.add(code)

    def check_left(self, line: int, written: Rack, unseen: Rack, *, is_all: bool) -> None:
        """Compare a rack of the final count with the tiles that are not on the board."""
        extra, missing = unseen.lacks(written), written.lacks(unseen)
        severity: Severity = "warning" if self.suspects or self.overfull else "error"
        if extra and is_all:
            self.report(line, faults.OTHER_TILES_LEFT(tiles=written, unseen=unseen), severity)
        elif extra:
            self.report(line, core_faults.TILES_NOT_IN_SET(tiles=extra), severity)
        elif missing and is_all:
            self.report(line, faults.TILES_UNACCOUNTED(tiles=missing), severity)
        else:
            return
        # The other player's line names the same tiles.
        self.suspects.update(extra._codes + missing._codes)

"""The one play generator, and the pool that lends one to each call."""

from chevalet._base import bits
from chevalet._base.checks import check_type
from chevalet.core import STANDARD_RULES, Board, Layout, Rack, Rules, TileSet
from chevalet.core.alphabet import check_same_letters
from chevalet.core.faults import OVERSIZE_RACK
from chevalet.core.rack import as_rack
from chevalet.engine import gil, racks, sizes, structs
from chevalet.engine.board import SearchBoard
from chevalet.engine.candidates import Candidates, RackKeys
from chevalet.engine.leaves import LeaveTable, RackEquity
from chevalet.engine.move_list import MoveList, copy_of
from chevalet.engine.packing import FoundMoves
from chevalet.engine.racks import SubRacks
from chevalet.engine.sizes import ENDLESS, POINT
from chevalet.engine.slots import SlotFiller, Slots
from chevalet.engine.task import Task
from chevalet.lexicon import Lexicon
from chevalet.lexicon.graph import WordGraph
from chevalet.lexicon.lexicon import graph_of

#: The slots looked up together. Fewer when the best are wanted, as each can rule out the next.
_BATCH, _BATCH_FOR_BEST = 32, 4
#: The words and moves handled between two looks for Ctrl-C, which take about 20 ms.
_WORK_BETWEEN_CHECKS = 1_000_000
#: What a slot and a call count for there.
_SLOT_WORK, _CALL_WORK = 10, 200
#: A generator whose list has grown past this many moves is not kept.
_MOST_MOVES_KEPT = 1 << 17
_MOST_GENERATORS_KEPT = 16


class Generator:
    """Finds moves on its own search board. It serves one thread at a time.

    It takes on trust that a rack holds at most 9 tiles, all of the board's alphabet.

    Attributes:
        board: The position.
        rack: The sub-racks of the last rack given.
        moves: The moves found.
        work: A count of the words, slots and moves that it has ever handled.
    """

    _batch: bits.Array
    _answers: bits.Array

    def __init__(self, graph: WordGraph, layout: Layout, tile_set: TileSet) -> None:
        bits.allocate(self)
        self.board = SearchBoard(graph, layout, tile_set)
        self.rack = SubRacks()
        self.moves = MoveList()
        self.work = self._last_check = 0
        self._rules: Rules | None = None
        self._equity = RackEquity(self.rack)
        self._slots = Slots(self.board, self.rack, self._equity)
        rack_keys = RackKeys(self.rack, self._equity, graph.letters_used)
        self._candidates = Candidates(graph, rack_keys, self._slots.capacity)
        self._filler = SlotFiller(self.board, self.rack, self._equity, self._candidates, self.moves)

    def set_rules(self, rules: Rules) -> None:
        if rules is not self._rules:
            self._rules = rules
            self._most_playable = rules.most_playable
            for size, bonus in enumerate(rules._bonuses):
                self._equity.bonuses[size] = bonus

    def generate(
        self, rack: int, wanted: int, leaves: LeaveTable | None, going_out: int, most_exchanged: int
    ) -> None:
        """List the best `wanted` moves by equity and their ties, or every move for 0.

        Args:
            rack: A packed rack.
            wanted: How many moves.
            leaves: The value of the tiles kept, or None for 0.
            going_out: The points that keeping no tile is worth beyond that.
            most_exchanged: The size of the largest exchange to list.
        """
        self.moves.clear(wanted)
        self._load(rack, leaves, going_out)
        self._add_exchanges(most_exchanged)
        for line in range(self.board.line_count):
            anchors = self.board.anchors(line)
            if anchors:
                self._slots.add_line(line, anchors)
        self._fill_slots()
        if wanted:
            self.moves.drop_below_floor()

    def regret(
        self, rack: int, played: int, score: int, leaves: LeaveTable, most_exchanged: int
    ) -> int:
        """Return how far short of the best equity it is to score so much with some packed tiles."""
        self.generate(rack, 1, leaves, 0, most_exchanged)
        equity = POINT * score + self._equity.leave_values[racks.subrack(rack, played)]
        return max(0, self.moves.floor - equity)

    def add_new_plays(self, rack: int) -> None:
        """Add to a list of all moves every play that takes one of the board's touched squares."""
        self._load(rack, None, 0)
        for line in range(self.board.line_count):
            if self.board.touched[line]:
                self._slots.add_line(line, self.board.touched[line])
        self._fill_slots()

    def _load(self, rack: int, leaves: LeaveTable | None, going_out: int) -> None:
        self.rack.load(rack, self.board.values)
        self._equity.value_leaves(leaves, going_out)
        if self.moves.wanted:
            self._equity.find_bounds()
        self._slots.clear(min(self.rack.size, self._most_playable), self.moves.wanted > 0)
        self._candidates.clear(self.rack.blanks)
        self._count_work(_CALL_WORK)

    def _add_exchanges(self, most: int) -> None:
        for index in range(1, self.rack.count if most else 0):
            used = self.rack.masks[index]
            equity, size = self._equity.leave_values[used], self.rack.tile_counts[used]
            if equity >= self.moves.floor and size <= most:
                tiles = 0
                for tile in range(self.rack.size - 1, -1, -1):
                    if used >> tile & 1:
                        tiles = tiles << sizes.TILE_BITS | self.rack.codes[tile]
                self.moves.add(
                    structs.Move(equity, tiles, 0, used, structs.EXCHANGE, 0, 0, 0, size)
                )

    def _fill_slots(self) -> None:
        while size := self._ask_for_batch():
            self._candidates.fetch()
            for at in range(size):
                slot, answer = self._slots.items[self._batch[at]], self._answers[at]
                first, listed = self._candidates.firsts[answer], self.moves.count
                count = self._candidates.stops[answer] - first
                if count and slot.bound >= self.moves.floor:
                    self._filler.fill(slot, first, count)
                self._count_work(_SLOT_WORK + count + self.moves.count - listed)

    def _ask_for_batch(self) -> int:
        """Ask for the candidates of the next few slots, and return their number."""
        size, floor = 0, self.moves.floor
        while size < (_BATCH_FOR_BEST if self.moves.wanted else _BATCH):
            index = self._slots.pop(floor)
            if not index:
                break
            slack = self._slots.ceiling() - floor if self.moves.wanted else ENDLESS
            self._batch[size] = index
            self._answers[size] = self._candidates.ask(self._slots.items[index], slack)
            size += 1
        return size

    def _count_work(self, work: int) -> None:
        self.work += work
        if self.work - self._last_check > _WORK_BETWEEN_CHECKS:
            self._last_check = self.work
            gil.check_signals()


def borrow(lexicon: Lexicon, board: Board, rules: Rules) -> Generator:
    """Take a generator out of a lexicon's pool, or make one if the last one does not suit."""
    graph, layout, tile_set = graph_of(lexicon), board.layout, board.tile_set
    try:
        generator: Generator = graph.generators.pop()
    except IndexError:
        generator = Generator(graph, layout, tile_set)
    if (generator.board.layout, generator.board.tile_set) != (layout, tile_set):
        generator = Generator(graph, layout, tile_set)
    generator.set_rules(rules)
    return generator


def give_back(lexicon: Lexicon, generator: Generator) -> None:
    """Keep a generator for the next call. One whose search was interrupted is never given back."""
    pool = graph_of(lexicon).generators
    if generator.moves.capacity <= _MOST_MOVES_KEPT and len(pool) < _MOST_GENERATORS_KEPT:
        pool.append(generator)


class _Request(Task):
    """The arguments of `Generator.generate`, and the cells of the board to load first."""

    generator: Generator
    cells: bytes
    rack: int
    wanted: int
    leaves: LeaveTable | None
    going_out: int
    most_exchanged: int

    def run(self) -> None:
        self.generator.board.load(self.cells)
        self.generator.generate(
            self.rack, self.wanted, self.leaves, self.going_out, self.most_exchanged
        )


def find_moves(
    board: Board,
    rack: Rack | str,
    lexicon: Lexicon,
    rules: Rules | None,
    wanted: int,
    leaves: LeaveTable | None = None,
    going_out: int = 0,
    most_exchanged: int = 0,
) -> FoundMoves:
    """Check what the generator takes on trust, and call it. It explains the last four arguments."""
    tile_set = check_type("board", board, Board).tile_set
    check_same_letters(tile_set.alphabet, check_type("lexicon", lexicon, Lexicon).alphabet)
    rack = as_rack(rack, tile_set.alphabet)
    rules = STANDARD_RULES if rules is None else check_type("rules", rules, Rules)
    if len(rack._codes) > rules.rack_size:
        raise OVERSIZE_RACK(rack=rack, count=len(rack), most=rules.rack_size)
    cells, request = board._cells, _Request()
    request.generator = borrow(lexicon, board, rules)
    request.cells = cells
    request.rack, request.wanted, request.leaves = racks.pack(rack._codes), wanted, leaves
    request.going_out, request.most_exchanged = going_out, most_exchanged
    gil.run(request)
    moves = copy_of(request.generator.moves)
    give_back(lexicon, request.generator)
    return FoundMoves(moves, board, rack, rules)

"""One call of the generator from Python."""

from chevalet.core.board import Board
from chevalet.core.checks import check_type
from chevalet.core.rack import Rack, as_rack
from chevalet.core.rules import STANDARD_RULES, Rules
from chevalet.lexicon import Lexicon
from chevalet.movegen import gil, racks
from chevalet.movegen.faults import RACK_TOO_LARGE
from chevalet.movegen.generator import Generator, borrow, give_back
from chevalet.movegen.leaves import LeaveTable
from chevalet.movegen.sorted_moves import copy_of
from chevalet.movegen.task import Task
from chevalet.movegen.unpacking import FoundMoves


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
    tile_set.alphabet._require(check_type("lexicon", lexicon, Lexicon).alphabet)
    rack = as_rack(rack, tile_set.alphabet)
    rules = STANDARD_RULES if rules is None else check_type("rules", rules, Rules)
    if len(rack._codes) > rules.rack_size:
        raise RACK_TOO_LARGE(rack=rack, count=len(rack), most=rules.rack_size)
    pool, cells, request = lexicon._generators, board._cells, _Request()
    request.generator = borrow(pool, lexicon._graph, board.layout, tile_set, rules)
    request.cells = cells
    request.rack, request.wanted, request.leaves = racks.pack(rack._codes), wanted, leaves
    request.going_out, request.most_exchanged = going_out, most_exchanged
    gil.run(request)
    moves = copy_of(request.generator.moves)
    give_back(pool, request.generator)
    return FoundMoves(moves, board, rack, rules)

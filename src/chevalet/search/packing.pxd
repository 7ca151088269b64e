from chevalet.movegen cimport racks, structs
from chevalet.movegen.structs cimport Move

cpdef as_action(Move move, board, rack, rules)

cpdef Move as_packed(move, equity, board, rack) except *

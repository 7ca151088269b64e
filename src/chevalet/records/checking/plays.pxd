cdef _spelling(reference, word, board)
cdef _try(spelling, board, rules)

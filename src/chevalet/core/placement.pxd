cimport cython

@cython.locals(height=int, width=int, codes=bytes, cells=bytearray, at=int, row=int, col=int)
cpdef try_play(board, play)

@cython.locals(in_row=bint, step=int, last_first=int, index=int, low=int, high=int, first=int, end=int)
cpdef list word_spans(bytes cells, int width, list filled, bint across)

cdef list _words(bytes cells, list spans)

@cython.locals(first=int, last=int, width=int, step=int, index=int)
cdef list _line_problems(board, bytes cells, list filled)

@cython.locals(before=bytes, index=int)
cdef list _contact_problems(board, list spans, list filled)

cimport cython

@cython.locals(
    cells=bytes, before=bytes, values=tuple, letter_factors=bytes, word_factors=bytes,
    points=int, index=int, code=int, value=int,
)
cpdef word_points(placement, span)

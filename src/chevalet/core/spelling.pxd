cimport cython

@cython.locals(
    row=int, col=int, across=bint, word=bytes, height=int, width=int, cells=bytes, room=int,
    first=int, step=int, end=int, covered=tuple, whole=bytearray, at=int, code=int, there=int,
)
cpdef tuple fit(board, written)

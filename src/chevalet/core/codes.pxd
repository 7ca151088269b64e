cimport cython

@cython.locals(ordered=bytearray, index=Py_ssize_t, code=cython.uchar, at=Py_ssize_t)
cpdef bytes in_order(bytes codes)

@cython.locals(kept=bytearray, code=cython.uchar, at=Py_ssize_t)
cpdef bytes without(bytes codes, bytes taken)

@cython.locals(changed=bytearray, at=int)
cpdef bytes with_codes_at(bytes cells, int width, tuple squares, bytes codes)

@cython.locals(left=bytearray, codes=bytearray, code=int, _=int)
cpdef bytes unplayed_codes(bytes played, tuple counts)

@cython.locals(seen=bytearray, code=cython.uchar)
cpdef bytes surplus_codes(bytes played, bytes tiles, tuple counts)

@cython.locals(left=bytearray, drawn=bytearray, _=int)
cpdef tuple draw_codes(bytes codes, int count, key, start)

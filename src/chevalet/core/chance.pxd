cimport cython

@cython.locals(left=bytearray, drawn=bytearray, _=int)
cpdef tuple draw_codes(bytes codes, int count, key, start)

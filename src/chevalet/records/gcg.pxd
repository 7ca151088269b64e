cdef _read_event(nickname, text, number)
cdef _signed(points)

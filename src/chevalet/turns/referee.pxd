cdef list _author_problems(tally, action, by)
cdef _supply(state, seat, rack)

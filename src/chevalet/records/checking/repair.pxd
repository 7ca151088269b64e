cpdef read_line(line, rules, plays)
cdef _read_rack(text, used, rules, list unreadable)

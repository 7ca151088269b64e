cpdef tuple check_rack(known, state, source, bytes used, missing)

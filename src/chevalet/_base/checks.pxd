cdef object _new, _store

cpdef check_type(name, value, expected)

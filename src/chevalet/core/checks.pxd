cpdef check_type(name, value, expected)

cpdef tuple replace_at(tuple items, Py_ssize_t index, item)

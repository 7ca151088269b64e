cdef class Task:
    cdef int run(self) except -1 nogil

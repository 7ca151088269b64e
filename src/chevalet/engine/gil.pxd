from cpython.exc cimport PyErr_CheckSignals

from chevalet.engine.task cimport Task


cdef inline int run(Task task) except -1:
    with nogil:
        return task.run()

cdef inline int check_signals() except -1 with gil:
    return PyErr_CheckSignals()

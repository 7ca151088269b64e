from libc.stdint cimport int64_t, uint8_t, uint32_t, uint64_t

from chevalet.movegen.structs cimport address, new_buffer

ctypedef struct Undo:
    uint64_t rack, squares
    int seat, lost_turns, idle_turns, bag_size

ctypedef struct Entry:
    uint64_t key
    int64_t low, high
    uint32_t move
    uint8_t width, effort

ctypedef struct Outlook:
    int64_t best_in_0, out_in_1, best_in_1, out_in_2, best_in_2

cdef enum:
    PROVEN = 255
    MOST_PLIES = 64

cdef inline bytearray outlook_buffer(Py_ssize_t count):
    return new_buffer(NULL, count * sizeof(Outlook))

cdef inline bytearray entry_buffer(Py_ssize_t count):
    return bytearray(count * sizeof(Entry))

cdef inline Entry* entries(buffer) noexcept:
    return <Entry*>address(buffer)

cdef inline Outlook* outlooks(buffer) noexcept:
    return <Outlook*>address(buffer)

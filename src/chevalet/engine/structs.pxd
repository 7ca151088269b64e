from libc.stdint cimport int64_t, uint16_t, uint32_t, uint64_t, uint8_t


cdef enum:
    PLAY, EXCHANGE, PASS, SWAP

ctypedef struct Move:
    int64_t equity
    uint64_t tiles
    uint32_t score
    uint16_t used
    uint8_t kind, line, start, length, size

ctypedef struct Slot:
    int64_t bound
    uint64_t through
    uint16_t line, start, length, size

ctypedef struct Run:
    uint64_t key
    int points, length

ctypedef struct CrossCheck:
    uint64_t hooks, next_letters, lengths

ctypedef struct BloomFilter:
    uint64_t* cells
    int shift

ctypedef struct Anagrams:
    Py_ssize_t word_count
    uint8_t* letters
    uint32_t* entries
    int shift
    BloomFilter filter

ctypedef Move* Move_p

cdef extern from "Python.h":
    bytearray new_buffer "PyByteArray_FromStringAndSize" (void* start, Py_ssize_t size)
    void* address "PyByteArray_AS_STRING" (object buffer)

cdef inline bytearray move_buffer(Py_ssize_t count):
    return new_buffer(NULL, count * sizeof(Move))

cdef inline bytearray slot_buffer(Py_ssize_t count):
    return new_buffer(NULL, count * sizeof(Slot))

cdef inline bytearray run_buffer(Py_ssize_t count):
    return new_buffer(NULL, count * sizeof(Run))

cdef inline bytearray cross_check_buffer(Py_ssize_t count):
    return new_buffer(NULL, count * sizeof(CrossCheck))

cdef inline bytearray bloom_filter_buffer(Py_ssize_t count):
    return new_buffer(NULL, count * sizeof(BloomFilter))

cdef inline bytearray anagrams_buffer(Py_ssize_t count):
    return new_buffer(NULL, count * sizeof(Anagrams))

cdef inline bytearray first_moves(buffer, Py_ssize_t count):
    return new_buffer(address(buffer), count * sizeof(Move))

cdef inline Move* moves(buffer) noexcept:
    return <Move*>address(buffer)

cdef inline Slot* slots(buffer) noexcept:
    return <Slot*>address(buffer)

cdef inline Run* runs(buffer) noexcept:
    return <Run*>address(buffer)

cdef inline CrossCheck* cross_checks(buffer) noexcept:
    return <CrossCheck*>address(buffer)

cdef inline BloomFilter* bloom_filters(buffer) noexcept:
    return <BloomFilter*>address(buffer)

cdef inline Anagrams* anagrams(buffer) noexcept:
    return <Anagrams*>address(buffer)


ctypedef struct Undo:
    uint64_t rack, squares
    int64_t score, overtime
    int seat, lost_turns, idle_turns, bag_size

ctypedef struct Node:
    uint64_t key
    int64_t alpha, beta, width, best, to_beat, rank, nodes, gain, move_beta, move_width
    uint32_t best_id
    bint is_proven
    Py_ssize_t listed, heap
    Move move
    Undo undo

cdef inline bytearray node_buffer(Py_ssize_t count):
    return new_buffer(NULL, count * sizeof(Node))

cdef inline Node* nodes(buffer) noexcept:
    return <Node*>address(buffer)

ctypedef struct Entry:
    uint64_t key
    int64_t low, high
    uint32_t move
    uint8_t width, effort

ctypedef struct Outlook:
    int64_t best_in_0, out_in_1, best_in_1, out_in_2, best_in_2

cdef enum:
    PROVEN = 255

cdef inline bytearray outlook_buffer(Py_ssize_t count):
    return new_buffer(NULL, count * sizeof(Outlook))

cdef inline bytearray entry_buffer(Py_ssize_t count):
    return bytearray(count * sizeof(Entry))

cdef inline Entry* entries(buffer) noexcept:
    return <Entry*>address(buffer)

cdef inline Outlook* outlooks(buffer) noexcept:
    return <Outlook*>address(buffer)

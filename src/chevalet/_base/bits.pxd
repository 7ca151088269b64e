from libc.math cimport exp, log, sqrt
from libc.stdint cimport int16_t, int64_t, uint8_t, uint32_t, uint64_t

ctypedef uint8_t* uint8_p
ctypedef uint32_t* uint32_p
ctypedef uint64_t* uint64_p
ctypedef int64_t* int64_p
ctypedef double* double_p

cdef extern from *:
    """
    #include <stdint.h>
    #include <string.h>

    #define bits_compiled() 1
    #define bits_bit(index) ((uint64_t)1 << (index))
    #define bits_times(left, right) ((uint64_t)(left) * (uint64_t)(right))
    #define bits_scratch(size) PyByteArray_FromStringAndSize(NULL, size)
    #define bits_copy(target, to, source, start, size) memcpy(target + (to), source + (start), size)
    #define bits_allocate(owner) ((void)0)
    #define bits_skip(numbers, count) ((numbers) + (count))
    #define bits_uint8s(buffer) ((uint8_t *)PyByteArray_AS_STRING(buffer))
    #define bits_int16s(buffer) ((int16_t *)PyByteArray_AS_STRING(buffer))
    #define bits_uint32s(buffer) ((uint32_t *)PyByteArray_AS_STRING(buffer))
    #define bits_uint64s(buffer) ((uint64_t *)PyByteArray_AS_STRING(buffer))
    #define bits_int64s(buffer) ((int64_t *)PyByteArray_AS_STRING(buffer))
    #define bits_doubles(buffer) ((double *)PyByteArray_AS_STRING(buffer))

    static inline void bits_add_times(
        double *__restrict target, int to, const double *__restrict source, int start,
        double factor, int size
    ) {
        int at;
        for (at = 0; at < size; at++) target[to + at] += factor * source[start + at];
    }

    #if defined(__GNUC__)
    #define bits_prefetch(numbers, index) __builtin_prefetch((numbers) + (index))
    #else
    #define bits_prefetch(numbers, index) ((void)0)
    #endif

    static inline uint64_t bits_below(int index) {
        return index < 64 ? bits_bit(index) - 1 : ~(uint64_t)0;
    }

    static inline uint64_t bits_mix(uint64_t number) {
        number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9u;
        number = (number ^ number >> 27) * 0x94D049BB133111EBu;
        return number ^ number >> 31;
    }

    /* Where the instruction is not promised, the builtin is a slow library call. */
    static inline int bits_count(uint64_t mask) {
    #if defined(__GNUC__) && (defined(__POPCNT__) || defined(__aarch64__))
        return __builtin_popcountll(mask);
    #else
        mask -= (mask >> 1) & 0x5555555555555555u;
        mask = (mask & 0x3333333333333333u) + ((mask >> 2) & 0x3333333333333333u);
        mask = (mask + (mask >> 4)) & 0x0F0F0F0F0F0F0F0Fu;
        return (int)((mask * 0x0101010101010101u) >> 56);
    #endif
    }

    static inline int bits_lowest(uint64_t mask) {
    #if defined(__GNUC__)
        return __builtin_ctzll(mask);
    #else
        return bits_count(~mask & (mask - 1));
    #endif
    }

    static inline int bits_highest(uint64_t mask) {
    #if defined(__GNUC__)
        return 63 - __builtin_clzll(mask);
    #else
        int shift;
        for (shift = 1; shift < 64; shift *= 2) mask |= mask >> shift;
        return bits_count(mask) - 1;
    #endif
    }
    """
    bint compiled "bits_compiled" () noexcept nogil
    uint64_t bit "bits_bit" (int index) noexcept nogil
    uint64_t below "bits_below" (int index) noexcept nogil
    int count "bits_count" (uint64_t mask) noexcept nogil
    int lowest "bits_lowest" (uint64_t mask) noexcept nogil
    int highest "bits_highest" (uint64_t mask) noexcept nogil
    uint64_t times "bits_times" (uint64_t left, uint64_t right) noexcept nogil
    uint64_t mix "bits_mix" (uint64_t number) noexcept nogil
    bytearray scratch "bits_scratch" (Py_ssize_t size)
    void copy "bits_copy" (
        uint8_t* target, Py_ssize_t to, uint8_t* source, Py_ssize_t start, Py_ssize_t size
    ) noexcept nogil
    void prefetch "bits_prefetch" (...) noexcept nogil
    void allocate "bits_allocate" (object owner) noexcept
    uint8_t* uint8s "bits_uint8s" (bytearray buffer) noexcept
    int16_t* int16s "bits_int16s" (bytearray buffer) noexcept
    uint32_t* uint32s "bits_uint32s" (bytearray buffer) noexcept
    uint64_t* uint64s "bits_uint64s" (bytearray buffer) noexcept
    int64_t* int64s "bits_int64s" (bytearray buffer) noexcept
    double* doubles "bits_doubles" (bytearray buffer) noexcept
    void add_times "bits_add_times" (
        double* target, int to, double* source, int start, double factor, int size
    ) noexcept nogil
    uint8_t* skip8 "bits_skip" (uint8_t* numbers, Py_ssize_t count) noexcept nogil
    uint64_t* skip64 "bits_skip" (uint64_t* numbers, Py_ssize_t count) noexcept nogil
    uint32_t* skip32 "bits_skip" (uint32_t* numbers, Py_ssize_t count) noexcept nogil

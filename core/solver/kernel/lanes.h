#pragma once

// The vector type of the kernel that is being compiled. Include this only from kernel.cpp.
//
//               lane 0    lane 1          lane 15
//             ┌─────────┬─────────┬─ ─ ─┬─────────┐
//   cells[0]  │ r1c1    │ r1c1    │     │ r1c1    │    one vector a cell,
//   cells[1]  │ r1c2    │ r1c2    │     │ r1c2    │    one puzzle a lane
//     ...     │         │         │     │         │    (8 lanes in the baseline)
//   cells[80] │ r9c9    │ r9c9    │     │ r9c9    │
//             └─────────┴─────────┴─ ─ ─┴─────────┘
//                  │
//                  └─ 16 bits:  0000000 987654321   a bit for each digit still possible
//
// Every lane goes through the same instructions, so there is no shuffle and no branch on the data.

#include <cstdint>

#ifdef __SSE2__
#include <immintrin.h>
#endif

#define NINEFOLD_INLINE [[gnu::always_inline]] inline
#ifdef NDEBUG
#define NINEFOLD_UNROLL _Pragma("GCC unroll 81")
#else
#define NINEFOLD_UNROLL
#endif

namespace ninefold::kernel {
// Each kernel gets its own copy of everything, under no name that the linker could confuse.
namespace {

#ifdef NINEFOLD_KERNEL_AVX2
inline constexpr int laneCount = 16;
#else
inline constexpr int laneCount = 8;
#endif

inline constexpr int boardCells = 81;
inline constexpr std::int16_t everyDigit = 0x1ff;

/// A comparison gives -1 in the lanes where it holds, and 0 elsewhere.
using Lanes = std::int16_t __attribute__((vector_size(laneCount * 2)));

/// Bit i stands for lane i.
using LaneSet = unsigned;

/// An array that shares no code with the standard library's.
template <typename T, int Size>
struct Table {
    T items[Size]; // NOLINT(modernize-avoid-c-arrays)

    NINEFOLD_INLINE constexpr T& operator[](int i) { return items[i]; }
    NINEFOLD_INLINE constexpr const T& operator[](int i) const { return items[i]; }
};

using Board = Table<Lanes, boardCells>;

NINEFOLD_INLINE Lanes withoutLowest(Lanes digits) {
    return digits & (digits - 1);
}

NINEFOLD_INLINE Lanes lower(Lanes a, Lanes b) {
    return a < b ? a : b;
}

NINEFOLD_INLINE Lanes higher(Lanes a, Lanes b) {
    return a > b ? a : b;
}

NINEFOLD_INLINE LaneSet lanesWhere(Lanes holds) {
#ifdef NINEFOLD_KERNEL_AVX2
    const auto both = __builtin_bit_cast(__m256i, holds);
    return _mm_movemask_epi8(
        _mm_packs_epi16(_mm256_castsi256_si128(both), _mm256_extracti128_si256(both, 1)));
#elif defined(__SSE2__)
    return _mm_movemask_epi8(_mm_packs_epi16(__builtin_bit_cast(__m128i, holds), __m128i{}));
#else
    LaneSet set = 0;
    for (int lane = 0; lane < laneCount; ++lane) {
        set |= (holds[lane] & 1U) << lane;
    }
    return set;
#endif
}

#ifdef NINEFOLD_KERNEL_AVX2
NINEFOLD_INLINE Lanes widened(__m128i bytes) {
    return __builtin_bit_cast(Lanes, _mm256_cvtepu8_epi16(bytes));
}
#endif

/// Removes the lowest lane from a set, and returns it.
NINEFOLD_INLINE int takeLane(LaneSet& set) {
    const int lane = __builtin_ctz(set);
    set &= set - 1;
    return lane;
}

/// One lane of a board, a cell at a time. Subscripting a vector would move all of it.
class Lane {
public:
    NINEFOLD_INLINE Lane(Board& board, int lane) : first_(reinterpret_cast<Word*>(&board) + lane) {}

    NINEFOLD_INLINE std::int16_t get(int cell) const { return first_[offsetOf(cell)]; }
    NINEFOLD_INLINE void set(int cell, int digits) const {
        first_[offsetOf(cell)] = static_cast<std::int16_t>(digits);
    }

private:
    using Word __attribute__((may_alias)) = std::int16_t;

    NINEFOLD_INLINE static int offsetOf(int cell) { return cell * laneCount; }

    Word* first_;
};

} // namespace
} // namespace ninefold::kernel

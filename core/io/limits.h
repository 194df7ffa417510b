#pragma once

#include <cstddef>

/// What the reader will hold in memory, so that no input can exhaust it.
namespace ninefold::limits {

inline constexpr std::size_t lineBytes = std::size_t{1} << 20;
inline constexpr std::size_t documentBytes = std::size_t{64} << 20;
inline constexpr int nesting = 64;
/// Grids that touch are held until their run of rows ends or grows this long.
inline constexpr std::size_t heldRows = 9000;
/// Commented-out puzzles, kept in case there are no others.
inline constexpr std::size_t heldComments = 10'000;

} // namespace ninefold::limits

#pragma once

#include <cstddef>
#include <new>

/// What the reader will hold in memory, so that no input can exhaust it.
namespace ninefold::limits {

inline constexpr std::size_t lineBytes = std::size_t{1} << 20;
/// One record of JSON or XML, with whatever stands between it and the one before.
inline constexpr std::size_t recordBytes = std::size_t{64} << 20;
inline constexpr long long pictureBytes = 512 << 20;
/// A workbook's file, and also its sheets once they are unpacked.
inline constexpr long long workbookBytes = 64 << 20;
inline constexpr std::size_t pageBytes = std::size_t{16} << 20;
/// Of a workbook, or of a page's table.
inline constexpr std::size_t tableCells = 1'000'000;
/// A collection to which a puzzle is added.
inline constexpr long long extendedBytes = 512 << 20;
inline constexpr long long picturePixels = 100'000'000;
/// Of text that could not be read, what is shown for reading by hand.
inline constexpr std::size_t shownBytes = std::size_t{64} << 10;
/// Of a long PDF, the grids whose pictures are kept for checking.
inline constexpr std::size_t heldPictures = 1500;
/// In characters: a link once it is unpacked, and sudoku.coach's code before that.
inline constexpr long long unpackedLink = 1 << 20;
inline constexpr long long packedPosition = 8 << 10;
inline constexpr int nesting = 64;
/// Grids that touch are held until their run of rows ends or grows this long.
inline constexpr std::size_t heldRows = 9000;
/// Commented-out puzzles, kept in case there are no others.
inline constexpr std::size_t heldComments = 10'000;

/// Whether this much memory can be allocated now. Qt and thread stacks crash when it runs out.
inline bool hasRoomFor(std::size_t bytes) {
    // Volatile, or the compiler would answer without asking.
    void* volatile room = ::operator new(bytes, std::nothrow);
    const bool hasRoom = room != nullptr;
    ::operator delete(room);
    return hasRoom;
}

} // namespace ninefold::limits

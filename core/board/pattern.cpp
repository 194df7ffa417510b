#include "core/board/pattern.h"

#include <utility>

namespace ninefold {
namespace {

/// The square's eight symmetries. The first five are in the order of Symmetry.
std::array<Cell, 8> imagesOf(Cell cell) {
    const int y = cell.row();
    const int x = cell.column();
    return {cell,           Cell::at(8 - y, 8 - x), Cell::at(x, 8 - y), Cell::at(y, 8 - x),
            Cell::at(x, y), Cell::at(8 - x, y),     Cell::at(8 - y, x), Cell::at(8 - x, 8 - y)};
}

CellSet imageOf(CellSet cells, std::size_t way) {
    CellSet image;
    for (const Cell cell : cells) {
        image.insert(imagesOf(cell)[way]);
    }
    return image;
}

} // namespace

std::string_view nameOf(Symmetry symmetry) {
    static constexpr std::array<std::string_view, allSymmetries.size()> names{
        "none", "rotational", "quarter", "mirror", "diagonal"};
    return names[static_cast<std::size_t>(symmetry)];
}

CellSet orbitOf(CellSet cells, Symmetry symmetry) {
    for (CellSet before; std::exchange(before, cells) != cells;) {
        cells |= imageOf(cells, static_cast<std::size_t>(symmetry));
    }
    return cells;
}

CellSet orbitWithin(CellSet pattern, Cell cell) {
    CellSet orbit;
    for (std::size_t way = 0; way < imagesOf(cell).size(); ++way) {
        if (imageOf(pattern, way) == pattern) {
            orbit.insert(imagesOf(cell)[way]);
        }
    }
    return orbit;
}

CellSet patternOf(const Grid& grid) {
    CellSet pattern;
    for (const Cell cell : allCells) {
        pattern |= grid[cell] ? CellSet(cell) : CellSet();
    }
    return pattern;
}

Grid withoutCells(Grid grid, CellSet cells) {
    for (const Cell cell : cells) {
        grid.set(cell, std::nullopt);
    }
    return grid;
}

CellSet gapsInSymmetry(const Grid& clues) {
    const CellSet pattern = patternOf(clues);
    CellSet fewest = CellSet::all();
    // All but the identity and the quarter turns.
    for (const std::size_t way : {1U, 3U, 6U, 4U, 7U}) {
        const CellSet gaps = imageOf(pattern, way) - pattern;
        fewest = gaps.size() < fewest.size() ? gaps : fewest;
    }
    return fewest;
}

} // namespace ninefold

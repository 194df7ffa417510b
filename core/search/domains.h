#pragma once

#include "core/board/candidate.h"
#include "core/board/cell_set.h"
#include "core/board/position.h"

namespace ninefold {

/// The digits that each empty cell may take. They are those that fit, until they are reduced.
class Domains {
public:
    /// The position must outlive them, and `empty` be its empty cells.
    Domains(const Position& position, CellSet empty) : position_(&position), empty_(empty) {}

    const Position& position() const { return *position_; }
    CellSet emptyCells() const { return empty_; }
    /// The cell must be empty.
    DigitSet operator[](Cell cell) const {
        return reduced_ ? (*reduced_)[cell] : position_->fitting(cell);
    }
    /// With nothing for a filled cell.
    CellMap<DigitSet> all() const {
        if (reduced_) {
            return *reduced_;
        }
        CellMap<DigitSet> domains;
        for (const Cell cell : empty_) {
            domains[cell] = position_->fitting(cell);
        }
        return domains;
    }

    void reduceTo(const CellMap<DigitSet>& domains) { reduced_ = domains; }

private:
    const Position* position_;
    CellSet empty_;
    std::optional<CellMap<DigitSet>> reduced_;
};

/// What one call of a search sets out to meet: a cell needs a digit, or a unit needs a place for
/// `digit`. Either way its options are numbered from 1 to 9, as digits or as places in the unit.
struct Constraint {
    Cell cell{};
    Digit digit{};
    std::optional<Unit> unit{};

    Candidate option(Digit number) const {
        return unit ? Candidate{cellsOf(*unit)[number.value() - 1], digit}
                    : Candidate{cell, number};
    }
    /// The numbers of those that the domains allow.
    DigitSet optionsIn(const CellMap<DigitSet>& domains) const {
        DigitSet numbers;
        for (const Digit number : DigitSet::all()) {
            if (const Candidate each = option(number); domains[each.cell].contains(each.digit)) {
                numbers.insert(number);
            }
        }
        return numbers;
    }
    bool isMetBy(Candidate placed) const {
        return unit ? digit == placed.digit && unit->contains(placed.cell) : cell == placed.cell;
    }
    bool isSameAs(const Constraint& other) const {
        return unit == other.unit && (unit ? digit == other.digit : cell == other.cell);
    }
};

inline CellSet emptyCellsOf(const Grid& grid) {
    CellSet empty;
    for (const Cell cell : allCells) {
        empty |= grid[cell] ? CellSet() : CellSet(cell);
    }
    return empty;
}

} // namespace ninefold

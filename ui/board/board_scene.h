#pragma once

#include "core/board/grid.h"
#include "core/board/puzzle.h"
#include "core/logic/candidate_grid.h"
#include "ui/tasks/notice.h"

#include <vector>

namespace ninefold {

/// How a digit is drawn, by how it came into its cell. The styles differ in shape as well as
/// colour.
enum class DigitStyle : std::uint8_t { Clue, Entry, Forced, Guess, Rejected, Undone };

/// A ring around a cell. The three kinds are solid, dashed and dotted.
enum class Ring : std::uint8_t { None, Clash, Suspect, Undecided };

/// Everything that is drawn in one cell.
struct CellAppearance {
    std::optional<Digit> digit{};
    DigitStyle ink = DigitStyle::Clue;
    DigitSet notes{};
    /// Notes that carry an argument, and digits that it rules out.
    DigitSet circled{};
    DigitSet struck{};
    /// Those of the circled notes that the argument takes as false.
    DigitSet hollow{};
    Ring ring = Ring::None;
    /// Part of a pattern.
    bool framed = false;
    std::optional<Tone> tint{};
    /// Tinted, to draw the eye.
    bool spotlit = false;
    bool breakpoint = false;
    /// The cell's place on the heat scale, from 0 to 1.
    std::optional<qreal> heat{};
    /// What the marks mean, for tooltips and screen readers.
    QString remark{};
    DigitSet corners{};
    std::uint8_t colour = 0;
    /// A digit that a search has guessed, and may yet take back.
    bool isTrial = false;
    /// Its frame is dashed, since it plays another part than the rest of the pattern.
    bool isSecondGroup = false;
    bool operator==(const CellAppearance&) const = default;
};

/// A mark between two cells.
struct Link {
    Cell from;
    Cell to;

    bool operator==(const Link&) const = default;
};

/// An inference from one candidate to another: solid if it makes the second true, dashed if it
/// makes it false.
struct Arrow {
    Candidate from;
    Candidate to;
    bool isStrong;
    /// If any is lit, the others are faint.
    bool isLit = false;
    bool operator==(const Arrow&) const = default;
};

/// Everything that a board shows but its cursor. It is made anew for each change.
struct BoardScene {
    CellMap<CellAppearance> cells{};
    /// Arcs between cells that clash.
    std::vector<Link> links{};
    std::vector<Arrow> arrows{};
    std::vector<Unit> outlined{};
    /// Cross-hatching: bands from a digit to each cell that it rules out.
    std::vector<Link> hatching{};
    /// Stands out wherever it is, among the notes too.
    std::optional<Digit> highlighted{};
    /// The cursor's peers are not tinted, since tints now mean something else.
    bool isExplaining = false;
    /// The cell of a search's current step: outlined, and animated when the step is new.
    std::optional<Cell> active{};
    /// If set, this text hides the grid.
    QString cover{};
    Grid digits() const {
        Grid grid;
        for (const Cell cell : allCells) {
            grid.set(cell, cells[cell].digit);
        }
        return grid;
    }

    bool operator==(const BoardScene&) const = default;
};

} // namespace ninefold

#pragma once

#include "core/logic/candidate_grid.h"

#include <optional>
#include <variant>
#include <vector>

/// The forms of argument behind deductions. Techniques that argue alike share one, and with it
/// their drawing and their sentences.
namespace ninefold::reason {

/// The unit has one empty cell.
struct LastCell {
    Unit unit;
};

/// The placed digit has no other place in the unit.
struct OnlyPlace {
    Unit unit;
};

/// The cell has no other candidate.
struct OnlyDigit {};

/// The digit's places in `sources` all lie in as many `covers`, so it leaves the rest of those.
struct Confinement {
    Digit digit;
    std::vector<Unit> sources;
    std::vector<Unit> covers;
    /// For a direct step, the unit where that leaves the digit one place.
    std::optional<Unit> singleIn{};
    /// Places in the sources that the covers miss. Only what sees them all is ruled out.
    CellSet fins{};
};

/// The cells have only these digits, or (`hidden`) the digits have only these cells.
struct Subset {
    Unit unit;
    CellSet cells;
    DigitSet digits;
    bool hidden = false;
};

/// The claim that a digit is in one of some cells.
struct Claim {
    CellSet cells;
    Digit digit;

    bool operator==(const Claim&) const = default;
};

/// At least one of two claims holds: they are all that a unit has for a digit, or else all that a
/// cell has.
struct StrongLink {
    Claim from;
    Claim to;
    std::optional<Unit> unit;

    bool operator==(const StrongLink&) const = default;
};

/// Each link's end excludes the next one's start, so the first claim holds or the last does.
struct Chain {
    std::vector<StrongLink> links;
    /// The last claim excludes the first, so all starts hold or all ends do.
    bool isLoop = false;
};

/// Whatever the pivot holds, it or one of the pincers holds the digit.
struct Wing {
    Cell pivot;
    CellSet pincers;
    Digit digit;
};

/// Two sets of cells, each with one digit more than it has cells.
struct LinkedSets {
    CellSet first;
    CellSet second;
    /// The one or two digits that only one of the sets can have.
    DigitSet linking;
};

/// Of two groups of cells, all of one have a digit and none of the other. With two digits, each
/// group has one of them.
struct Colouring {
    DigitSet digits;
    CellSet first;
    CellSet second{};
    /// Each joins a cell of one group to one of the other.
    std::vector<StrongLink> links{};
};

/// In the row and the column of `opposite`, `digit` can stand only at the corners of its rectangle
/// with `pair`. If `opposite` had the pair's other digit, the two digits could swap.
struct HiddenRectangle {
    Cell pair;
    Cell opposite;
    Digit digit;

    /// The other two corners.
    CellSet sides() const {
        return CellSet(Cell::at(pair.row(), opposite.column())) |
               CellSet(Cell::at(opposite.row(), pair.column()));
    }
};

/// Unless one of the `ways` is true, `cells` could be filled in two ways or in none.
struct Escape {
    /// Where that leads.
    enum class Kind : std::uint8_t {
        /// The ways are in one cell.
        OneCell,
        /// The ways are one digit.
        OneDigit,
        /// The ways count as one cell of `subset`, which holds the other cells.
        Subset,
        /// The ways are in two cells, which are the only places in a unit for a digit: `subset`.
        LockedDigit,
    };

    CellSet cells;
    /// The two digits that could swap round a loop; none for a grave, which takes every cell.
    DigitSet swapping;
    std::vector<Candidate> ways;
    Kind kind = Kind::OneCell;
    Subset subset{};
};

/// Two or three cells cannot hold all the candidates of a common peer, one of `excluders`.
struct Aligned {
    CellSet cells;
    CellSet excluders;
};

/// A simple technique, met on the way through a proof.
struct Pattern {
    /// In English, as for a deduction.
    const char* technique = "";
    CellSet cells{};
    /// It arose because these cells lost these digits.
    CellSet clearedCells{};
    DigitSet clearedDigits{};
};

/// A line of a proof.
struct Inference {
    enum class Kind : std::uint8_t {
        Suppose,
        OnlyDigit,
        OnlyPlace,
        /// These three say that the candidate is false.
        SupposeNot,
        Clashes,
        ByPattern,
        /// These two end the innermost open supposition. NoDigit has no digit, NoPlace no cell.
        NoDigit,
        NoPlace,
    };

    Kind kind;
    Candidate candidate{};
    /// For OnlyPlace and NoPlace.
    Unit unit{};
    /// For ByPattern. For Clashes, its cells are the one that rules the candidate out.
    Pattern pattern{};

    bool isTrue() const { return kind <= Kind::OnlyPlace; }
    bool supposes() const { return kind == Kind::Suppose || kind == Kind::SupposeNot; }
    bool closes() const { return kind >= Kind::NoDigit; }
};

/// Supposing the removed candidate leads to a contradiction. Suppositions may nest.
struct Contradiction {
    std::vector<Inference> proof;
};

/// One supposition refutes itself, or each of several, one of which holds, leads to the same.
struct Forcing {
    /// In the order in which ties are decided.
    enum class Kind : std::uint8_t { Double, Cell, Unit, Refutation };

    Kind kind;
    /// Each supposition starts afresh. A refutation's last line denies an earlier one.
    std::vector<Inference> proof;
    /// For Kind::Unit.
    Unit unit{};
};

/// No argument: the puzzle has several solutions, and one of them has the placed digit.
struct FreeChoice {};

} // namespace ninefold::reason

namespace ninefold {

using Reason =
    std::variant<reason::LastCell, reason::OnlyPlace, reason::OnlyDigit, reason::Confinement,
                 reason::Subset, reason::Chain, reason::Wing, reason::Escape, reason::Aligned,
                 reason::Contradiction, reason::Forcing, reason::FreeChoice, reason::LinkedSets,
                 reason::Colouring, reason::HiddenRectangle>;

} // namespace ninefold

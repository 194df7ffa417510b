#pragma once

#include <QStringList>

namespace ninefold {

/// What a reader left out of a source that has nothing wrong with it.
struct Omissions {
    qint64 solutions = 0;
    /// Beside real puzzles: grids that are commented out, are empty templates, or repeat a puzzle.
    qint64 otherGrids = 0;
    /// Games that use more colours than a board has.
    qint64 gamesWithMergedColours = 0;
    /// The first line with bytes that are not valid text, from 1; or 0.
    qint64 invalidTextLine = 0;
    /// In pictures.
    qint64 cellsWithNotes = 0;
    qint64 pagesWithoutGrid = 0;

    Omissions& operator+=(const Omissions& other);
    bool operator==(const Omissions&) const = default;
};

/// In words, with no capital or full stop. Empty if nothing was left out.
QString describe(const Omissions& omissions);

} // namespace ninefold

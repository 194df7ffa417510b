#pragma once

#include "core/io/record.h"

#include <map>

namespace ninefold {

/// A sheet of a workbook, or a table of a web page.
struct Table {
    /// Row and column, from 0.
    using Place = std::pair<int, int>;

    /// A sheet's name, or a table's caption.
    QString name{};
    /// The line at which a page's table starts; 0 for a sheet.
    qint64 line = 0;
    /// An empty cell is listed if it was drawn or given a style, which shows a grid's extent.
    std::map<Place, std::string> cells{};

    /// Throws ReadFailure past the limit on cells.
    void set(Place place, const QString& text);
};

/// Each block of nine by nine digits, in reading order. What is no block goes to the text reader,
/// which knows labels, gaps between boxes and puzzles in one cell. Throws ReadFailure.
RecordQueue readTable(const Table& table);

/// What the free-form reader makes of these lines.
RecordQueue readAsText(const std::map<qint64, std::string>& lines);

} // namespace ninefold

#pragma once

#include "core/search/line_event.h"
#include "core/search/node_lookup.h"
#include "core/words/cell_names.h"

namespace ninefold {

/// Describes the steps and nodes of a search in sentences.
class Narration {
    Q_DECLARE_TR_FUNCTIONS(Narration)

public:
    CellNames names;

    /// One sentence for a line event of the search's current step.
    QString of(const Search& search, const LineEvent& lineEvent) const;
    /// The step in words for someone who sees only the board.
    static QString plainly(const Search& search);
    /// What a placement cost, and how it ended.
    QString of(const NodeSummary& node) const;
    /// "r3c4 = 2"
    QString labelOf(Cell cell, Digit digit) const;
    /// "r3c4", or "the 2 of row 3".
    QString nameOf(const Constraint& constraint) const;

private:
    static QString placementPlainly(const Search& search);
    QString ofArc(const Search& search, int revision) const;
    QString ofStep(const Search& search) const;
    QString ofClash(const Search& search, const QString& sentence) const;
    QString ofPlacement(const Search& search) const;
    QString ofUndo(const Search& search) const;
};

} // namespace ninefold

#pragma once

#include "core/search/line_event.h"
#include "ui/replay/engine/narration.h"

#include <QWidget>

namespace ninefold {

/// The 324 constraints of the exact cover, as four grids of option counts: of cells, and of a digit
/// in a row, a column and a box.
class ConstraintGrids : public QWidget {
    Q_OBJECT

public:
    static constexpr int gridCount = 4;

    /// What is shown for one constraint.
    struct Entry {
        Constraint constraint{};
        /// Nothing while it is covered.
        std::optional<int> options{};
        /// The step has covered or uncovered it.
        bool hasChanged = false;
        /// It is the current call's.
        bool isChosen = false;
    };

    ConstraintGrids();

    void present(const Search& search, const Narration& narration);
    /// Grid by grid, each in reading order: a unit to a row, and a digit to a column.
    const std::vector<Entry>& entries() const { return entries_; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRect areaOfGrid(int grid) const;
    QRect areaOfEntry(int index) const;
    QString describe(const Entry& entry) const;
    void paintEntry(QPainter& painter, int index) const;

    std::vector<Entry> entries_;
    Narration narration_;
};

} // namespace ninefold

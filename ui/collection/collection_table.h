#pragma once

#include "ui/collection/collection_model.h"

#include <QTableView>

namespace ninefold {

/// A collection's rows. The selection stays with its puzzles when the rows change places.
class CollectionTable : public QTableView {
    Q_OBJECT

public:
    explicit CollectionTable(CollectionModel& model);

    /// The place in the file of the puzzle on the board.
    int current() const { return current_; }
    /// Selects that puzzle alone, and scrolls to it.
    void setCurrent(int index);
    /// Places in the file, in the order shown.
    std::vector<int> selectedPuzzles() const;

    /// For the keyboard, which cannot click a heading. Choosing one again reverses the order.
    QMenu* makeSortMenu();

private:
    void fitColumns();
    void rememberSelection();
    void restoreSelection();
    QItemSelection rowsOf(const std::vector<int>& puzzles) const;

    CollectionModel* model_;
    int current_ = 0;
    std::vector<int> remembered_;
    Arrangement shown_;
};

} // namespace ninefold

#pragma once

#include "ui/board/board_scene.h"

#include <QAbstractTableModel>

namespace ninefold {

/// A scene as a 9x9 table. No item is editable: an input method would swallow the digits.
class BoardModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    const BoardScene& scene() const { return scene_; }
    void setScene(BoardScene scene);

    static Cell cellAt(const QModelIndex& index) { return Cell::at(index.row(), index.column()); }
    QModelIndex indexOf(Cell cell) const { return index(cell.row(), cell.column()); }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QString spoken(Cell cell) const;

    BoardScene scene_;
};

} // namespace ninefold

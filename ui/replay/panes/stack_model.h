#pragma once

#include "core/search/line_event.h"
#include "core/words/cell_names.h"
#include "ui/theme/theme.h"

#include <QAbstractTableModel>

namespace ninefold {

/// A search's calls, the innermost first: level, cell, digit, and the digits still to try.
class StackModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Level, CellName, Tried, Untried, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void present(const Search& search, const LineEvent& lineEvent, CellNames names);
    StepCount enteredAt(int row) const { return search_->enteredAt(levelOf(row)); }
    Tone toneOf(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    int levelOf(int row) const { return rows_ - 1 - row; }
    bool isAtWork(int level) const { return level == lineEvent_.level; }
    QString triedAt(int level) const;
    /// Digits; or cells, for a call that looks for a digit's place.
    QStringList untriedAt(int level) const;
    QString text(int level, int column) const;

    std::optional<Search> search_;
    LineEvent lineEvent_;
    CellNames names_;
    int rows_ = 0;
};

} // namespace ninefold

#include "ui/replay/panes/stack_model.h"

namespace ninefold {

// Calls come and go at the top, so that a level that the user has selected stays selected.
void StackModel::present(const Search& search, const LineEvent& lineEvent, CellNames names) {
    const int rows = lineEvent.callCount(search);
    const int before = rows_;
    if (rows > before) {
        beginInsertRows({}, 0, rows - before - 1);
    } else if (rows < before) {
        beginRemoveRows({}, 0, before - rows - 1);
    }
    search_ = search;
    lineEvent_ = lineEvent;
    names_ = names;
    rows_ = rows;
    if (rows > before) {
        endInsertRows();
    } else if (rows < before) {
        endRemoveRows();
    }
    if (rows > 0) {
        emit dataChanged(index(0, 0), index(rows - 1, ColumnCount - 1));
    }
}

Tone StackModel::toneOf(const QModelIndex& index) const {
    const int level = levelOf(index.row());
    if (index.column() != Tried) {
        return index.column() == CellName ? Tone::Plain : Tone::Muted;
    }
    if (isAtWork(level) && lineEvent_.event == LineKind::Reject) {
        return Tone::Error;
    }
    return isAtWork(level) && lineEvent_.event == LineKind::Erase ? Tone::Warning : Tone::Accent;
}

int StackModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

int StackModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant StackModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const int level = levelOf(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return text(level, index.column());
    case Qt::ToolTipRole:
    case Qt::AccessibleTextRole: {
        const QStringList untried = untriedAt(level);
        const QString call = tr("Level %1: %2 %3. Entered at step %4.")
                                 .arg(text(level, Level), text(level, CellName), text(level, Tried),
                                      Words::number(enteredAt(index.row())));
        return untried.empty()
                   ? call
                   : Words::paragraph({call, tr("Still to try: %1.").arg(Words::all(untried))});
    }
    default:
        return {};
    }
}

QString StackModel::text(int level, int column) const {
    switch (column) {
    case Level:
        return QString::number(level + 1);
    case CellName:
        if (isAtWork(level)) {
            return lineEvent_.cell ? names_.of(*lineEvent_.cell) : QString();
        }
        return names_.of(search_->call(level).cell);
    case Tried:
        return triedAt(level);
    default:
        return untriedAt(level).join(search_->call(level).unit ? " " : "");
    }
}

QString StackModel::triedAt(int level) const {
    if (level < search_->depth()) {
        return tr("= %1").arg(Words::of(search_->call(level).digit));
    }
    if (!lineEvent_.digit) {
        return {};
    }
    const QString digit = Words::of(*lineEvent_.digit);
    if (lineEvent_.event == LineKind::Reject || lineEvent_.event == LineKind::Erase) {
        return (lineEvent_.event == LineKind::Reject ? tr("not %1") : tr("was %1")).arg(digit);
    }
    return tr("try %1").arg(digit);
}

QStringList StackModel::untriedAt(int level) const {
    const Call& call = search_->call(level);
    const bool hasChosen = !isAtWork(level) || lineEvent_.event != LineKind::Enter;
    QStringList untried;
    for (const auto [cell, digit] : call.optionsAmong(hasChosen ? call.untried : DigitSet())) {
        if (!isAtWork(level) || lineEvent_.cell != cell || lineEvent_.digit != digit) {
            untried << (call.unit ? names_.of(cell) : Words::of(digit));
        }
    }
    return untried;
}

} // namespace ninefold

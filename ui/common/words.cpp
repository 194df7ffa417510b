#include "ui/common/words.h"

#include <QLocale>

namespace ninefold {
namespace {

// The C locale has neither separators nor an "and".
QLocale readersLocale() {
    return QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
}

template <typename Items>
QString listOf(const Items& items) {
    QStringList words;
    for (const auto item : items) {
        words.append(Words::of(item));
    }
    if (words.size() < 2) {
        return words.value(0);
    }
    const QString last = words.takeLast();
    return Words::tr("%1 and %2").arg(words.join(Words::tr(", ")), last);
}

} // namespace

QString Words::of(Cell cell) {
    return QString::fromStdString(cell.name());
}

QString Words::of(Digit digit) {
    return QString::number(digit.value());
}

QString Words::of(Unit unit) {
    const std::array names{tr("row %1"), tr("column %1"), tr("box %1")};
    return names[static_cast<std::size_t>(unit.kind())].arg(unit.ordinal() + 1);
}

QString Words::of(std::span<const Cell> cells) {
    return listOf(cells);
}

QString Words::of(DigitSet digits) {
    return listOf(digits);
}

QString Words::of(const Conflict& conflict) {
    const QString times =
        conflict.cells.size() == 2 ? tr("twice") : tr("%1 times").arg(conflict.cells.size());
    return tr("%1 appears %2 in %3: %4.")
        .arg(of(conflict.digit), times, of(conflict.unit), of(conflict.cells));
}

QString Words::spelledOut(Cell cell) {
    return tr("Row %1, column %2").arg(cell.row() + 1).arg(cell.column() + 1);
}

QString Words::number(qint64 value) {
    return readersLocale().toString(value);
}

QString Words::clues(int count) {
    return count == 1 ? tr("1 clue") : tr("%n clues", nullptr, count);
}

} // namespace ninefold

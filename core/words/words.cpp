#include "core/words/words.h"

#include "core/words/cell_names.h"

#include <QLocale>

namespace ninefold {
namespace {

// The C locale has neither separators nor an "and".
QLocale readersLocale() {
    return QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale();
}

template <typename Items>
QStringList wordsForEach(const Items& items) {
    QStringList words;
    for (const auto item : items) {
        words.append(Words::of(item));
    }
    return words;
}

QString joined(QStringList words, const QString& pattern) {
    if (words.size() < 2) {
        return words.value(0);
    }
    const QString last = words.takeLast();
    return pattern.arg(words.join(Words::tr(", ")), last);
}

} // namespace

QString Words::of(Cell cell) {
    return QString::fromStdString(cell.name());
}

QString Words::of(Digit digit) {
    return QString::number(digit.value());
}

QString Words::of(Unit unit, int first) {
    // Boxes have no numbers on the board, but in code they do.
    if (unit.kind() == UnitKind::Box && first > 0) {
        return std::array{tr("the top left box"),    tr("the top middle box"),
                          tr("the top right box"),   tr("the middle left box"),
                          tr("the centre box"),      tr("the middle right box"),
                          tr("the bottom left box"), tr("the bottom middle box"),
                          tr("the bottom right box")}[static_cast<std::size_t>(unit.ordinal())];
    }
    const std::array names{tr("row %1"), tr("column %1"), tr("box %1")};
    return names[static_cast<std::size_t>(unit.kind())].arg(unit.ordinal() + first);
}

QString Words::of(std::span<const Cell> cells) {
    return all(wordsForEach(cells));
}

QString Words::of(CellSet cells) {
    return all(wordsForEach(cells));
}

QString Words::of(std::span<const Unit> units) {
    return all(wordsForEach(units));
}

QString Words::of(DigitSet digits) {
    return all(wordsForEach(digits));
}

QString Words::anyOf(CellSet cells) {
    return any(wordsForEach(cells));
}

QString Words::anyOf(DigitSet digits) {
    return any(wordsForEach(digits));
}

QString Words::all(const QStringList& items) {
    return joined(items, tr("%1 and %2"));
}

QString Words::any(const QStringList& items) {
    return joined(items, tr("%1 or %2"));
}

QString Words::paragraph(const QStringList& sentences) {
    QString text;
    for (const QString& sentence : sentences) {
        // The Chinese full stop has its own room after it.
        if (!text.isEmpty() && !sentence.isEmpty() && !text.endsWith(u'。')) {
            text += u' ';
        }
        text += sentence;
    }
    return text;
}

QString Words::of(Symmetry symmetry) {
    return std::array{tr("No symmetry"), tr("Half turn"), tr("Quarter turn"), tr("Mirror"),
                      tr("Diagonal")}[static_cast<std::size_t>(symmetry)];
}

QString Words::of(Level level) {
    return std::array{tr("Easy"), tr("Medium"), tr("Hard"),
                      tr("Expert")}[static_cast<std::size_t>(level)];
}

QString Words::of(Rating rating) {
    return QString::fromStdString(rating.text());
}

QString Words::levelAndRating(Rating rating) {
    return tr("%1, %2").arg(of(rating.level()), of(rating));
}

QString Words::technique(const char* name) {
    return QCoreApplication::translate("Technique", name);
}

QString Words::of(const Conflict& conflict) {
    return CellNames().of(conflict);
}

QString Words::ofConflict(Digit digit, const QString& unit, const QStringList& cells) {
    const auto times = static_cast<int>(cells.size());
    return (times == 2 ? tr("%1 appears twice in %2: %3.")
                       : tr("%1 appears %n times in %2: %3.", nullptr, times))
        .arg(of(digit), unit, all(cells));
}

QString Words::spelledOut(Cell cell) {
    return tr("Row %1, column %2").arg(cell.row() + 1).arg(cell.column() + 1);
}

QString Words::number(qint64 value) {
    return readersLocale().toString(value);
}

QString Words::duration(int seconds) {
    const auto padded = [](int value) { return QString::number(value).rightJustified(2, u'0'); };
    const int minutes = seconds / 60;
    return minutes < 60
               ? tr("%1:%2").arg(minutes).arg(padded(seconds % 60))
               : tr("%1:%2:%3").arg(minutes / 60).arg(padded(minutes % 60), padded(seconds % 60));
}

QString Words::clues(int count) {
    return count == 1 ? tr("1 clue") : tr("%n clues", nullptr, count);
}

} // namespace ninefold

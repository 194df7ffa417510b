#include "core/io/line_classifier.h"

#include "core/board/geometry.h"

#include <QStringList>

#include <algorithm>

namespace ninefold {
namespace {

bool isCellSymbol(QChar c) {
    return c == u'.' || (c >= u'0' && c <= u'9');
}

} // namespace

ClassifiedLine classifyLine(std::string_view text, qint64 number) {
    const QString line = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()))
                             .normalized(QString::NormalizationForm_KC)
                             .simplified();
    if (line.isEmpty()) {
        return {LineKind::Blank};
    }
    const qsizetype symbols = std::ranges::count_if(line, isCellSymbol);
    const qsizetype others = line.size() - symbols - line.count(u' ');
    constexpr int shortestRow = 4;
    if (line.startsWith(u'#') || symbols < shortestRow || others >= symbols) {
        return {LineKind::Prose};
    }

    ClassifiedLine result{symbols > cellCount / 3 ? LineKind::Puzzle : LineKind::Row};
    result.spaced = line.contains(u' ');
    const QStringList cells = line.split(QString(result.spaced ? " " : ""), Qt::SkipEmptyParts);
    for (const QString& cell : cells) {
        if (cell.size() != 1 || !isCellSymbol(cell.front())) {
            result.error = {Fault::BadCell, number, std::ssize(result.cells) + 1, cell};
            return result;
        }
        result.cells += cell.front().toLatin1();
    }
    const bool isRow = result.kind == LineKind::Row;
    if (cells.size() != (isRow ? unitSize : cellCount)) {
        result.error = {isRow ? Fault::RowLength : Fault::LineLength, number, cells.size()};
    }
    return result;
}

} // namespace ninefold

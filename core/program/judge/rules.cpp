#include "core/program/judge/rules.h"

#include <QCoreApplication>

namespace ninefold {

QString Rules::title() const {
    return QCoreApplication::translate("Rules", englishTitle);
}

Limits Rules::limitsFor(const Language* language) const {
    constexpr qint64 megabyte = 1 << 20;
    constexpr Limits ours{std::chrono::seconds(5), 512 * megabyte};
    if (language == nullptr || seconds == 0) {
        return ours;
    }
    return {std::chrono::seconds(seconds * language->timeFactor + language->extraSeconds),
            std::max(megabytes * megabyte, language->isNative() ? 0 : ours.memory)};
}

QByteArray Rules::textOf(const Grid& grid) const {
    if (layout == Layout::OneLine || layout == Layout::Free) {
        return QByteArray::fromStdString(grid.toLine(layout == Layout::OneLine ? '.' : '0') + '\n');
    }
    QByteArray text;
    for (const Cell cell : allCells) {
        text += grid[cell] ? grid[cell]->symbol() : '0';
        if (cell.column() == unitSize - 1) {
            text += '\n';
        } else if (layout == Layout::Spaced) {
            text += ' ';
        }
    }
    return text;
}

QByteArray Rules::inputOf(std::span<const Grid> grids) const {
    if (delivery > Delivery::Call) {
        return {};
    }
    QByteArray text =
        delivery == Delivery::CountedInput ? QByteArray::number(std::ssize(grids)) + '\n' : "";
    for (const Grid& grid : grids) {
        text += textOf(grid);
    }
    return delivery == Delivery::InputUntilEnd ? text + "end\n" : text;
}

} // namespace ninefold

#include "core/io/by_hand.h"

#include "core/io/characters.h"

namespace ninefold {
namespace {

/// With 0 for each blank.
std::string cellsIn(std::string_view line, const BlankRule& blank) {
    const std::string symbol =
        blank.kind == BlankRule::Kind::Space ? " " : plainForm(blank.symbol.toStdString());
    const bool hasFields = blank.kind == BlankRule::Kind::EmptyField &&
                           line.find_first_of(",;\t") != std::string_view::npos;
    std::string cells;
    for (const std::string& field : fieldsOf(line, hasFields ? ",;\t" : "")) {
        const std::size_t before = cells.size();
        for (std::size_t i = 0; i < field.size(); ++i) {
            if (symbol.empty() ? field[i] == '.' : field.compare(i, symbol.size(), symbol) == 0) {
                cells += '0';
                i += symbol.empty() ? 0 : symbol.size() - 1;
            } else if (isDigit(field[i]) && (field[i] != '0' || symbol.empty())) {
                cells += field[i];
            }
        }
        cells += hasFields && cells.size() == before ? "0" : "";
    }
    if (blank.kind == BlankRule::Kind::Space && !cells.empty() && cells.size() < unitSize) {
        cells.resize(unitSize, '0');
    }
    return cells;
}

SelectionReading readTriples(std::string digits, char first) {
    std::erase_if(digits, [](char c) { return !isDigit(c); });
    SelectionReading reading{.count = std::ssize(digits) / 3};
    for (std::size_t i = 0; i < digits.size() && reading.badTriple == 0; i += 3) {
        const std::string triple = digits.substr(i, 3);
        const auto isLine = [=](char c) { return c >= first && c < first + unitSize; };
        const auto cell = triple.size() == 3 && isLine(triple[0]) && isLine(triple[1])
                              ? std::optional(Cell::at(triple[0] - first, triple[1] - first))
                              : std::nullopt;
        if (!cell || reading.clues[*cell]) {
            reading.badTriple = static_cast<qsizetype>(i / 3) + 1;
        } else if (triple[2] != '0') {
            reading.clues.set(*cell, Digit(triple[2] - '0'));
        }
    }
    return reading;
}

} // namespace

SelectionReading readSelection(const QString& text, CellOrder order, const BlankRule& blank) {
    const std::string plain = plainForm(text.toStdString());
    if (order >= CellOrder::Triples) {
        return readTriples(plain, order == CellOrder::Triples ? '1' : '0');
    }
    std::string cells;
    for (const std::string& line : fieldsOf(plain, "\n")) {
        cells += cellsIn(line, blank);
    }
    SelectionReading reading{.count = std::ssize(cells)};
    for (int i = 0; i < std::min<qsizetype>(reading.count, cellCount); ++i) {
        // The first three orders are those of UnitKind.
        const Unit unit(static_cast<UnitKind>(order), i / unitSize);
        if (cells[i] != '0') {
            reading.clues.set(cellsOf(unit)[i % unitSize], Digit(cells[i] - '0'));
        }
    }
    return reading;
}

} // namespace ninefold

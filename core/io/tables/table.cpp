#include "core/io/tables/table.h"

#include "core/io/field_names.h"
#include "core/io/freeform/text_reader.h"
#include "core/io/limits.h"
#include "core/io/tables/blocks.h"
#include "core/io/variants.h"

#include <algorithm>

namespace ninefold {
namespace {

/// "Sheet1!C4", as a spreadsheet names it.
QString addressOf(const Table& table, Table::Place place) {
    constexpr int letters = 26;
    QString column;
    for (int rest = place.second + 1; rest > 0; rest = (rest - 1) / letters) {
        column.prepend(QChar(u'A' + (rest - 1) % letters));
    }
    return table.name + u'!' + column + QString::number(place.first + 1);
}

/// The words in one of the two rows above a block.
std::string captionOf(const Table& table, Table::Place corner) {
    for (const int row : {corner.first - 1, corner.first - 2}) {
        for (auto cell = table.cells.lower_bound({row, corner.second});
             cell != table.cells.lower_bound({row, corner.second + unitSize}); ++cell) {
            if (const std::string& text = cell->second;
                text.size() > 2 && hasAny(text, isLetter) && !isSentence(text)) {
                return text;
            }
        }
    }
    return table.line > 0 ? table.name.toStdString() : std::string();
}

Record recordIn(const Table& table, const Block& block) {
    Table::Place place = block.corner;
    const std::string caption = captionOf(table, place);
    Record record = recordOf(table.line, [&] {
        refuseIfCaptionsVariant(table.name);
        refuseIfCaptionsVariant(QString::fromStdString(caption));
        if (block.fault) {
            throw ReadFailure(*block.fault);
        }
        if (const auto odd = block.oddCell) {
            place = {place.first + odd->row(), place.second + odd->column()};
            throw ReadFailure({Fault::BadCell, 0, odd->column() + 1,
                               QString::fromStdString(table.cells.at(place)), odd->row() + 1});
        }
        return Puzzle{.clues = block.digits, .title = caption};
    });
    if (auto* found = std::get_if<FoundPuzzle>(&record)) {
        found->isUnlabelled = caption.empty() || speaksOfSolution(QString::fromStdString(caption));
    } else if (table.line == 0) {
        std::get<DamagedPuzzle>(record).error.address = addressOf(table, place);
    }
    return record;
}

/// With tabs between the cells that are wanted.
std::map<qint64, std::string> linesOf(const Table& table, bool (*isWanted)(const std::string&)) {
    // More than a row with a puzzle and its solution, a cell each.
    constexpr int widest = 200;
    int width = 0;
    std::map<qint64, Tokens> rows;
    for (const auto& [place, text] : table.cells) {
        if (!text.empty() && place.second < widest && isWanted(text)) {
            width = std::max(width, place.second + 1);
            Tokens& row = rows[place.first + 1];
            row.resize(static_cast<std::size_t>(place.second));
            row.push_back(text);
        }
    }
    std::map<qint64, std::string> lines;
    for (auto& [number, row] : rows) {
        row.resize(static_cast<std::size_t>(width));
        std::string& line = lines[number];
        for (const std::string& text : row) {
            line += text + '\t';
        }
        line.pop_back();
        // One empty row may be a grid's own, or a gap between its bands.
        if (!rows.contains(number + 1) && rows.contains(number + 2)) {
            lines.try_emplace(number + 1, static_cast<std::size_t>(width - 1), '\t');
        }
    }
    return lines;
}

} // namespace

void Table::set(Place place, const QString& text) {
    if (cells.size() >= limits::tableCells) {
        refuse(Fault::TableTooLarge);
    }
    cells[place] = text.simplified().toStdString();
}

RecordQueue readAsText(const std::map<qint64, std::string>& lines) {
    RecordQueue records;
    TextReader reader(records);
    qint64 next = 1;
    for (const auto& [number, line] : lines) {
        if (std::exchange(next, number + 1) < number) {
            reader.add({}, number - 1);
        }
        reader.add(line, number);
    }
    reader.finish(0);
    if (const auto first = std::ranges::find_if(records, isPuzzle); first != records.end()) {
        std::get<FoundPuzzle>(*first).omitted += reader.omissions();
    }
    return records;
}

RecordQueue readTable(const Table& table) {
    RecordQueue records;
    for (const Block& block : findBlocks(table)) {
        records.push_back(recordIn(table, block));
    }
    const bool hasBlock = std::ranges::any_of(records, isPuzzle);
    RecordQueue others = readAsText(linesOf(
        table, hasBlock ? +[](const std::string& text) { return text.size() >= cellCount; }
                        : +[](const std::string&) { return true; }));
    if (std::ranges::none_of(others, isPuzzle)) {
        // Any table of numbers has damaged rows, to a reader that expects a grid.
        std::erase_if(others, [&](const Record& record) {
            const Fault fault = errorOf(record).fault;
            return fault != Fault::RoundedNumber && (fault != Fault::OtherSize || !records.empty());
        });
    } else if (!hasBlock && std::ranges::none_of(records, [](const Record& record) {
                   return errorOf(record).fault == Fault::Variant;
               })) {
        records.clear();
    } else if (!hasBlock) {
        others.clear();
    }
    for (Record& record : others) {
        if (auto* damaged = std::get_if<DamagedPuzzle>(&record); damaged && table.line > 0) {
            damaged->error.line = table.line;
        } else if (damaged) {
            damaged->error.address = table.name;
        }
        records.push_back(std::move(record));
    }
    return records;
}

} // namespace ninefold

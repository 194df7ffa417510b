#include "core/io/format.h"

#include "core/io/format_table.h"

#include <QCoreApplication>

namespace ninefold {

std::span<const FormatRow* const> formatTable() {
    using namespace formats;
    static constexpr std::array table{&ninefoldFile, &ipuz,   &gnome,    &json,    &openSudoku,
                                      &ksudoku,      &html,   &otherXml, &solo,    &hodoku,
                                      &links,        &gitLfs, &picture,  &workbook};
    return table;
}

const FormatRow* binaryRowFor(TextSource& source) {
    for (const FormatRow* row : formatTable()) {
        if (row->readBytes != nullptr && row->sniff(source.firstBytes())) {
            return row;
        }
    }
    return nullptr;
}

const FormatRow& rowOf(Format format) {
    using namespace formats;
    switch (format) {
    case Format::Ninefold:
        return ninefoldFile;
    case Format::Judge:
        return judge;
    case Format::Grid:
        return grid;
    case Format::Line:
        return line;
    case Format::Framed:
        return framed;
    case Format::Sdk:
        return sadMan;
    case Format::Ss:
        return simpleSudoku;
    case Format::Csv:
        return csv;
    case Format::Json:
        return json;
    case Format::Ipuz:
        return ipuz;
    case Format::OpenSudoku:
        return openSudoku;
    case Format::PencilMarks:
        return pencilMarks;
    case Format::SudokuPad:
        return sudokuPad;
    case Format::SudokuWiki:
        return sudokuWiki;
    case Format::SudokuExchange:
        return sudokuExchange;
    }
    Q_UNREACHABLE();
}

std::string_view nameOf(Format format) {
    return rowOf(format).name;
}

QString titleOf(Format format) {
    return QCoreApplication::translate("Format", rowOf(format).writing->title);
}

QString suffixOf(Format format) {
    return QLatin1String(rowOf(format).writing->suffix);
}

bool holdsSeveral(Format format) {
    return rowOf(format).writing->holdsSeveral;
}

WorkParts partsLeftOut(Format format, const Puzzle& puzzle) {
    WorkParts parts;
    parts.setFlag(WorkPart::Entries, !puzzle.entries.isEmpty());
    parts.setFlag(WorkPart::Notes, puzzle.notes != CellMap<DigitSet>());
    parts.setFlag(WorkPart::CornerMarks, puzzle.corners != CellMap<DigitSet>());
    parts.setFlag(WorkPart::Colours, puzzle.colours != CellMap<std::uint8_t>());
    return parts & ~rowOf(format).writing->holds;
}

QStringList namesOf(WorkParts parts) {
    QStringList names;
    for (const auto& [part, name] :
         {std::pair{WorkPart::Entries, QT_TRANSLATE_NOOP("Format", "entries")},
          {WorkPart::Notes, QT_TRANSLATE_NOOP("Format", "notes")},
          {WorkPart::CornerMarks, QT_TRANSLATE_NOOP("Format", "corner marks")},
          {WorkPart::Colours, QT_TRANSLATE_NOOP("Format", "colours")}}) {
        if (parts.testFlag(part)) {
            names << QCoreApplication::translate("Format", name);
        }
    }
    return names;
}

} // namespace ninefold

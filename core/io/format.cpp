#include "core/io/format.h"

#include <QCoreApplication>

namespace ninefold {
namespace {

struct FormatFacts {
    const char* name;
    const char* suffix;
    const char* title;
};

const FormatFacts& factsOf(Format format) {
    static constexpr std::array<FormatFacts, allFormats.size()> facts{{
        {"ninefold", "ninefold", QT_TRANSLATE_NOOP("Format", "Ninefold puzzle")},
        {"judge", "txt", QT_TRANSLATE_NOOP("Format", "Judge grid")},
        {"grid", "txt", QT_TRANSLATE_NOOP("Format", "Plain grid")},
        {"line", "sdm", QT_TRANSLATE_NOOP("Format", "One line a puzzle")},
        {"framed", "txt", QT_TRANSLATE_NOOP("Format", "Framed text grid")},
        {"sdk", "sdk", QT_TRANSLATE_NOOP("Format", "SadMan Sudoku")},
        {"ss", "ss", QT_TRANSLATE_NOOP("Format", "Simple Sudoku")},
        {"csv", "csv", QT_TRANSLATE_NOOP("Format", "CSV for a spreadsheet")},
        {"json", "json", QT_TRANSLATE_NOOP("Format", "JSON")},
        {"ipuz", "ipuz", QT_TRANSLATE_NOOP("Format", "ipuz")},
        {"opensudoku", "opensudoku", QT_TRANSLATE_NOOP("Format", "OpenSudoku")},
    }};
    return facts[static_cast<std::size_t>(format)];
}

} // namespace

std::string_view nameOf(Format format) {
    return factsOf(format).name;
}

QString titleOf(Format format) {
    return QCoreApplication::translate("Format", factsOf(format).title);
}

QString suffixOf(Format format) {
    return QLatin1String(factsOf(format).suffix);
}

bool holdsSeveral(Format format) {
    return format != Format::Ninefold && format != Format::Ipuz;
}

} // namespace ninefold

#include "core/io/characters.h"
#include "core/io/format_table.h"
#include "core/io/grid_rules.h"
#include "core/io/links/sites.h"
#include "core/io/variants.h"

#include <QRegularExpression>
#include <QUrl>

namespace ninefold {

namespace {

/// A way of packing a puzzle, and what comes just before it in a line.
struct Packing {
    QRegularExpression lead;
    Puzzle (*read)(const QString& rest);
};

std::optional<Record> readPacked(const QString& line, qint64 number) {
    const auto packing = [](const char* lead, Puzzle (*read)(const QString&)) {
        return Packing{QRegularExpression(lead), read};
    };
    // SudokuPad used to be Cracking the Cryptic's.
    static const std::array packings{
        packing(R"((sudokupad|cryptic)\S{0,99}?[/=]fpuz(zles)?)", sites::readFPuzzles),
        packing(R"(f-puzzles\S{0,99}?[?&]load=|[?&]load=(?=N4Ig))", sites::readFPuzzles),
        packing(R"((sudokupad|cryptic)\S{0,99}?[/=]scf)", sites::readCompactCode),
        packing(R"(sudokuexchange\S{0,99}?[?&]s=(?=\d*[A-Za-z]))", sites::readCompactCode),
        packing(R"([?&]bd=(?=[A-Z]\dB|\w{100}))", sites::readSudokuWiki),
        packing(R"(\b(?=S9B[0-9A-Za-z]{162}\b))", sites::readSudokuWiki),
        packing(R"(\bSCv7_32_)", sites::readSudokuCoach),
    };
    // SudokuWiki has a page for each variant.
    static const QRegularExpression wikiPage(R"(/([^/?\s]{0,99})\?\S{0,99}bd=)");
    for (const auto& [lead, read] : packings) {
        if (const QRegularExpressionMatch match = lead.match(line); match.hasMatch()) {
            return recordOf(number, [&, read = read] {
                refuseIfNamesVariant(wikiPage.match(line).captured(1));
                return read(line.mid(match.capturedEnd()));
            });
        }
    }
    return std::nullopt;
}

std::optional<Record> readLink(const QString& link, qint64 number) {
    static const QRegularExpression site("sudoku|puzzle",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression cells(R"([=/#?]([0-9._*xX-]{36,})(?=$|[&/#?]))");
    static const QRegularExpression payload(R"([?&](bd|s|load|puzzleid)=|sudokupad\.app/\w)");
    const QString decoded = QUrl::fromPercentEncoding(link.toUtf8());
    const QRegularExpressionMatch match = cells.match(decoded);
    if (!match.hasMatch() && !(decoded.contains(site) && decoded.contains(payload))) {
        return std::nullopt;
    }
    return recordOf(number, [&] {
        refuseIfNamesVariant(QUrl(link).path());
        if (!match.hasMatch()) {
            refuse(Fault::UnreadableLink);
        }
        return readCharacters(match.captured(1).toStdString());
    });
}

bool isSamePuzzle(const Record& one, const Record& other) {
    return isPuzzle(one) && isPuzzle(other) &&
           std::get<FoundPuzzle>(one).puzzle == std::get<FoundPuzzle>(other).puzzle;
}

/// `text` has at most one link or code.
std::optional<Record> readLinkAt(const QString& text, qint64 number) {
    static const QRegularExpression link(
        R"(https?://[^\s<>"')\]]*[^\s<>"')\].,]|https?://\S*=[0-9.]{81})");
    if (auto packed = readPacked(QUrl::fromPercentEncoding(text.toUtf8()), number)) {
        return packed;
    }
    const QRegularExpressionMatch match = link.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    // Dots at the end close a sentence, unless the puzzle needs them as its last cells.
    static const QRegularExpression dotted(R"(^\S*[=/#?][0-9.]{81}(?![0-9]))");
    const QString whole = dotted.match(text.mid(match.capturedStart())).captured();
    return readLink(whole.isEmpty() || match.capturedLength() > whole.size() ? match.captured()
                                                                             : whole,
                    number);
}

std::vector<Record> readLinksIn(std::string_view line, qint64 number) {
    if (std::ranges::none_of(std::array{"://", "SCv7_32_", "S9B"}, [&](const char* mark) {
            return line.find(mark) != std::string_view::npos;
        })) {
        return {};
    }
    static const QRegularExpression start(R"((?<![\w=/+%-])(?=https?://|SCv7_32_|S9B\w{162}\b))");
    std::vector<Record> records;
    for (const QString& text : QString::fromUtf8(line).split(start, Qt::SkipEmptyParts)) {
        auto record = readLinkAt(text, number);
        // Markdown and mail often give a link twice: as its text, and as its target.
        if (record && (records.empty() || !isSamePuzzle(*record, records.back()))) {
            records.push_back(std::move(*record));
        }
    }
    return records;
}

constexpr FormatWriter sudokuPadWriting{
    .title = QT_TRANSLATE_NOOP("Format", "Link to SudokuPad"),
    .suffix = "txt",
    .puzzle =
        [](const Puzzle& puzzle, const WriteContext&) {
            return "https://sudokupad.app/fpuzzles" + sites::packForFPuzzles(puzzle).toStdString() +
                   '\n';
        },
    .holds = {WorkPart::Entries, WorkPart::Notes, WorkPart::CornerMarks},
};

constexpr FormatWriter sudokuWikiWriting{
    .title = QT_TRANSLATE_NOOP("Format", "Link to SudokuWiki"),
    .suffix = "txt",
    .puzzle =
        [](const Puzzle& puzzle, const WriteContext&) {
            return "https://www.sudokuwiki.org/sudoku.htm?bd=" +
                   sites::packForSudokuWiki(puzzle).toStdString() + '\n';
        },
    .holds = entriesAndNotes,
};

constexpr FormatWriter sudokuExchangeWriting{
    .title = QT_TRANSLATE_NOOP("Format", "Link to Sudoku Exchange"),
    .suffix = "txt",
    .puzzle =
        [](const Puzzle& puzzle, const WriteContext&) {
            std::string cells = puzzle.clues.toLine();
            std::ranges::replace(cells, '.', '0');
            return "https://sudokuexchange.com/play/?s=" + cells + '\n';
        },
};

} // namespace

const FormatRow formats::links{.name = "link", .readLine = readLinksIn};
const FormatRow formats::sudokuPad{.name = "sudokupad", .writing = &sudokuPadWriting};
const FormatRow formats::sudokuWiki{.name = "sudokuwiki", .writing = &sudokuWikiWriting};
const FormatRow formats::sudokuExchange{.name = "sudokuexchange",
                                        .writing = &sudokuExchangeWriting};

} // namespace ninefold

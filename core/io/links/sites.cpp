#include "core/io/links/sites.h"

#include "core/io/grid_rules.h"
#include "core/io/limits.h"
#include "core/io/links/lz_string.h"
#include "core/io/read_error.h"
#include "core/io/variants.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace ninefold::sites {
namespace {

/// Bit 0 is the digit 1.
DigitSet digitsOfMask(unsigned mask) {
    DigitSet digits;
    for (const Digit digit : DigitSet::all()) {
        digits |= (mask >> (digit.value() - 1) & 1U) != 0 ? DigitSet(digit) : DigitSet();
    }
    return digits;
}

QJsonObject objectIn(const QByteArray& json) {
    const QJsonDocument document = QJsonDocument::fromJson(json);
    if (!document.isObject()) {
        refuse(Fault::DamagedLink);
    }
    return document.object();
}

bool isInUse(const QJsonValue& value) {
    return value.toBool() || value.toDouble() != 0 || !value.toString().isEmpty() ||
           !value.toArray().isEmpty() || !value.toObject().isEmpty();
}

void requireSizeNine(const QJsonValue& size) {
    if (size.toInt(unitSize) != unitSize) {
        refuse(Fault::OtherSize, size.toInt());
    }
}

/// A site may keep marks under a clue, where they never show.
Puzzle withoutWorkOnClues(Puzzle puzzle) {
    for (const Cell cell : allCells) {
        if (puzzle.clues[cell]) {
            puzzle.entries.set(cell, std::nullopt);
            puzzle.notes[cell] = puzzle.corners[cell] = {};
        }
    }
    return puzzle;
}

Digit digitOf(const QJsonValue& value, Cell cell) {
    const QString text = value.toVariant().toString();
    if (text.size() != 1 || text[0] < u'1' || text[0] > u'9') {
        refuse(Fault::BadCell, cell.index() + 1, text);
    }
    return Digit(text.toInt());
}

void readFPuzzlesCell(const QJsonObject& square, Cell cell, Puzzle& puzzle) {
    if (square.contains("region") && square["region"] != cell.box()) {
        refuse(Variant::Jigsaw);
    }
    if (isInUse(square["givenPencilMarks"])) {
        refuse(Variant::Sukaku);
    }
    if (isInUse(square["value"])) {
        (square["given"].toBool() ? puzzle.clues : puzzle.entries)
            .set(cell, digitOf(square["value"], cell));
    }
    for (const auto& [key, marks] : {std::pair{"centerPencilMarks", &puzzle.notes[cell]},
                                     {"cornerPencilMarks", &puzzle.corners[cell]}}) {
        for (const auto& mark : square[key].toArray()) {
            marks->insert(digitOf(mark, cell));
        }
    }
}

QJsonObject fPuzzlesCell(const Puzzle& puzzle, Cell cell) {
    QJsonObject square;
    if (const auto digit = puzzle.clues[cell] ? puzzle.clues[cell] : puzzle.entries[cell]) {
        square["value"] = digit->value();
    }
    if (puzzle.clues[cell]) {
        square["given"] = true;
    }
    for (const auto& [key, marks] : {std::pair{"centerPencilMarks", puzzle.notes[cell]},
                                     {"cornerPencilMarks", puzzle.corners[cell]}}) {
        QJsonArray digits;
        for (const Digit digit : marks) {
            digits << digit.value();
        }
        if (!digits.isEmpty()) {
            square[key] = digits;
        }
    }
    return square;
}

void refuseWikiKind(QChar letter, int size) {
    requireSizeNine(size);
    static const QHash<QChar, QString> kinds{
        {u'X', "diagonal"}, {u'J', "jigsaw"}, {u'K', "killer"}, {u'W', "windoku"}};
    if (letter != u'S') {
        refuseKind(kinds.value(letter, letter));
    }
}

QByteArray fromBase32(const QString& text) {
    QByteArray bytes;
    unsigned pending = 0;
    int count = 0;
    for (const QChar symbol : text) {
        pending = pending << 5U | QString(symbol).toUInt(nullptr, 32);
        count += 5;
        if (count >= 8) {
            count -= 8;
            bytes += static_cast<char>(pending >> count);
        }
    }
    return bytes;
}

/// 81 numbers joined by dashes, in which bit 1 is the digit 1.
CellMap<DigitSet> coachMarks(const QJsonObject& position, const char* key) {
    const QStringList masks = position[key].toString().split(u'-');
    CellMap<DigitSet> marks;
    for (const Cell cell : isInUse(position[key]) ? CellSet::all() : CellSet()) {
        bool isNumber = false;
        marks[cell] = digitsOfMask(masks.value(cell.index()).toUInt(&isNumber) >> 1U);
        if (!isNumber || masks.size() != cellCount) {
            refuse(Fault::BadField, 0, key);
        }
    }
    return marks;
}

} // namespace

Puzzle readFPuzzles(const QString& rest) {
    const QJsonObject board = objectIn(lzString::unpack(rest).toUtf8());
    requireSizeNine(board["size"]);
    // Most are variants, of more kinds than could be listed.
    static const QStringList harmless{
        "size",    "grid",     "title",         "author",
        "ruleset", "solution", "disabledlogic", "truecandidatesoptions"};
    for (const QString& key : board.keys()) {
        if (!harmless.contains(key) && isInUse(board[key])) {
            refuseKind(key);
        }
    }
    Puzzle puzzle{.title = board["title"].toString().toStdString(),
                  .author = board["author"].toString().toStdString()};
    const QJsonArray rows = board["grid"].toArray();
    for (const Cell cell : allCells) {
        const QJsonArray row = rows.at(cell.row()).toArray();
        if (rows.size() != unitSize || row.size() != unitSize ||
            !row.at(cell.column()).isObject()) {
            refuse(Fault::BadFieldRow, cell.row() + 1, "grid");
        }
        readFPuzzlesCell(row.at(cell.column()).toObject(), cell, puzzle);
    }
    refuseIfNeedsRules(puzzle.clues, board["ruleset"].toString());
    return withoutWorkOnClues(puzzle);
}

QString packForFPuzzles(const Puzzle& puzzle) {
    QJsonArray rows;
    for (int row = 0; row < unitSize; ++row) {
        QJsonArray squares;
        for (const Cell cell : cellsOf(Unit(UnitKind::Row, row))) {
            squares << fPuzzlesCell(puzzle, cell);
        }
        rows << squares;
    }
    QJsonObject board{{"grid", rows}};
    for (const auto& [key, text] : {std::pair{"title", puzzle.title}, {"author", puzzle.author}}) {
        if (!text.empty()) {
            board[key] = QString::fromStdString(text);
        }
    }
    // Others know the payload by how it starts, so the size must come first. Qt sorts the keys.
    return lzString::pack(
        R"({"size":9,)" +
        QString::fromUtf8(QJsonDocument(board).toJson(QJsonDocument::Compact)).mid(1));
}

Puzzle readCompactCode(const QString& rest) {
    // A character's number has the digit in its units, and the blanks that follow in its tens.
    constexpr std::string_view alphabet =
        "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    static const QRegularExpression parts(
        R"(^([0-9A-Za-z]*)(?:\*((?:[ta][^*]*\*|[^\sta]){0,20}+(?:[ta]\S*)?))?)");
    static const QRegularExpression option(R"(([ta])([^*]*)\*?|([a-z]))");
    const QRegularExpressionMatch match = parts.match(rest);
    std::string cells;
    for (const char symbol : match.captured(1).toStdString()) {
        const std::size_t number = alphabet.find(symbol);
        if (number == std::string_view::npos) {
            refuse(Fault::DamagedLink);
        }
        cells.append(1, static_cast<char>('0' + number % 10)).append(number / 10, '0');
    }
    Puzzle puzzle = readCharacters(cells);
    for (const QRegularExpressionMatch& each : option.globalMatch(match.captured(2))) {
        if (const QString flag = each.captured(3); !flag.isEmpty()) {
            refuseKind(
                QHash<QString, QString>{{"x", "diagonal"}, {"w", "windoku"}}.value(flag, flag));
        }
        (each.captured(1) == u"t" ? puzzle.title : puzzle.author) = each.captured(2).toStdString();
    }
    return puzzle;
}

Puzzle readSudokuWiki(const QString& rest) {
    static const QRegularExpression parts(R"(^(?:([A-Z])(\d)B)?([0-9A-Za-z]*))");
    const QRegularExpressionMatch match = parts.match(rest);
    const bool isMarked = match.hasCaptured(1);
    if (isMarked) {
        refuseWikiKind(match.captured(1).front(), match.captured(2).toInt());
    }
    const QString pairs = match.captured(3);
    Puzzle puzzle;
    for (const Cell cell : allCells) {
        bool isNumber = false;
        const unsigned code =
            pairs.mid(qsizetype{2} * cell.index(), 2).toUInt(&isNumber, isMarked ? 36 : 32);
        // Without the mark, the lowest bit flags a clue, and a single digit is an entry.
        const DigitSet digits = digitsOfMask(isMarked ? code - std::min(code, 18U) : code >> 1U);
        const bool isClue = !isMarked && (code & 1U) != 0;
        if (!isNumber || pairs.size() != qsizetype{2} * cellCount ||
            (isMarked && code >= 18 + 512) || (isClue && digits.size() != 1)) {
            refuse(Fault::DamagedLink);
        }
        if (isMarked && code >= 1 && code <= 18) {
            (code <= 9 ? puzzle.clues : puzzle.entries)
                .set(cell, Digit(static_cast<int>(code - 1) % 9 + 1));
        } else if (!isMarked && digits.size() == 1) {
            (isClue ? puzzle.clues : puzzle.entries).set(cell, digits.lowest());
        } else {
            puzzle.notes[cell] = digits;
        }
    }
    return puzzle;
}

QString packForSudokuWiki(const Puzzle& puzzle) {
    QString text = "S9B";
    for (const Cell cell : allCells) {
        int code = puzzle.notes[cell].empty() ? 0 : 18;
        for (const Digit digit : puzzle.notes[cell]) {
            code += 1 << (digit.value() - 1);
        }
        code = puzzle.entries[cell] ? 9 + puzzle.entries[cell]->value() : code;
        code = puzzle.clues[cell] ? puzzle.clues[cell]->value() : code;
        text += QString::number(code, 36).rightJustified(2, u'0');
    }
    return text;
}

Puzzle readSudokuCoach(const QString& rest) {
    static const QRegularExpression base32("^[0-9a-v]*");
    const QString code = base32.match(rest).captured();
    // Qt cannot be told where to stop, but zlib never unpacks to more than about 1,000 times the
    // size.
    if (code.size() > limits::packedPosition) {
        refuse(Fault::LinkTooLarge);
    }
    // It wants the expected size first, here 4 KiB.
    const QJsonObject position =
        objectIn(qUncompress(QByteArray("\0\0\x10\0", 4) + fromBase32(code)));
    requireSizeNine(position["gridSize"]);
    if (isInUse(position["regions"])) {
        refuse(Variant::Jigsaw);
    }
    if (const QJsonValue rules = position["givenConstraints"]; isInUse(rules)) {
        refuseIfNamesVariant(QJsonDocument(QJsonArray{rules}).toJson());
        refuseKind("givenConstraints");
    }
    const auto digitsOf = [&](const char* key) {
        return readCharacters(position[key].toString().toStdString()).clues;
    };
    return withoutWorkOnClues(
        {.clues = digitsOf("givenDigits"),
         .entries = isInUse(position["userDigits"]) ? digitsOf("userDigits") : Grid(),
         .notes = coachMarks(position, "userCellCandidates"),
         .corners = coachMarks(position, "userBoxCandidates")});
}

} // namespace ninefold::sites

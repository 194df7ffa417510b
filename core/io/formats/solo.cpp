#include "core/io/characters.h"
#include "core/io/format_table.h"
#include "core/io/grid_rules.h"
#include "core/io/variants.h"

#include <QRegularExpression>

namespace ninefold {

namespace {

// Simon Tatham's Solo: a game's id on a line, or a saved game.

Puzzle readSolo(const QString& parameters, const QString& description) {
    static const QRegularExpression size(R"(^(\d{1,2})(?:x(\d{1,2}))?([xkj]*))");
    const QRegularExpressionMatch match = size.match(parameters);
    for (const auto& [flag, variant] :
         {std::pair{u'k', Variant::Killer}, {u'j', Variant::Jigsaw}, {u'x', Variant::Diagonal}}) {
        if (match.captured(3).contains(flag)) {
            refuse(variant);
        }
    }
    const int rows = match.captured(1).toInt();
    const int columns = match.hasCaptured(2) ? match.captured(2).toInt() : rows;
    if (rows != boxSize || columns != boxSize) {
        refuse(Fault::OtherSize, qint64{rows} * columns);
    }
    if (description.isEmpty()) {
        refuse(Fault::SeedOnly);
    }
    static const QRegularExpression piece(R"(\d+|[^_])");
    constexpr std::size_t farTooMany = 10'000;
    std::string cells;
    for (auto pieces = piece.globalMatch(description);
         pieces.hasNext() && cells.size() < farTooMany;) {
        const QString text = pieces.next().captured();
        const char first = text.front().toLatin1();
        if (first >= 'a' && first <= 'z') {
            cells.append(first - 'a' + 1, '.');
        } else if (text.size() == 1 && isDigit(first)) {
            cells += first;
        } else {
            refuse(Fault::BadCell, std::ssize(cells) + 1, text);
        }
    }
    requireCellCount(cells.size());
    return readCharacters(cells);
}

std::vector<Record> readSoloId(std::string_view line, qint64 number) {
    static const QRegularExpression id(
        R"(^(\d{1,2}(?:x\d{1,2}[a-z0-9]*|j[a-z0-9]*))(?::([0-9_]*[a-z][a-z0-9_,]*|[0-9_]{16,})|#\d+)$)");
    if (line.size() <= 3 || !isDigit(line.front()) ||
        line.substr(1, 2).find_first_of("xj") == std::string_view::npos) {
        return {};
    }
    const QRegularExpressionMatch match = id.match(QString::fromUtf8(line));
    if (!match.hasMatch()) {
        return {};
    }
    return {recordOf(number, [&] { return readSolo(match.captured(1), match.captured(2)); })};
}

// R sets a digit and P toggles a note, at column,row; the digit 0 clears the cell. M fills in every
// note. Says whether it knew the move.
bool applySoloMove(const QString& move, Puzzle& puzzle) {
    static const QRegularExpression form(R"(^([RP])([0-8]),([0-8]),([0-9])$)");
    if (move == u"M") {
        const Grid digits = puzzle.digits();
        for (const Cell cell : allCells) {
            puzzle.notes[cell] = digits[cell] ? DigitSet() : DigitSet::all();
        }
        return true;
    }
    const QRegularExpressionMatch match = form.match(move);
    if (!match.hasMatch()) {
        return false;
    }
    const Cell cell = Cell::at(match.captured(3).toInt(), match.captured(2).toInt());
    const int value = match.captured(4).toInt();
    if (puzzle.clues[cell]) {
        return true;
    }
    if (match.captured(1) == u'P' && value > 0) {
        const DigitSet note{Digit(value)};
        puzzle.notes[cell] = (puzzle.notes[cell] | note) - (puzzle.notes[cell] & note);
    } else {
        puzzle.entries.set(cell, value > 0 ? std::optional(Digit(value)) : std::nullopt);
        puzzle.notes[cell] = {};
    }
    return true;
}

/// Lines of KEY:length:value, as far as the next saved game.
class SoloSave {
public:
    explicit SoloSave(TextSource& source) : source_(&source) {}

    bool operator()(RecordQueue& output) {
        const QString line = QString::fromUtf8(*source_->nextLine());
        add(line.section(u':', 0, 0).trimmed(), line.section(u':', 2).trimmed(),
            source_->lineNumber());
        if (const auto next = source_->lineStart(); next && !next->starts_with("SAVEFILE:")) {
            return true;
        }
        if (game_) {
            output.push_back(*game_);
        }
        if (strayLine_ > 0) {
            output.emplace_back(ReadError{Fault::StrayProgress, strayLine_});
        }
        return false;
    }

private:
    void add(const QString& key, const QString& value, qint64 line) {
        auto* found = game_ ? std::get_if<FoundPuzzle>(&*game_) : nullptr;
        const bool isMove = key == u"MOVE" || key == u"SOLVE" || key == u"RESTART";
        if (key == u"GAME" && value != u"Solo") {
            refuseKind(value);
        } else if (key == u"PARAMS" || key == u"CPARAMS") {
            parameters_ = value;
        } else if (key == u"DESC") {
            game_ = recordOf(line, [&] { return readSolo(parameters_, value); });
        } else if (key == u"STATEPOS") {
            movesLeft_ = qint64{value.toInt()} - 1;
        } else if (!isMove || movesLeft_-- <= 0 || found == nullptr) {
            return;
        } else if (key == u"RESTART") {
            found->puzzle.clearWork();
        } else if (key == u"MOVE" && !applySoloMove(value, found->puzzle)) {
            strayLine_ = line;
        }
    }

    TextSource* source_;
    QString parameters_;
    std::optional<Record> game_;
    /// Moves after these were undone.
    qint64 movesLeft_ = 0;
    qint64 strayLine_ = 0;
};

} // namespace

const FormatRow formats::solo{
    .name = "Solo",
    .sniff = [](std::string_view start) { return start.starts_with("SAVEFILE:"); },
    .read = [](TextSource& source, Preceding) -> ReadStep { return SoloSave(source); },
    .readLine = readSoloId,
};

} // namespace ninefold

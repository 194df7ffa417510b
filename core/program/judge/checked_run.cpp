#include "core/program/judge/checked_run.h"

#include "core/program/run/board_line.h"
#include "core/solver/solver.h"
#include "core/words/words.h"

#include <QRegularExpression>

#include <csignal>

namespace ninefold {
namespace {

QString withoutTrailingSpace(QString text) {
    while (!text.isEmpty() && text.back().isSpace()) {
        text.chop(1);
    }
    return text;
}

// As Python, Node, Java and the C++ library start it.
QRegularExpressionMatch errorIn(const QString& text) {
    static const QRegularExpression error(
        R"((?m)^(?:Exception in thread "[^"]*" )?((?:[\w.]*(?:Error|Exception)\b|terminate called).*))");
    return error.match(text);
}

} // namespace

std::string_view nameOf(JudgeVerdict verdict) {
    return std::array{"accepted",    "no output",    "format", "input ignored", "input unchanged",
                      "blanks left", "clue changed", "clash",  "several grids", "not smallest",
                      "time",        "memory",       "crash"}[static_cast<std::size_t>(verdict)];
}

QString withoutControlCharacters(QString text) {
    static const QRegularExpression controls(R"([^\P{Cc}\n\t])");
    return text.remove(u'\r').replace(controls, "?");
}

std::optional<Grid> gridPrintedIn(const QByteArray& text, const Grid& clues) {
    // Colours, the dots that end a sentence, and measures such as "0.02 s" are no cells.
    static const QRegularExpression others(
        R"(\x1b\[[\d;]*m|(?<=\pL)\.+|(?<![\d.])\d+\.\d+(?![\d.])(?=\s*\pL))");
    static const QRegularExpression notCells("[^0-9._]");
    const std::string cells =
        QString::fromLatin1(text).remove(others).remove(notCells).replace(u'_', u'.').toStdString();
    std::optional<Grid> last;
    for (auto start = std::ssize(cells) - cellCount; start >= 0; --start) {
        const Grid grid = *Grid::fromLine(std::string_view(cells).substr(start, cellCount));
        if (clues.isPartOf(grid)) {
            return grid;
        }
        // Other numbers may follow the grid.
        last = !last || (hasConflict(*last) && !hasConflict(grid)) ? grid : last;
    }
    return last;
}

CheckedRun CheckedRun::ofAll(const std::vector<Grid>& grids, const ProcessResult& result,
                             const Rules& rules, const Limits& limits, CellNames names) {
    const QByteArray& text =
        rules.delivery == Rules::Delivery::Call ? result.outputFile : result.output;
    QStringList lines = withoutTrailingSpace(QString::fromLatin1(text)).split(u'\n');
    std::ranges::transform(lines, lines.begin(), withoutTrailingSpace);
    if (rules.takesSeveral() || lines == QStringList{""}) {
        lines.removeAll("");
    }
    const qsizetype height = rules.layout == Rules::Layout::OneLine ? 1 : unitSize;
    for (auto grid = grids.begin();; ++grid) {
        const bool isLast = grid + 1 == grids.end();
        CheckedRun run;
        run.input = *grid;
        run.earlier = {grids.begin(), grid};
        run.result = result;
        rules.layout == Rules::Layout::Free
            ? run.readFreely()
            : run.readLines(lines.mid((grid - grids.begin()) * height, isLast ? -1 : height),
                            rules);
        if (run.answer) {
            run.checkAnswer(rules, names);
        }
        run.isAnswerRight = run.verdict == JudgeVerdict::Accepted;
        if (isLast || !run.isAnswerRight) {
            // No judge sees a tutorial's exit status.
            if (rules.delivery == Rules::Delivery::Literal && run.isAnswerRight &&
                result.kind == ProcessResult::Kind::Exited && result.stderrStart.isEmpty()) {
                run.result.code = 0;
            }
            run.checkExit(limits);
            return run;
        }
    }
}

std::vector<Grid> CheckedRun::grids() const {
    std::vector<Grid> all = earlier;
    all.push_back(input);
    return all;
}

QString CheckedRun::printed() const {
    constexpr qsizetype mostLines = 22;
    constexpr qsizetype longest = 1500;
    const QString all = withoutTrailingSpace(withoutControlCharacters(result.output));
    const QString start = all.section(u'\n', 0, mostLines - 1).left(longest);
    return start.size() < all.size() ? start + "\n…" : all;
}

QString CheckedRun::stderrTail() const {
    constexpr qsizetype mostLines = 8;
    // Java and Node name the error and then list the calls. Python does it the other way round.
    const QString start = withoutControlCharacters(result.stderrStart);
    if (const auto error = errorIn(start); error.hasMatch() && !start.contains(u"Traceback")) {
        return start.mid(error.capturedStart()).section(u'\n', 0, mostLines - 1).trimmed();
    }
    QByteArrayList lines = result.stderrEnd.split('\n');
    // The first line may be the end of a board.
    if (result.stderrEnd.size() > result.stderrStart.size()) {
        lines.removeFirst();
    }
    lines.removeIf(
        [](const QByteArray& line) { return line.trimmed().isEmpty() || boardIn(line); });
    return withoutControlCharacters(lines.last(std::min(lines.size(), mostLines)).join('\n'));
}

QString CheckedRun::errorMessage() const {
    constexpr qsizetype longest = 200;
    return errorIn(stderrTail()).captured(1).left(longest);
}

int CheckedRun::errorLine(const QString& sourceName) const {
    const QString name = "(?<![\\w.])" + QRegularExpression::escape(sourceName);
    // Python lists the innermost call last, and all others list it first.
    const QRegularExpression python("(?s).*" + name + R"(", line (\d+))");
    const QRegularExpression others(name + R"(:(\d+))");
    if (result.isClean() || sourceName.isEmpty()) {
        return 0;
    }
    const auto found = python.match(QString::fromUtf8(result.stderrEnd));
    return (found.hasMatch() ? found : others.match(QString::fromUtf8(result.stderrStart)))
        .captured(1)
        .toInt();
}

void CheckedRun::readLines(const QStringList& lines, const Rules& rules) {
    static const std::array rows{QRegularExpression("^[0-9.]( [0-9.]){8}$"),
                                 QRegularExpression("^[0-9.]{9}$"),
                                 QRegularExpression("^[0-9.]{81}$")};
    const std::array complaints{
        tr("Line %1 of its output is not nine digits with one space between each."),
        tr("Line %1 of its output is not nine digits with no spaces."),
        tr("Line %1 of its output is not 81 digits with no spaces.")};
    const auto layout = static_cast<std::size_t>(rules.layout);
    const qsizetype height = rules.layout == Rules::Layout::OneLine ? 1 : unitSize;

    const auto odd = std::ranges::find_if(
        lines, [&](const QString& line) { return !line.contains(rows[layout]); });
    if (lines.isEmpty()) {
        setVerdict(JudgeVerdict::NoOutput, rules.delivery == Rules::Delivery::Call
                                               ? tr("It ended the process, and never returned.")
                                               : tr("It printed nothing."));
    } else if (lines.filter(rows[layout]).size() / height > 1) {
        setVerdict(JudgeVerdict::SeveralGrids, tr("It printed more than one grid."));
    } else if (odd != lines.end()) {
        setVerdict(JudgeVerdict::Format,
                   rules.delivery == Rules::Delivery::Call
                       ? tr("It put something other than a digit's character on the board.")
                       : complaints[layout].arg(odd - lines.begin() + 1));
    } else if (lines.size() != height) {
        setVerdict(JudgeVerdict::Format,
                   tr("A grid has nine rows, but it printed %1.").arg(lines.size()));
    } else {
        answer = Grid::fromLine(lines.join(QString()).remove(u' ').toStdString());
    }
}

void CheckedRun::readFreely() {
    static const QRegularExpression line("[0-9]{81}");
    answer = Grid::fromLine(line.match(result.outputFile).captured().toStdString());
    answer = answer ? answer : gridPrintedIn(result.output, input);
    if (!answer) {
        setVerdict(JudgeVerdict::NoOutput, tr("It printed no grid."));
    }
}

void CheckedRun::checkAnswer(const Rules& rules, CellNames names) {
    CellSet blanks;
    CellSet changed;
    for (const Cell cell : allCells) {
        if (!(*answer)[cell]) {
            blanks.insert(cell);
        } else if (input[cell] && input[cell] != (*answer)[cell]) {
            changed.insert(cell);
        }
    }
    if (!blanks.empty() && answer == input) {
        setVerdict(JudgeVerdict::InputUnchanged,
                   rules.delivery == Rules::Delivery::Call
                       ? tr("It left the board as it was. LeetCode looks only at that board, and "
                            "not at what the function returns.")
                       : tr("It printed the input again, with its blanks."));
    } else if (!blanks.empty()) {
        setVerdict(JudgeVerdict::BlanksLeft,
                   tr("Its answer has a blank at %1.").arg(names.of(blanks.first())));
    } else if (!changed.empty()) {
        const Cell cell = changed.first();
        setVerdict(JudgeVerdict::ClueChanged,
                   tr("It changed the clue at %1 from %2 to %3.")
                       .arg(names.of(cell), Words::of(*input[cell]), Words::of(*(*answer)[cell])));
    } else if (const auto conflicts = findConflicts(*answer); !conflicts.empty()) {
        setVerdict(JudgeVerdict::Clash, names.of(conflicts.front()));
    } else if (rules.solutions == Rules::Solutions::Smallest &&
               Solver().solve(input)->solution != answer) {
        setVerdict(JudgeVerdict::NotSmallest,
                   tr("Its answer is a solution, but not the smallest one."));
    }
}

void CheckedRun::checkExit(const Limits& limits) {
    const QString error = result.isClean() ? QString() : errorMessage();
    if (result.kind == ProcessResult::Kind::OutOfMemory || error.contains(u"MemoryError") ||
        error.contains(u"bad_alloc")) {
        setVerdict(JudgeVerdict::Memory,
                   tr("It needed more than the limit of %1 MB.").arg(limits.memory >> 20));
    } else if (result.kind == ProcessResult::Kind::Crashed) {
        // Windows calls these an access violation and a stack overflow.
        constexpr std::array<unsigned, 3> badMemory{SIGSEGV, 0xC0000005, 0xC00000FD};
        setVerdict(JudgeVerdict::Crash,
                   std::ranges::count(badMemory, static_cast<unsigned>(result.code)) > 0
                       ? tr("It crashed with a segmentation fault.")
                       : tr("It crashed with signal %1.").arg(result.code));
    } else if (result.kind == ProcessResult::Kind::Exited && result.code != 0) {
        setVerdict(JudgeVerdict::Crash, tr("It ended with exit status %1.").arg(result.code));
    } else if (result.kind == ProcessResult::Kind::Exited ||
               verdict == JudgeVerdict::SeveralGrids) {
        return;
    } else if (result.kind == ProcessResult::Kind::TooMuchOutput) {
        setVerdict(JudgeVerdict::Format, tr("It was stopped after printing far more than a grid."));
    } else {
        setVerdict(JudgeVerdict::Time,
                   tr("It was still running at the time limit of %1 s.")
                       .arg(std::chrono::duration<double>(limits.time).count()));
    }
}

void CheckedRun::setVerdict(JudgeVerdict found, const QString& sentence) {
    verdict = found;
    finding = sentence;
}

} // namespace ninefold

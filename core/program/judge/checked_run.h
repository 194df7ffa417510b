#pragma once

#include "core/program/judge/rules.h"
#include "core/words/cell_names.h"

#include <QCoreApplication>

namespace ninefold {

/// The judge's verdict on a program. Plain Verdict is about a puzzle.
enum class JudgeVerdict : std::uint8_t {
    Accepted,
    NoOutput,
    Format,
    InputIgnored,
    InputUnchanged,
    BlanksLeft,
    ClueChanged,
    Clash,
    SeveralGrids,
    NotSmallest,
    Time,
    Memory,
    Crash,
};

/// "accepted", "no output" and so on.
std::string_view nameOf(JudgeVerdict verdict);

/// Makes a program's text safe to print on a terminal.
QString withoutControlCharacters(QString text);

/// The 81 cells in a text of any layout: the last that hold the clues, or else the last.
std::optional<Grid> gridPrintedIn(const QByteArray& text, const Grid& clues);

/// One run of a program on one grid, checked against the judge's rules.
class CheckedRun {
    Q_DECLARE_TR_FUNCTIONS(CheckedRun)

public:
    /// Of a process that was given all these grids: the first that it fails, or else the last.
    static CheckedRun ofAll(const std::vector<Grid>& grids, const ProcessResult& result,
                            const Rules& rules, const Limits& limits, CellNames names);

    Grid input;
    /// The grids that the same process was given before it.
    std::vector<Grid> earlier;
    ProcessResult result;
    JudgeVerdict verdict = JudgeVerdict::Accepted;
    /// What was wrong, in a sentence.
    QString finding;
    /// What it gave back, if that was one grid in the right layout.
    std::optional<Grid> answer;
    /// True even if the program crashed or hung after giving its answer.
    bool isAnswerRight = false;

    /// The earlier ones, and then this.
    std::vector<Grid> grids() const;
    /// Standard output, cut to a length that can be shown.
    QString printed() const;
    /// A few lines of standard error, with the error that ended it if there was one.
    QString stderrTail() const;
    /// "IndexError: list index out of range"; empty if it named no such error.
    QString errorMessage() const;
    /// The innermost line of this source in the error's list of calls; or 0.
    int errorLine(const QString& sourceName) const;

    void setVerdict(JudgeVerdict found, const QString& sentence);

private:
    void readLines(const QStringList& lines, const Rules& rules);
    void readFreely();
    void checkAnswer(const Rules& rules, CellNames names);
    void checkExit(const Limits& limits);
};

} // namespace ninefold

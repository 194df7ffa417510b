#include "ui/enter/report.h"

#include "ui/common/words.h"

namespace ninefold {
namespace {

Report onConflicts(const std::vector<Conflict>& conflicts) {
    const auto count = static_cast<int>(conflicts.size());
    Report report{
        Tone::Error,
        count == 1 ? Report::tr("Conflict") : Report::tr("%n conflicts", nullptr, count),
        Report::tr("A digit may stand only once in each row, column and box. Correct one of the "
                   "ringed cells before solving."),
        Words::of(conflicts.front()),
    };
    for (const Conflict& conflict : conflicts) {
        report.findings.push_back({conflict.cells.back(), Words::of(conflict)});
    }
    return report;
}

Report onSolution(std::optional<Verdict> verdict) {
    QString body = Report::tr("Changing a clue, or Undo, hides the solution again.");
    QString summary = Report::tr("Solved");
    if (verdict == Verdict::Multiple) {
        body = Report::tr("These clues have several solutions, so a clue may be missing. This is "
                          "the one that textbook backtracking finds first.");
        summary = Report::tr("Solved: one of several solutions");
    } else if (verdict == Verdict::Unique) {
        body = Report::tr("This is the only solution. %1").arg(body);
    }
    return {Tone::Good, Report::tr("Solved"), body, summary};
}

} // namespace

Report Report::on(const Puzzle& puzzle, std::optional<Verdict> verdict) {
    const Grid digits = puzzle.digits();
    if (const auto conflicts = findConflicts(digits); !conflicts.empty()) {
        return onConflicts(conflicts);
    }
    if (digits.isFull()) {
        return onSolution(verdict);
    }
    if (verdict == Verdict::None) {
        return {Tone::Warning, tr("No solution"),
                tr("No digit repeats, but these clues cannot all be right. Check them against "
                   "your source."),
                tr("No solution")};
    }
    if (puzzle.clues.isEmpty()) {
        return {Tone::Plain, tr("Type a puzzle"),
                tr("Start typing: row by row, with 0 for each blank. You can also paste a puzzle, "
                   "drop a file here, or pick one from File > Samples."),
                tr("Type, paste or open a puzzle")};
    }
    return {Tone::Plain, tr("No conflicts"),
            tr("When the last clue is in, Solve shows the answer, and Watch shows how "
               "backtracking finds it."),
            tr("No conflicts")};
}

} // namespace ninefold

#include "ui/enter/clue_report.h"

#include "core/words/words.h"

namespace ninefold {
namespace {

ClueReport onConflicts(const Grid& clues, const std::vector<Conflict>& conflicts) {
    const auto count = static_cast<int>(conflicts.size());
    ClueReport report{
        {Tone::Error,
         count == 1 ? ClueReport::tr("Conflict") : ClueReport::tr("%n conflicts", nullptr, count),
         ClueReport::tr(
             "A digit may stand only once in each row, column and box. Correct one of the "
             "ringed cells before solving.")},
        Words::of(conflicts.front()),
    };
    // The likeliest to be wrong is in the most conflicts; then an entry; then the last.
    const auto suspicion = [&](Cell cell) {
        const auto holdsIt = [=](const Conflict& each) {
            return std::ranges::count(each.cells, cell) > 0;
        };
        return std::tuple(std::ranges::count_if(conflicts, holdsIt), !clues[cell], cell.index());
    };
    for (const Conflict& conflict : conflicts) {
        report.findings.push_back(
            {std::ranges::max(conflict.cells, {}, suspicion), Words::of(conflict)});
    }
    return report;
}

QString countOf(const ClueAnalysis& found) {
    const QString number = Words::number(static_cast<qint64>(found.solutionCount));
    return found.solutionCount < ClueAnalysis::countLimit
               ? number
               : ClueReport::tr("%1 or more").arg(number);
}

QString clueInWords(const Grid& clues, Cell cell) {
    return ClueReport::tr("%1 is %2").arg(Words::spelledOut(cell), Words::of(*clues[cell]));
}

ClueReport onSuspects(const Grid& clues, const std::vector<Suspect>& suspects) {
    ClueReport report{{Tone::Warning, ClueReport::tr("No solution")}};
    for (const Suspect& suspect : suspects) {
        QString text = clueInWords(clues, suspect.cell);
        if (!suspect.corrections.empty()) {
            const QString hint = suspect.corrections.size() == 1
                                     ? ClueReport::tr("%1 here gives exactly one solution")
                                     : ClueReport::tr("%1 here each give exactly one solution");
            text += u'\n' + hint.arg(Words::of(suspect.corrections));
        }
        report.findings.push_back({suspect.cell, text});
        report.ringed.push_back(suspect.cell);
    }
    report.body =
        suspects.size() == 1
            ? ClueReport::tr(
                  "No digit repeats, but these clues cannot all be right. Taking away the ringed "
                  "clue makes the puzzle solvable. Check it against your source.")
            : ClueReport::tr(
                  "No digit repeats, but these clues cannot all be right. Taking away any one of "
                  "the %n ringed clues makes the puzzle solvable. Check them against your "
                  "source; the likeliest typo comes first.",
                  nullptr, static_cast<int>(suspects.size()));
    const auto named = std::span(report.ringed).first(std::min<std::size_t>(suspects.size(), 6));
    report.summary = (named.size() < suspects.size() ? ClueReport::tr("No solution: check %1 first")
                                                     : ClueReport::tr("No solution: check %1"))
                         .arg(Words::of(named));
    report.ring = Ring::Suspect;
    report.ringMeaning =
        ClueReport::tr("May be mistyped: without this clue the puzzle can be solved.");
    return report;
}

ClueReport onContradiction(const Grid& clues, const std::vector<Cell>& cells) {
    ClueReport report{
        {Tone::Warning, ClueReport::tr("No solution"),
         ClueReport::tr(
             "No single clue explains it, so more than one is wrong. The %n ringed clues "
             "contradict each other: at least one of them is a mistake.",
             nullptr, static_cast<int>(cells.size()))},
        ClueReport::tr("No solution: the ringed clues contradict each other")};
    for (const Cell cell : cells) {
        report.findings.push_back({cell, clueInWords(clues, cell)});
    }
    report.ringed = cells;
    report.ring = Ring::Suspect;
    report.ringMeaning = ClueReport::tr("One of a set of clues that contradict each other.");
    return report;
}

ClueReport onNoSolution(const Grid& clues, const std::optional<Diagnosis>& diagnosis) {
    if (!diagnosis) {
        return {{Tone::Warning, ClueReport::tr("No solution"),
                 ClueReport::tr("Looking for the clue that is wrong…")},
                ClueReport::tr("No solution")};
    }
    return diagnosis->suspects.empty() ? onContradiction(clues, diagnosis->contradiction)
                                       : onSuspects(clues, diagnosis->suspects);
}

ClueReport onSeveral(const Puzzle& puzzle, const ClueAnalysis& found) {
    ClueReport report{
        {Tone::Plain, ClueReport::tr("Several solutions"),
         ClueReport::tr("So far these clues allow %1 solutions. That is as it should be while "
                        "a puzzle is half typed.")
             .arg(countOf(found))},
        ClueReport::tr("%1 solutions").arg(countOf(found))};
    if (found.diagnosis && found.differencesWanted) {
        // More rings than this would point nowhere.
        constexpr std::size_t mostRings = 12;
        const std::vector<Cell>& differing = found.diagnosis->undecided;
        report.ringed = differing.size() <= mostRings ? differing : std::vector<Cell>();
        report.ring = Ring::Undecided;
        report.ringMeaning = ClueReport::tr("The solutions differ here.");
        report.tone = Tone::Accent;
        const auto count = static_cast<int>(differing.size());
        report.body =
            (report.ringed.empty()
                 ? ClueReport::tr("These clues allow %1 solutions, which differ in %n cells. Clues "
                                  "may be missing: compare the board with your source.",
                                  nullptr, count)
                 : ClueReport::tr(
                       "These clues allow %1 solutions, which differ in the %n marked cells. A "
                       "clue may be missing: check those cells against your source.",
                       nullptr, count))
                .arg(countOf(found));
        report.summary = ClueReport::tr("%1 solutions: a clue may be missing").arg(countOf(found));
    }
    if (puzzle.revealed) {
        report.tone = Tone::Accent;
        report.heading = found.solutionNumber
                             ? ClueReport::tr("Solution %1 of %2")
                                   .arg(Words::number(*found.solutionNumber), countOf(found))
                             : ClueReport::tr("One of %1 solutions").arg(countOf(found));
        report.summary = report.heading;
        report.body =
            ClueReport::tr("A clue may be missing. The solutions come in ascending order.");
    }
    return report;
}

ClueReport withGrade(ClueReport report, const std::optional<Grade>& grade) {
    if (grade) {
        report.body = Words::paragraph(
            {report.body, ClueReport::tr("Its level is %1, rated %2. The hardest step: %3.")
                              .arg(Words::of(grade->rating.level()), Words::of(grade->rating),
                                   Words::technique(grade->technique))});
        report.summary =
            ClueReport::tr("%1  ·  %2").arg(report.summary, Words::levelAndRating(grade->rating));
    }
    return report;
}

ClueReport onUnique(const Puzzle& puzzle) {
    if (puzzle.digits().isFull()) {
        return {{Tone::Good, ClueReport::tr("Solved"),
                 puzzle.revealed
                     ? ClueReport::tr(
                           "This is the only solution. Undo, or changing a clue, hides it again.")
                     : ClueReport::tr("Every cell is filled, and nothing clashes.")},
                ClueReport::tr("Solved")};
    }
    return {{Tone::Good, ClueReport::tr("One solution"), {}}, ClueReport::tr("One solution")};
}

} // namespace

ClueReport ClueReport::on(const Puzzle& puzzle, const ClueAnalysis& found) {
    if (const auto conflicts = findConflicts(puzzle.digits()); !conflicts.empty()) {
        return onConflicts(puzzle.clues, conflicts);
    }
    if (puzzle.digits().isEmpty()) {
        return {
            {Tone::Plain, tr("Bring a puzzle"),
             tr("Start typing, with 0 for a blank. Or paste or drop a photo, a link or a file.")},
            tr("Type, paste or open a puzzle")};
    }
    if (!found.verdict) {
        return {{Tone::Muted, tr("Checking…"), {}}, tr("Checking…")};
    }
    if (!isSolvable(*found.verdict)) {
        return onNoSolution(puzzle.clues, found.diagnosis);
    }
    return found.verdict == Verdict::Unique ? withGrade(onUnique(puzzle), found.grade)
                                            : onSeveral(puzzle, found);
}

} // namespace ninefold

#include "core/program/report/speed_report.h"

#include "core/program/record/recorded_run.h"
#include "core/solver/solver.h"

namespace ninefold {
namespace {

using namespace std::chrono_literals;

/// Each has one solution, and takes ten times the placements of the one before.
constexpr std::array ladder{
    "...178....2......4.8.....318..7..3.5...6.4...4.9..3..637.....9.6......1....365...",
    ".6.8....18.42.1....2....85.....1....1.85.42.3....9.....97....1....1.73.92....3.7.",
    "...6........4...3.54.8..6..3....671.......2.....7.29.375....8...24.8..7..8.....2.",
    ".........3.5...9...8..243..7......8..91.7........4.25.64.8...2...8.5..3......7..4"};

constexpr std::chrono::seconds longestRun = 5s;
/// A shorter time is lost in that of starting.
constexpr auto measurable = 20ms;

qint64 placementsOf(const Grid& clues, const Strategy& strategy) {
    Search search = *Search::start(clues, strategy);
    search.advance(endOfRun);
    return search.counters().placements;
}

void climb(Runner& runner, const Rules& rules, std::vector<SpeedReport::Rung>& rungs,
           SpeedReport::Time SpeedReport::Rung::* time) {
    const Runner::Options options{rules, {longestRun, rules.limitsFor(nullptr).memory}};
    const auto starting =
        runner.run({Solver().solve(rungs.front().clues)->solution}, options).result.processorTime;
    for (SpeedReport::Rung& rung : rungs) {
        const CheckedRun run = runner.run({rung.clues}, options);
        if (run.verdict != JudgeVerdict::Accepted) {
            return;
        }
        rung.*time = std::max(run.result.processorTime - starting, 0us);
    }
}

/// Those that do not clash, so that a program that tests a digit after writing it is no different.
std::optional<qint64> countPlacements(Runner& runner, const Rules& rules, const Grid& clues) {
    const RecordedRun recorded = RecordedRun::record(
        runner, clues, {.rules = rules, .timeLimit = 2 * longestRun, .withTrace = false});
    if (!recorded.recording || recorded.recording->steps.back().kind != StepKind::Solved) {
        return std::nullopt;
    }
    Grid board = clues;
    qint64 count = 0;
    for (const RecordedStep& step : recorded.recording->steps) {
        const bool places = step.kind == StepKind::Place;
        count += places && !findBlocker(board, step.cell, step.digit) ? 1 : 0;
        board.set(step.cell, places ? std::optional(step.digit) : std::nullopt);
    }
    // One that searches in tables, and writes only the answer, tells nothing.
    return count > cellCount - clues.filledCount() ? std::optional(count) : std::nullopt;
}

/// In a font of fixed width, where a Korean or Chinese character takes two places.
qsizetype widthOf(const QString& text) {
    return text.size() + std::ranges::count_if(text, [](QChar each) {
               return each.script() == QChar::Script_Han || each.script() == QChar::Script_Hangul;
           });
}

double microsecondsEach(std::chrono::microseconds time, qint64 placements) {
    return static_cast<double>(time.count()) / static_cast<double>(placements);
}

} // namespace

SpeedReport SpeedReport::of(Runner& runner, const Judgement& judgement) {
    SpeedReport report;
    for (const char* line : ladder) {
        const Grid clues = *Grid::fromLine(line);
        report.rungs.push_back({clues, placementsOf(clues, strategies::candidates())});
    }
    climb(runner, judgement.rules, report.rungs, &Rung::theirs);
    if (const Language* language = runner.program().language) {
        const Language& listed = language->isNative() ? languages::cpp : *language;
        Runner ours({.language = &listed,
                     .source = Listing::program(strategies::candidates(), listed)->text().toUtf8(),
                     .isEdited = true},
                    runner.stop());
        try {
            climb(ours, allRules.front(), report.rungs, &Rung::ours);
        } catch (const CannotRun&) {
            // A C compiler need not have C++.
            if (runner.stop().stop_requested()) {
                throw;
            }
        }
    }
    while (report.counted + 1 < report.rungs.size() && report.rungs[report.counted + 1].theirs &&
           report.rungs[report.counted].theirs < measurable) {
        ++report.counted;
    }
    if (const Rung& rung = report.rungs[report.counted]; rung.theirs) {
        report.placements = countPlacements(runner, judgement.rules, rung.clues);
    }
    return report;
}

Grid SpeedReport::gridForRace() {
    return *Grid::fromLine(ladder[1]);
}

QString SpeedReport::table() const {
    const auto textOf = [](const Time& time, bool wasRun) {
        if (time) {
            return tr("%1 s").arg(std::chrono::duration<double>(*time).count(), 0, 'f', 3);
        }
        return wasRun ? tr("not solved in %1 s").arg(longestRun.count()) : QString("–");
    };
    std::vector<std::array<QString, 3>> rows{
        {tr("Placements"), tr("Your time"), tr("Ninefold's time")}};
    for (std::size_t i = 0; i < rungs.size(); ++i) {
        rows.push_back({Words::number(rungs[i].placements),
                        textOf(rungs[i].theirs, i == 0 || rungs[i - 1].theirs),
                        textOf(rungs[i].ours, i > 0 && rungs[i - 1].ours)});
    }
    QStringList lines(std::ssize(rows));
    for (std::size_t column = 0; column < rows.front().size(); ++column) {
        const auto widthIn = [&](const auto& row) { return widthOf(row[column]); };
        const qsizetype width = widthIn(std::ranges::max(rows, {}, widthIn)) + (column > 0 ? 3 : 0);
        for (qsizetype row = 0; row < lines.size(); ++row) {
            lines[row] += QString(width - widthIn(rows[row]), u' ') + rows[row][column];
        }
    }
    return lines.join(u'\n');
}

QString SpeedReport::advice() const {
    const Rung& rung = rungs[counted];
    // The longest run of ours says best what a placement costs.
    const auto best = std::ranges::find_if(rungs.rbegin(), rungs.rend(),
                                           [](const Rung& each) { return each.ours.has_value(); });
    if (!placements) {
        return rungs.back().theirs ? tr("It solves the hardest of these grids in time. Its own "
                                        "placements could not be counted.")
                                   : tr("It is too slow for the hardest of these grids. Fill the "
                                        "cell with the fewest candidates first, and keep tables of "
                                        "the digits used in each row, column and box.");
    }
    const QString count = Words::number(*placements);
    const QString usual = Words::number(rung.placements);
    const bool searchesLittle = 2 * *placements < rung.placements;
    QString search = tr("It makes %1 placements where reading order takes %2, so it searches too "
                        "much. Check each digit as it is placed, stop at the first solution, and "
                        "fill the cell with the fewest candidates first.")
                         .arg(count, usual);
    if (searchesLittle) {
        search =
            tr("It makes only %1 placements where reading order takes %2, so it searches well.")
                .arg(count, usual);
    } else if (*placements < 2 * rung.placements) {
        search =
            tr("It searches as much as any solver in reading order. On the hardest grid that is "
               "%1 placements, where filling the cell with the fewest candidates first takes %2.")
                .arg(Words::number(rungs.back().placements),
                     Words::number(placementsOf(rungs.back().clues, strategies::fewest())));
    }
    if (searchesLittle || best == rungs.rend() || rung.theirs < measurable) {
        return search;
    }
    const double theirs = microsecondsEach(*rung.theirs, *placements);
    const double ours = microsecondsEach(*best->ours, best->placements);
    return Words::paragraph(
        {(theirs > 2 * ours ? tr("It spends too long on each placement: %1 µs, against our %2 µs. "
                                 "List the blanks once, and keep tables of the digits used in each "
                                 "row, column and box in place of scanning the board.")
                            : tr("Each placement is quick enough: %1 µs, against our %2 µs."))
             .arg(theirs, 0, 'f', theirs < 1 ? 2 : 1)
             .arg(ours, 0, 'f', ours < 1 ? 2 : 1),
         search});
}

} // namespace ninefold

#include "app/cli/command.h"
#include "app/cli/path_printer.h"
#include "app/cli/pipeline.h"
#include "core/logic/hint_order.h"

namespace ninefold::cli {
namespace {

ExitStatus runExplain(const Arguments& arguments, Output& output) {
    ExitStatus status = ExitStatus::Done;
    PathPrinter printer(output, arguments.has("json"));
    NextDeduction* const next = arguments.has("hints") ? easiestDeduction : nextDeduction;
    Pipeline pipeline(arguments, output, [&](std::span<const Grid> puzzles, const Solver& solver) {
        std::vector<std::pair<Verdict, LogicalPath>> results;
        for (const Grid& clues : puzzles) {
            const auto [verdict, solution] = solver.solve(clues).value();
            results.emplace_back(verdict,
                                 verdict == Verdict::Unique
                                     ? *findLogicalPath(CandidateGrid(clues), solution, {}, next)
                                     : LogicalPath());
        }
        return [&, results = std::move(results)](const PuzzleBatch&) {
            for (const auto& [verdict, path] : results) {
                if (verdict == Verdict::Unique) {
                    printer.printPath(path);
                } else {
                    printer.printWord(nameOf(verdict));
                    status = ExitStatus::Unsolved;
                }
            }
        };
    });
    pipeline.limitBatchesTo(8);
    const ExitStatus reading = pipeline.run([&] { printer.printWord("unreadable"); });
    return std::max(reading, status);
}

} // namespace

Command explainCommand() {
    return {
        "explain",
        "Print the steps by which a person could solve each puzzle.",
        "ninefold-cli explain puzzle.txt",
        {{"hints", "Take the steps in the order of the hints, not of the rating."},
         {"json", "Print each step as a JSON object on a line."},
         threadsOption()},
        runExplain,
    };
}

} // namespace ninefold::cli

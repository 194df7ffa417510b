#include "app/cli/verdict_lines.h"
#include "core/solver/diagnosis.h"

namespace ninefold::cli {
namespace {

std::string cellsBehind(const Diagnosis& diagnosis) {
    std::vector<Cell> cells =
        diagnosis.verdict == Verdict::Conflict ? diagnosis.clashing : diagnosis.undecided;
    for (const Suspect& suspect : diagnosis.suspects) {
        cells.push_back(suspect.cell);
    }
    std::ranges::sort(cells);
    std::string names;
    for (const Cell cell : cells) {
        names.append(names.empty() ? "" : " ").append(cell.name());
    }
    return names;
}

ExitStatus runCheck(const Arguments& arguments, Output& output) {
    // Apart, so that plain checking builds no string for each puzzle.
    if (!arguments.has("why")) {
        return printLineForEach(arguments, output, [](const Grid&, Verdict verdict, const Solver&) {
            return nameOf(verdict);
        });
    }
    return printLineForEach(arguments, output,
                            [](const Grid& clues, Verdict verdict, const Solver& solver) {
                                std::string line(nameOf(verdict));
                                if (verdict != Verdict::Unique) {
                                    line += '\t' + cellsBehind(diagnose(clues, solver).value());
                                }
                                return line;
                            });
}

} // namespace

Command checkCommand() {
    return {
        "check",
        "Say of each puzzle: unique, multiple, none or conflict.",
        "ninefold-cli check --why puzzles.sdm",
        {{"why",
          "Add the cells that clash, that may be mistyped, or that differ between solutions."},
         threadsOption()},
        runCheck,
    };
}

} // namespace ninefold::cli

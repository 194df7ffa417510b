#include "core/logic/hint.h"

#include "app/cli/command.h"
#include "app/cli/input.h"
#include "app/cli/path_printer.h"
#include "core/solver/solver.h"

namespace ninefold::cli {
namespace {

ExitStatus runHint(const Arguments& arguments, Output& output) {
    ExitStatus status = ExitStatus::Done;
    PathPrinter printer(output, arguments.has("json"));
    Input input(arguments.files(), [&] { output.flush(); });
    while (const auto record = input.next()) {
        const auto* found = std::get_if<FoundPuzzle>(&*record);
        if (found == nullptr) {
            printer.printWord("unreadable");
            continue;
        }
        const auto [mistakes, steps] =
            *(arguments.has("all") ? findAllSteps : findHint)(found->puzzle, {});
        if (mistakes.empty()) {
            printer.printPath(steps);
        } else if (!mistakes.cluesAreSolvable) {
            printer.printWord(nameOf(*Solver().check(found->puzzle.clues)));
        } else if (!mistakes.wrongEntries.empty()) {
            printer.printWord("wrong entry", mistakes.wrongEntries);
        } else {
            printer.printWord("missing note", mistakes.missingNotes);
        }
        status = mistakes.empty() ? status : ExitStatus::Unsolved;
    }
    return std::max(status, input.status());
}

} // namespace

Command hintCommand() {
    return {
        "hint",
        "Print the next hint for each position, with its entries and notes.",
        "ninefold-cli hint game.ninefold",
        {{"all", "Print all the steps that could be taken now."},
         {"json", "Print each step as a JSON object on a line."}},
        runHint,
    };
}

} // namespace ninefold::cli

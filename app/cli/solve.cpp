#include "app/cli/input.h"
#include "core/solver/plain_solver.h"

namespace ninefold::cli {
namespace {

Format answerFormat(std::optional<Format> input) {
    return input == Format::Grid || input == Format::Line ? *input : Format::Judge;
}

ExitStatus runSolve(const Arguments& arguments, Output& output) {
    const auto chosen = arguments.choice("to", allFormats);
    Format format = chosen.value_or(Format::Line);
    ExitStatus status = ExitStatus::Done;
    Input input(arguments.files());
    while (const auto record = input.next()) {
        const auto* found = std::get_if<FoundPuzzle>(&*record);
        if (!found) {
            output.writeWord("unreadable", format);
            continue;
        }
        format = chosen.value_or(answerFormat(found->format));
        const Answer answer = *plain::solve(found->puzzle.clues);
        if (!isSolvable(answer.verdict)) {
            output.writeWord("no solution", format);
            status = ExitStatus::Unsolved;
            continue;
        }
        if (answer.verdict == Verdict::Multiple) {
            input.note(found->line, Cli::tr("several solutions; this is the smallest"));
        }
        output.writePuzzle({.clues = answer.solution, .title = found->puzzle.title}, format);
    }
    return std::max(status, input.status());
}

} // namespace

Command solveCommand() {
    return {
        "solve",
        Cli::tr("Print each puzzle's solution; of several, the smallest."),
        "ninefold-cli solve --to line puzzle.txt",
        {formatOption(Cli::tr("Answer in this format instead of the input's layout."))},
        runSolve,
    };
}

} // namespace ninefold::cli

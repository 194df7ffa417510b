#pragma once

#include "app/cli/pipeline.h"

namespace ninefold::cli {

/// Prints `lineFor(clues, verdict, solver)` for each puzzle. Anything but exactly one solution
/// counts as unsolved.
template <typename LineFor>
ExitStatus printLineForEach(const Arguments& arguments, Output& output, LineFor lineFor) {
    ExitStatus status = ExitStatus::Done;
    Pipeline pipeline(arguments, output, [&](std::span<const Grid> puzzles, const Solver& solver) {
        const std::vector<Verdict> verdicts = solver.check(puzzles).value();
        std::string lines;
        ExitStatus worst = ExitStatus::Done;
        for (std::size_t i = 0; i < puzzles.size(); ++i) {
            lines += lineFor(puzzles[i], verdicts[i], solver);
            lines += '\n';
            worst = verdicts[i] == Verdict::Unique ? worst : ExitStatus::Unsolved;
        }
        return [&, worst, lines = std::move(lines)](const PuzzleBatch&) {
            output.write(lines);
            status = std::max(status, worst);
        };
    });
    const ExitStatus reading = pipeline.run([&] { output.writeLine("unreadable"); });
    return std::max(reading, status);
}

} // namespace ninefold::cli

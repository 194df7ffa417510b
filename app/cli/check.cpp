#include "app/cli/pipeline.h"
#include "core/solver/diagnosis.h"

namespace ninefold::cli {
namespace {

std::string_view wordFor(Verdict verdict) {
    static constexpr std::array<std::string_view, 4> words{"conflict", "none", "unique",
                                                           "multiple"};
    return words[static_cast<std::size_t>(verdict)];
}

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
    ExitStatus status = ExitStatus::Done;
    Pipeline pipeline(
        arguments, output,
        [&, why = arguments.has("why")](std::span<const Grid> puzzles, const Solver& solver) {
            const std::vector<Verdict> verdicts = solver.check(puzzles).value();
            std::string lines;
            ExitStatus worst = ExitStatus::Done;
            for (std::size_t i = 0; i < puzzles.size(); ++i) {
                lines += wordFor(verdicts[i]);
                if (verdicts[i] != Verdict::Unique) {
                    worst = ExitStatus::Unsolved;
                    if (why) {
                        lines += '\t' + cellsBehind(diagnose(puzzles[i], solver).value());
                    }
                }
                lines += '\n';
            }
            return [&, worst, lines = std::move(lines)](const PuzzleBatch&) {
                output.write(lines);
                status = std::max(status, worst);
            };
        });
    const ExitStatus reading = pipeline.run([&] { output.writeLine("unreadable"); });
    return std::max(reading, status);
}

} // namespace

Command checkCommand() {
    return {
        "check",
        Cli::tr("Say of each puzzle: unique, multiple, none or conflict."),
        "ninefold-cli check --why puzzles.sdm",
        {{"why",
          Cli::tr(
              "Add the cells that clash, that may be mistyped, or that differ between solutions.")},
         threadsOption()},
        runCheck,
    };
}

} // namespace ninefold::cli

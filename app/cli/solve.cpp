#include "app/cli/pipeline.h"

namespace ninefold::cli {
namespace {

Format answerFormat(std::optional<Format> input) {
    return input == Format::Grid || input == Format::Line ? *input : Format::Judge;
}

// Nobody looks for a second solution, so any one stands as the only one.
std::vector<Answer> anyAnswers(std::span<const Grid> puzzles, const Solver& solver) {
    const std::vector<Grid> solutions = solver.solveAny(puzzles).value();
    std::vector<Answer> answers(solutions.size());
    std::ranges::transform(solutions, answers.begin(), [](const Grid& solution) {
        return Answer{solution.isEmpty() ? Verdict::None : Verdict::Unique, solution};
    });
    return answers;
}

class SolveRun {
public:
    SolveRun(const Arguments& arguments, Output& output)
        : output_(&output), chosen_(arguments.choice("to", allFormats)),
          format_(chosen_.value_or(Format::Line)),
          pipeline_(arguments, output,
                    [this, any = arguments.has("any")](std::span<const Grid> puzzles,
                                                       const Solver& solver) {
                        return [this, answers = any ? anyAnswers(puzzles, solver)
                                                    : solver.solve(puzzles).value()](
                                   const PuzzleBatch& batch) {
                            for (std::size_t i = 0; i < answers.size(); ++i) {
                                print(answers[i], batch.sources[i], batch.titleAt(i));
                            }
                        };
                    }) {}

    ExitStatus run() {
        const ExitStatus reading =
            pipeline_.run([this] { output_->writeWord("unreadable", format_); });
        return std::max(reading, status_);
    }

private:
    void print(const Answer& answer, PuzzleBatch::Source source, const std::string& title) {
        format_ = chosen_.value_or(answerFormat(source.format));
        if (!isSolvable(answer.verdict)) {
            output_->writeWord("no solution", format_);
            status_ = ExitStatus::Unsolved;
            return;
        }
        if (answer.verdict == Verdict::Multiple) {
            pipeline_.note(source.line, "several solutions; this is the smallest");
        }
        output_->writePuzzle({.clues = answer.solution, .title = title}, format_);
    }

    Output* output_;
    std::optional<Format> chosen_;
    Format format_;
    ExitStatus status_ = ExitStatus::Done;
    Pipeline pipeline_;
};

} // namespace

Command solveCommand() {
    return {
        "solve",
        "Print each puzzle's solution; of several, the smallest.",
        "ninefold-cli solve --to line puzzle.txt",
        {{"any", "Take the first solution found, and look for no second."},
         formatOption("Answer in this format instead of the input's layout."),
         threadsOption()},
        [](const Arguments& arguments, Output& output) {
            return SolveRun(arguments, output).run();
        },
    };
}

} // namespace ninefold::cli

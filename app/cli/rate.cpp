#include "app/cli/command.h"
#include "app/cli/verdict_lines.h"
#include "core/logic/path.h"

namespace ninefold::cli {
namespace {

ExitStatus runRate(const Arguments& arguments, Output& output) {
    const Rating ceiling = arguments.has("full") ? Rating::nested() : Rating::beyond();
    return printLineForEach(arguments, output,
                            [=](const Grid& clues, Verdict verdict, const Solver&) {
                                if (verdict != Verdict::Unique) {
                                    return std::string(nameOf(verdict));
                                }
                                const Grade hardest = grade(clues, ceiling);
                                return hardest.rating.text() + '\t' + hardest.technique;
                            });
}

} // namespace

Command rateCommand() {
    return {
        "rate",
        Cli::tr("Print each puzzle's rating and its hardest technique."),
        "ninefold-cli rate puzzles.sdm",
        {{"full", Cli::tr("Rate exactly above 7.4 too, which takes longer.")}, threadsOption()},
        runRate,
    };
}

} // namespace ninefold::cli

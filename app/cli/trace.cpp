#include "app/cli/input.h"
#include "app/cli/step_lines.h"

namespace ninefold::cli {
namespace {

// Not QJsonObject, which would sort the keys; no value here needs escaping.
std::string summaryOf(const Search& search) {
    const Counters& counters = search.counters();
    const std::string outcome = search.isFinished() ? wordFor(search.step().kind) : "stopped";
    return R"({"strategy":")" + search.strategy()->name() + R"(","outcome":")" + outcome +
           R"(","steps":)" + std::to_string(counters.steps) + R"(,"rejects":)" +
           std::to_string(counters.rejects) + R"(,"placements":)" +
           std::to_string(counters.placements) + R"(,"undos":)" + std::to_string(counters.undos) +
           R"(,"max_depth":)" + std::to_string(counters.maxDepth) + '}';
}

Strategy strategyIn(const Arguments& arguments) {
    const bool hasSwitch =
        arguments.has("cells") || arguments.has("digits") || arguments.has("inference");
    return presetIn(arguments)
        .value_or(hasSwitch ? strategies::candidates() : strategies::textbook())
        .with(arguments.row("cells", cellRules()), arguments.row("digits", digitOrders()),
              arguments.row("inference", inferences()));
}

template <typename Setting>
QCommandLineOption switchOption(const QString& name, const QString& what,
                                std::span<const Setting> settings) {
    return {name,
            QString("%1, in place of the strategy's. One of: %2.")
                .arg(what, Arguments::namesOf(settings).join(", ")),
            name.left(1).toUpper()};
}

ExitStatus runTrace(const Arguments& arguments, Output& output) {
    const Strategy strategy = strategyIn(arguments);
    const StepCount from = arguments.number("from", 0).value_or(1);
    const StepCount limit = arguments.number("limit", 0).value_or(endOfRun);
    const bool summary = arguments.has("summary");

    ExitStatus status = ExitStatus::Done;
    Input input(arguments.files(), [&] { output.flush(); });
    while (const auto record = input.next()) {
        output.beginResult(!summary);
        const auto* found = std::get_if<FoundPuzzle>(&*record);
        if (!found) {
            output.writeLine("unreadable");
            continue;
        }
        auto search = Search::start(found->puzzle.clues, strategy);
        if (!search) {
            output.writeLine("conflict");
        } else if (summary) {
            search->advance(limit);
            output.writeLine(summaryOf(*search));
        } else {
            search->advance(std::max<StepCount>(from - 1, 0));
            printSteps(*search, limit, output);
        }
        if (!search || search->step().kind == StepKind::Exhausted) {
            status = ExitStatus::Unsolved;
        }
        // The next search may take hours.
        output.flush();
    }
    return std::max(status, input.status());
}

} // namespace

Command traceCommand() {
    return {
        "trace",
        "Print the steps of a backtracking search.",
        "ninefold-cli trace --strategy fewest --limit 20 puzzle.txt",
        {strategyOption(),
         switchOption("cells", "The next cell", cellRules()),
         switchOption("digits", "The order of digits", digitOrders()),
         switchOption("inference", "The look-ahead", inferences()),
         {"from", "Start printing at step K.", "K"},
         {"limit", "Stop after N lines; with --summary, at step N.", "N"},
         {"summary", "Print only the totals, as one JSON object."}},
        runTrace,
    };
}

} // namespace ninefold::cli

#include "core/program/judge/runner.h"

#include "core/program/source/grid_literal.h"

#include <cassert>

namespace ninefold {

const Build& Runner::buildFor(const Grid& grid, const Rules& rules, BuildKind kind) {
    BuildRequest request{program_.source, kind, rules.delivery == Rules::Delivery::Call};
    if (request.needsDriver && !program_.tokens().has("solveSudoku")) {
        throw CannotRun(tr("LeetCode calls solveSudoku, and %1 is not source code that has one.")
                            .arg(program_.name()));
    }
    if (rules.delivery == Rules::Delivery::Literal) {
        const auto source = withGridLiteral(program_.tokens(), grid);
        if (!source) {
            throw CannotRun(tr("No 9×9 puzzle is written out in %1.").arg(program_.name()));
        }
        request.source = QByteArray::fromStdString(*source);
    }

    const auto found = std::ranges::find_if(
        builds_, [&](const Built& built) { return built.directory->request() == request; });
    if (found != builds_.end()) {
        builds_.splice(builds_.begin(), builds_, found);
    } else {
        auto directory = std::make_unique<BuildDirectory>(program_, request, stop_);
        std::variant<Build, CannotRun> outcome;
        try {
            outcome = directory->build();
        } catch (const CannotRun& failure) {
            outcome = failure;
        }
        builds_.push_front({std::move(directory), std::move(outcome)});
        // With its grid in the source, a program is built anew for each.
        constexpr std::size_t mostKept = 6;
        while (builds_.size() > mostKept) {
            builds_.pop_back();
        }
    }
    if (const auto* failure = std::get_if<CannotRun>(&builds_.front().outcome)) {
        throw CannotRun(*failure);
    }
    return std::get<Build>(builds_.front().outcome);
}

CheckedRun Runner::run(const std::vector<Grid>& grids, const Options& options) {
    const Rules& rules = options.rules;
    assert(grids.size() == 1 || rules.takesSeveral());

    CommandLine command = buildFor(grids.back(), rules, options.kind).command;
    command.environment.insert(options.environment);
    if (rules.delivery == Rules::Delivery::Argument) {
        command.arguments << rules.textOf(grids.back()).trimmed();
    }
    ProcessResult result = runProcess(command, {rules.inputOf(grids), options.hasInputFile,
                                                options.limits, stop_, options.listener});
    if (result.kind == ProcessResult::Kind::Stopped && !options.listener) {
        throw CannotRun(tr("The program was stopped."));
    }
    for (QByteArray* errors : {&result.stderrStart, &result.stderrEnd}) {
        *errors = builds_.front().directory->withShortPaths(*errors);
    }
    return CheckedRun::ofAll(grids, result, rules, options.limits, options.names);
}

} // namespace ninefold

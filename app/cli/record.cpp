#include "app/cli/input.h"
#include "app/cli/step_lines.h"
#include "app/cli/user_program.h"
#include "core/program/judge/recognition.h"
#include "core/program/record/recorded_run.h"

namespace ninefold::cli {
namespace {

ExitStatus printRecording(const RecordedRun& recorded, bool withLines, Output& output) {
    if (!recorded.recording) {
        throw Abort((recorded.remark + u'\n' + recorded.errors).trimmed());
    }
    Search search = Search::replay(recorded.recording);
    printSteps(search, endOfRun, output, withLines);
    output.flush();
    if (!recorded.remark.isEmpty()) {
        printMessage(recorded.fileName + ": " + recorded.remark);
    }
    if (recorded.mistake && !recorded.isHarmless) {
        printMessage(QString("%1: first mistake at step %2: %3 %4")
                         .arg(recorded.fileName, QString::number(recorded.mistake->step),
                              recorded.describeMistake({}), recorded.adviceOnMistake()));
    }
    return search.step().kind == StepKind::Solved || recorded.isCut ? ExitStatus::Done
                                                                    : ExitStatus::Unsolved;
}

ExitStatus runRecord(const Arguments& arguments, Output& output) {
    std::optional<Rules> rules = rulesIn(arguments);
    const auto timeLimit = timeLimitIn(arguments).value_or(RecordOptions().timeLimit);
    if (arguments.operands().isEmpty()) {
        throw Abort("record needs a PROGRAM. See 'ninefold-cli record --help'.");
    }
    ExitStatus status = ExitStatus::Done;
    Input input(arguments.files(1), [&] { output.flush(); });
    while (const auto record = input.next()) {
        output.beginResult(true);
        const auto* found = std::get_if<FoundPuzzle>(&*record);
        if (!found) {
            output.writeLine("unreadable");
        } else if (hasConflict(found->puzzle.clues)) {
            output.writeLine("conflict");
            status = ExitStatus::Unsolved;
        } else {
            RecordedRun recorded;
            runUserProgram(arguments.operands().front(), [&](Runner& runner) {
                rules = rules ? rules : recogniseRules(runner);
                recorded = RecordedRun::record(runner, found->puzzle.clues, {*rules, timeLimit});
            });
            status = std::max(status, printRecording(recorded, arguments.has("lines"), output));
        }
    }
    return std::max(status, input.status());
}

} // namespace

Command recordCommand() {
    return {
        "record",
        "Run your solver, with your own rights, and print its steps.",
        "ninefold-cli record solver.py puzzle.txt",
        {rulesOption(),
         timeLimitOption("Of the processor, for each puzzle. The default is 60."),
         {"lines", "Add a tab and the source line to each placement and undo; 0 if it has none."}},
        runRecord,
        "PROGRAM [FILE...]",
    };
}

} // namespace ninefold::cli

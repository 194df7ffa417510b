#pragma once

#include "app/cli/output.h"
#include "core/search/search.h"

namespace ninefold::cli {

/// Advances the search by up to `limit` steps, and prints each: "3 place r1c4 2". Being stopped is
/// no step. With `withLines`, a tab and its line follow each placement and undo of a recording.
inline void printSteps(Search& search, StepCount limit, Output& output, bool withLines = false) {
    for (StepCount printed = 0; printed < limit && !search.isFinished(); ++printed) {
        search.advance(1);
        const Step& step = search.step();
        std::string line = std::to_string(search.stepNumber()) + ' ' + wordFor(step.kind);
        if (step.hasCell()) {
            line += ' ' + step.cell.name() + ' ' + step.digit.symbol();
            if (withLines) {
                line +=
                    '\t' + std::to_string(search.recording()->steps[search.stepNumber() - 1].line);
            }
        }
        if (step.kind != StepKind::Stopped) {
            output.writeLine(line);
        }
    }
}

} // namespace ninefold::cli

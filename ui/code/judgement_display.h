#pragma once

#include "ui/board/board_scene.h"
#include "ui/code/program_tester.h"
#include "ui/widgets/panel_text.h"

namespace ninefold {

/// Turns the results of a test into text for the page, and marks for the source and the board.
class JudgementDisplay {
    Q_DECLARE_TR_FUNCTIONS(JudgementDisplay)

public:
    using Results = ProgramTester::Results;

    /// The verdict and the finding; empty if there is none.
    static PanelText textOf(const Results& results);
    static QString adviceOf(const Results& results);
    /// What the program and the compiler printed, or the table of its speed.
    static QString outputOf(const Results& results);
    /// "14 of 20 grids passed, the slowest in 0.04 s"
    static QString tallyOf(const Results& results);
    /// The lines to look at, from 1.
    static std::vector<int> linesOf(const Results& results);

    /// The input with the program's answer over it, and the blanks and faults marked.
    static BoardScene sceneOf(const CheckedRun& failure);
};

} // namespace ninefold

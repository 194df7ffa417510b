#include "core/program/judge/likely_cause.h"

#include "core/solver/solver.h"
#include "core/words/words.h"

namespace ninefold {

QString LikelyCause::of(const CheckedRun& run, Skill skill, const Rules& rules) {
    if (run.isAnswerRight) {
        return run.verdict == JudgeVerdict::Time
                   ? tr("It had printed a right answer, so it probably goes on searching. Stop as "
                        "soon as the answer is out.")
                   : tr("Its answer was right, but a judge wants the program to end normally, "
                        "with exit status 0.");
    }
    if (!run.earlier.empty()) {
        return tr("It solves this grid alone, but not after another one in the same process, which "
                  "is how this judge sends them. A table, counter or flag is left over from the "
                  "case before: reset all of them for each case.");
    }
    switch (run.verdict) {
    case JudgeVerdict::InputIgnored:
        return tr("A grid for testing is probably still in the source. Take it out, and solve the "
                  "one that is read.");
    case JudgeVerdict::Memory:
        return tr("A solver needs very little, so a recursion probably never ends, or a list grows "
                  "for ever. See that each call moves on to another cell.");
    case JudgeVerdict::Format:
        return ofFormat(run, rules);
    case JudgeVerdict::SeveralGrids:
        return Solver().check(run.input) == Verdict::Multiple
                   ? tr("This puzzle has several solutions, so the search probably carries on "
                        "after the first. Print one and stop: exit, or return true all the way up.")
                   : tr("Print only once, when the board is full. Anything else belongs on "
                        "standard error.");
    case JudgeVerdict::NotSmallest:
        return tr("Take the cells in reading order and the digits from 1 up, and stop at the first "
                  "solution.");
    case JudgeVerdict::ClueChanged:
        return tr("It probably does not skip cells that are filled already, or has row and column "
                  "the wrong way round.");
    case JudgeVerdict::Clash:
        return ofClash(*run.answer);
    case JudgeVerdict::Time:
        if (skill != Skill::Guess && skill < Skill::WholePuzzle) {
            return tr("This grid takes no time, so a loop or the recursion never ends. See that "
                      "each round moves on to another digit or cell.");
        }
        break;
    default:
        break;
    }
    return ofUnmet(run, skill, rules);
}

QString LikelyCause::ofUnfilled(CellSet cells, const Grid& solution) {
    if ((cells - setOf(Unit(UnitKind::Row, 8)) - setOf(Unit(UnitKind::Column, 8))).empty()) {
        return tr("It fills a blank anywhere but in the last row or column, so a loop probably "
                  "stops one short.");
    }
    if (cells.size() == 1) {
        return tr("It fills other blanks, but not one that needs %1. Check that it tries all of 1 "
                  "to 9.")
            .arg(Words::of(*solution[cells.first()]));
    }
    return Words::paragraph(
        {tr("It can fill the first cell, but in other boxes it turns down the only digit that "
            "fits."),
         ofBoxes()});
}

QString LikelyCause::ofUnmet(const CheckedRun& run, Skill skill, const Rules& rules) {
    switch (skill) {
    case Skill::Nothing:
        if (rules.delivery != Rules::Delivery::Input) {
            return tr(
                "There was nothing to fill in, so look at how it takes the grid and gives it back. "
                "Also test whether the board is full before looking for the next blank.");
        }
        return (rules.layout == Rules::Layout::Spaced
                    ? tr("There was nothing to fill in, so look at how it reads and prints: %1 "
                         "gives nine lines of nine digits with spaces between. Also test whether "
                         "the board is full before looking for the next blank.")
                    : tr("There was nothing to fill in, so look at how it reads and prints: %1 "
                         "gives nine lines of nine digits with no spaces. Also test whether the "
                         "board is full before looking for the next blank."))
            .arg(rules.title());
    case Skill::FirstCell:
        return run.verdict == JudgeVerdict::InputUnchanged
                   ? tr("There is only one blank. Either it does not stop at the answer, and "
                        "erases "
                        "the digit on its way back: return true all the way up. Or it stops one "
                        "blank early, and never fills the last one.")
                   : tr("There is only one blank. It may turn down the digit that fits, through a "
                        "wrong box index or table. Or it does not stop and print when the last "
                        "blank is filled.");
    case Skill::EveryBox:
    case Skill::EveryUnit:
        return Words::paragraph(
            {tr("It can fill the first cell, but not these blanks, which need no backtracking. "
                "Check that it goes on to every blank, and tries all of 1 to 9."),
             ofBoxes()});
    case Skill::LastCell:
        return tr("The only blank is the last cell, so it probably stops one cell early. The board "
                  "is full after cell 80, not at it: check the bounds of the loop or recursion.");
    case Skill::Guess:
        return tr("Two digits fit in each blank here. It probably fills only cells that have a "
                  "single candidate. When there is none, it must try a digit and search on.");
    case Skill::Backtrack:
    case Skill::WholePuzzle:
        return skill == Skill::WholePuzzle && run.verdict == JudgeVerdict::Time
                   ? tr("It solves small grids, so it may just be slow. Check each digit as it is "
                        "placed, not the whole board at the end, and stop at the first solution.")
                   : ofBacktracking(run);
    case Skill::GoodOrder:
        return run.verdict == JudgeVerdict::Time
                   ? tr("This is one of the hard puzzles, made to defeat reading order, and the "
                        "program passed all the others: it is probably correct, but slow here. "
                        "Take the cell with the fewest candidates first.")
                   : ofBacktracking(run);
    }
    Q_UNREACHABLE();
}

QString LikelyCause::ofFormat(const CheckedRun& run, const Rules& rules) {
    if (rules.delivery == Rules::Delivery::Call && run.result.isClean()) {
        return tr("LeetCode wants '1' to '9', not the numbers 1 to 9, and '.' for a blank.");
    }
    if (rules.layout > Rules::Layout::Unspaced) {
        return tr("Print the answer and nothing else. Prompts and notes belong on standard error.");
    }
    if (std::ranges::count_if(run.result.output, [](char c) { return c >= '0' && c <= '9'; }) !=
        cellCount) {
        return tr("Print the nine rows and nothing else. Prompts and notes belong on standard "
                  "error.");
    }
    return (rules.layout == Rules::Layout::Spaced
                ? tr("The digits are there, but the spacing or layout is wrong. %1 wants each row "
                     "on a line, like 1 2 3 4 5 6 7 8 9, and nothing else.")
                : tr("The digits are there, but the spacing or layout is wrong. %1 wants each row "
                     "on a line, like 123456789, and nothing else."))
        .arg(rules.title());
}

// The conflicts are in the units that the program did not look at.
QString LikelyCause::ofClash(const Grid& answer) {
    const std::vector<Conflict> conflicts = findConflicts(answer);
    const UnitKind kind = conflicts.front().unit.kind();
    if (kind != conflicts.back().unit.kind()) {
        return tr("It places digits that clash, so its check lets too much through. See that it "
                  "knows of the clues, and of the digits that it has placed.");
    }
    if (kind == UnitKind::Box) {
        return ofBoxes();
    }
    return kind == UnitKind::Row
               ? tr("Its check of the row is probably missing, or looks at the wrong cells.")
               : tr("Its check of the column is probably missing, or looks at the wrong cells.");
}

QString LikelyCause::ofBacktracking(const CheckedRun& run) {
    if (run.verdict == JudgeVerdict::InputUnchanged) {
        return tr("A digit that fits here leads to a dead end. It resets the cell, but probably "
                  "not its tables of used digits: undo every change that placing the digit made, "
                  "and then try the next one.");
    }
    return tr("A digit that fits here leads to a dead end, and it does not backtrack properly. "
              "After a call fails, undo the digit: set the cell back to 0, and reset any tables "
              "of used digits. Then try the next digit, and return failure after the last.");
}

QString LikelyCause::ofBoxes() {
    return tr("The box index is the likeliest fault: a box starts at row / 3 * 3 and col / 3 * 3, "
              "and its number is row / 3 * 3 + col / 3.");
}

} // namespace ninefold

#include "ui/replay/logic/step_marks.h"

#include "core/board/pattern.h"
#include "core/logic/evidence.h"
#include "core/words/words.h"
#include "ui/board/conflict_marks.h"

namespace ninefold {
namespace {

struct Marks {
    Q_DECLARE_TR_FUNCTIONS(Marks)
};

void frame(BoardScene& scene, CellSet cells) {
    for (const Cell cell : cells) {
        scene.cells[cell].framed = true;
        scene.cells[cell].tint = Tone::Warning;
        scene.cells[cell].remark = Marks::tr("Part of the hint.");
    }
}

void showCandidates(BoardScene& scene, const LogicStep& step, const Evidence& evidence) {
    const CellSet cells = evidence.cells | step.deduction.narrowedCells();
    for (const Cell cell : allCells) {
        const bool inUnit =
            std::ranges::any_of(evidence.units, [&](Unit unit) { return unit.contains(cell); });
        if (inUnit || cells.contains(cell) || !evidence.premises[cell].empty()) {
            scene.cells[cell].notes = step.before[cell];
            scene.cells[cell].corners = {};
        }
    }
}

/// The pair of cells, one of each claim, that lie nearest to each other.
Arrow arrowFor(const Evidence::Link& link) {
    Arrow arrow{{}, {}, link.isStrong, link.isLit};
    int shortest = 2 * unitSize;
    for (const Cell from : link.from.cells) {
        for (const Cell to : link.to.cells) {
            if (const int distance =
                    std::abs(from.row() - to.row()) + std::abs(from.column() - to.column());
                distance < shortest) {
                shortest = distance;
                arrow.from = {from, link.from.digit};
                arrow.to = {to, link.to.digit};
            }
        }
    }
    return arrow;
}

/// For a single: bands from the digits that leave it no choice, over what they rule out.
void hatch(BoardScene& scene, const LogicStep& step, const Evidence& evidence) {
    const Reason& why = step.deduction.reason;
    CellSet open;
    if (const auto* only = std::get_if<reason::OnlyPlace>(&why)) {
        open = step.before.emptyCells() & setOf(only->unit);
    } else if (std::holds_alternative<reason::OnlyDigit>(why)) {
        open = CellSet(step.deduction.place->cell);
    }
    for (const Cell blocker : evidence.cells) {
        for (const Cell blocked : open& peersOf(blocker)) {
            scene.hatching.push_back({blocker, blocked});
        }
    }
}

void markWhereToLook(BoardScene& scene, const LogicStep& step) {
    const Focus focus = focusOf(step);
    for (const Unit unit : focus.units) {
        markUnit(scene, unit);
    }
    frame(scene, focus.cells);
    if (needsCandidates(step) && !step.deduction.place) {
        showCandidates(scene, step, evidenceOf(step));
    }
}

} // namespace

bool needsCandidates(const LogicStep& step) {
    const Reason& why = step.deduction.reason;
    return !std::holds_alternative<reason::LastCell>(why) &&
           !std::holds_alternative<reason::OnlyPlace>(why) &&
           !std::holds_alternative<reason::OnlyDigit>(why) &&
           !std::holds_alternative<reason::FreeChoice>(why);
}

void markUnit(BoardScene& scene, Unit unit) {
    scene.outlined.push_back(unit);
    for (const Cell cell : cellsOf(unit)) {
        scene.cells[cell].tint = Tone::Accent;
    }
}

void markStep(BoardScene& scene, const LogicStep& step, Disclosure disclosure,
              std::optional<int> line) {
    scene.isExplaining = true;
    if (disclosure == Disclosure::WhereToLook) {
        markWhereToLook(scene, step);
        return;
    }
    const Evidence evidence = evidenceOf(step, line);
    hatch(scene, step, evidence);
    for (const Unit unit : evidence.units) {
        markUnit(scene, unit);
    }
    frame(scene, evidence.cells);
    for (const Cell cell : evidence.secondGroup) {
        scene.cells[cell].isSecondGroup = true;
        scene.cells[cell].tint = Tone::Muted;
        scene.cells[cell].remark = Marks::tr("Part of the hint, in its second group.");
    }
    if (needsCandidates(step)) {
        showCandidates(scene, step, evidence);
    }
    for (const auto [cell, digit] : evidence.candidates) {
        scene.cells[cell].circled.insert(digit);
    }
    for (const auto [cell, digit] : evidence.takenAsFalse) {
        scene.cells[cell].hollow.insert(digit);
    }
    // In the midst of a proof, its conclusion does not hold yet.
    const Deduction concluded = line ? Deduction() : step.deduction;
    for (const auto* ruledOut : {&evidence.ruledOut, &concluded.remove}) {
        for (const auto [cell, digit] : *ruledOut) {
            CellAppearance& look = scene.cells[cell];
            look.struck.insert(digit);
            look.remark = Marks::tr("Cannot be %1.").arg(Words::anyOf(look.struck));
        }
    }
    for (const Candidate removed : concluded.remove) {
        scene.cells[removed.cell].tint = Tone::Error;
    }
    for (const Cell cell : evidence.lit) {
        scene.cells[cell].tint = Tone::Good;
    }
    std::ranges::transform(evidence.links, std::back_inserter(scene.arrows), arrowFor);
    if (const auto place = concluded.place; place && disclosure == Disclosure::Whole) {
        scene.cells[place->cell] = {
            .digit = place->digit, .ink = DigitStyle::Forced, .tint = Tone::Good};
        scene.active = place->cell;
    } else if (place && std::holds_alternative<reason::OnlyDigit>(concluded.reason)) {
        scene.active = place->cell;
    }
}

BoardScene sceneOf(const PathRun& path, std::optional<int> line) {
    const LogicStep* step = path.step();
    if (step == nullptr) {
        return sceneOf(path.start());
    }
    const Grid& clues = path.start().clues;
    BoardScene scene = sceneOf(Puzzle{clues, withoutCells(step->before.grid(), patternOf(clues))});
    markStep(scene, *step, Disclosure::Whole, line);
    return scene;
}

} // namespace ninefold

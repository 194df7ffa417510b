#include "ui/replay/panes/search_scene.h"

#include "core/board/conflicts.h"
#include "core/words/words.h"

#include <cmath>

namespace ninefold {
namespace {

void markStuck(CellAppearance& look) {
    look.ring = Ring::Clash;
    look.remark = Words::tr("No digit fits here.");
}

void markStuck(BoardScene& scene, const Search& search) {
    const auto stuck = search.stuckAt();
    if (stuck && stuck->unit) {
        scene.outlined.push_back(*stuck->unit);
    } else if (stuck) {
        markStuck(scene.cells[stuck->cell]);
    }
}

void addLineEvent(BoardScene& scene, const Search& search, const LineEvent& lineEvent) {
    scene.active = lineEvent.cell;
    if (lineEvent.event == LineKind::Erase) {
        scene.cells[*lineEvent.cell] = {lineEvent.digit, DigitStyle::Undone};
        markStuck(scene, search);
    } else if (lineEvent.event == LineKind::Reject) {
        const Cell blocker =
            *findBlocker(search.position().grid(), *lineEvent.cell, *lineEvent.digit);
        scene.cells[*lineEvent.cell] = {lineEvent.digit, DigitStyle::Rejected};
        scene.cells[blocker].ring = Ring::Clash;
        scene.links.push_back({blocker, *lineEvent.cell});
    } else if (lineEvent.event == LineKind::Refuse ||
               (lineEvent.event == LineKind::LoopEnds &&
                search.call(lineEvent.level).fitting.empty())) {
        markStuck(scene, search);
    }
}

// As the queue writes it: from the digit that the cell loses to the peer's; or else between
// centres.
void addArc(BoardScene& scene, const Revision& revision) {
    const auto [cell, peer] = revision.arc;
    const Digit centre(5);
    const Digit digit = revision.removed.value_or(centre);
    scene.cells[cell].framed = true;
    scene.cells[peer].spotlit = true;
    scene.arrows.push_back(
        {{cell, digit}, {peer, scene.cells[peer].digit ? centre : digit}, false, true});
}

// What the step's placement removes is struck, and what its undo brings back is circled.
void addCandidates(BoardScene& scene, const Search& search, const LineEvent& lineEvent,
                   bool showsStep) {
    const Propagation propagation = search.propagation();
    const bool isUndone = search.step().kind == StepKind::Undo;
    const CellMap<DigitSet> left =
        lineEvent.revision ? propagation.domainsAfter(*lineEvent.revision) : propagation.after();
    const bool showsChange = showsStep && (!isUndone || lineEvent.event == LineKind::Erase);
    for (const Cell cell : allCells) {
        CellAppearance& look = scene.cells[cell];
        const DigitSet changed = showsChange ? propagation.before()[cell] - left[cell] : DigitSet();
        look.notes = isUndone ? propagation.before()[cell] : left[cell];
        look.struck = isUndone ? DigitSet() : changed;
        look.circled = look.hollow = isUndone ? changed : DigitSet();
        if (isUndone && cell == search.step().cell) {
            look.notes = Propagation(search.position(), {}, search.revisesArcs()).after()[cell];
        } else if (!look.digit && look.notes.empty()) {
            markStuck(look);
        }
    }
    if (lineEvent.revision) {
        addArc(scene, propagation.revisions()[*lineEvent.revision]);
    } else if (search.strategy() && !search.isFinished() && search.depth() < search.fullDepth()) {
        const Call& next = search.call(search.depth());
        for (const Candidate option : next.optionsAmong(next.fitting)) {
            scene.cells[option.cell].spotlit = !scene.cells[option.cell].digit;
        }
        if (next.unit && next.fitting.empty()) {
            markStuck(scene, search);
        }
    }
}

void addHeat(BoardScene& scene, const Search& search) {
    const double hottest = std::log(static_cast<double>(mostPlacements(search)));
    for (const Cell cell : allCells) {
        if (const StepCount count = search.placementsByCell()[cell]; count > 0) {
            scene.cells[cell].heat = std::log(static_cast<double>(count)) / hottest;
            scene.cells[cell].remark = Words::tr("Placements here: %1").arg(Words::number(count));
        }
    }
}

} // namespace

BoardScene sceneOf(const Search& search, const LineEvent& lineEvent, Overlays overlays) {
    const Grid& grid = search.position().grid();
    BoardScene scene;
    for (const Cell cell : allCells) {
        scene.cells[cell].digit = grid[cell];
    }
    for (int level = 0; level < search.depth(); ++level) {
        const Call& call = search.call(level);
        scene.cells[call.cell].ink =
            search.knowsCandidates() && !call.isForced() ? DigitStyle::Guess : DigitStyle::Entry;
        scene.cells[call.cell].isTrial = search.step().kind != StepKind::Solved &&
                                         (!search.knowsCandidates() || !call.isForced());
    }
    for (const Conflict& conflict :
         search.recording() ? findConflicts(grid) : std::vector<Conflict>()) {
        for (const Cell cell : conflict.cells) {
            scene.cells[cell].ring = Ring::Clash;
        }
    }
    if (overlays.step) {
        addLineEvent(scene, search, lineEvent);
    }
    // An arc makes no sense without them.
    if (overlays.candidates || lineEvent.revision) {
        addCandidates(scene, search, lineEvent, overlays.step);
    }
    if (overlays.heat) {
        addHeat(scene, search);
    }
    return scene;
}

StepCount mostPlacements(const Search& search) {
    // Without a minimum, the first cell to be tried twice would get the hottest colour.
    constexpr StepCount shortestScale = 10;
    return std::max(std::ranges::max(search.placementsByCell()), shortestScale);
}

} // namespace ninefold

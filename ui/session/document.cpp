#include "ui/session/document.h"

namespace ninefold {

Work Document::snapshot() const {
    Work whole = work_;
    whole.puzzle.secondsPlayed = stopwatch_.seconds();
    return whole;
}

bool Document::isModified() const {
    return work_.file.exists() && work_.withOwnMoves() != withoutTime(work_.file.puzzle);
}

void Document::edit(const Puzzle& next, const QString& description, std::optional<Cell> cell,
                    Change::Cause cause) {
    if (next != work_.puzzle) {
        work_.edit(next, description, cell);
        announceEdit(cause, work_.steps.constLast());
    }
}

const UndoStep* Document::nextStep(bool isUndo) const {
    const qsizetype index = work_.stepsDone - (isUndo ? 1 : 0);
    if (index < 0 || index >= work_.steps.size()) {
        return nullptr;
    }
    const UndoStep& step = work_.steps[index];
    return work_.mode == Mode::Play && step.other.clues != work_.puzzle.clues ? nullptr : &step;
}

void Document::retrace(bool isUndo) {
    announceEdit(Change::Cause::History, work_.retrace(isUndo));
}

void Document::setMode(Mode mode) {
    work_.mode = mode;
    work_.isWatched = false;
    emit changed({Change::Cause::Mode});
}

void Document::watch() {
    work_.isWatched = true;
    emit changed({Change::Cause::Mode});
}

void Document::markSaved(const Origin& file) {
    work_.file = file;
    emit changed({Change::Cause::Save});
}

void Document::markChecked(Cell cell) {
    if (work_.doubts().contains(cell)) {
        work_.checked.insert(cell);
        emit changed({Change::Cause::Picture});
    }
}

void Document::putPictureAway() {
    work_.scan.reset();
    work_.checked = {};
    emit changed({Change::Cause::Picture});
}

void Document::replace(const Work& work, const Notice& notice) {
    const bool clues = work.puzzle.clues != work_.puzzle.clues;
    work_ = work;
    ++arrivals_;
    stopwatch_.setSeconds(std::exchange(work_.puzzle.secondsPlayed, 0));
    emit changed({Change::Cause::Arrival, clues, {}, notice});
}

void Document::announceEdit(Change::Cause cause, const UndoStep& step) {
    const bool clues = step.other.clues != work_.puzzle.clues;
    work_.isWatched = work_.isWatched && !clues;
    emit changed({cause, clues, step.cell});
}

} // namespace ninefold

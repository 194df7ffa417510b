// The part of Autosaver that runs at the start: it migrates, and finds the last puzzle.

#include "core/words/words.h"
#include "ui/storage/autosaver.h"
#include "ui/storage/folder_maintenance.h"
#include "ui/storage/recovery.h"

#include <QDir>

namespace ninefold {

std::optional<KeptPuzzle> Autosaver::start() {
    folder_.create();
    const Recovered recovered = adoptRecoveryFiles(folder_);
    if (!recovered.faults.isEmpty()) {
        notifier_->notify({Tone::Error, Words::paragraph(recovered.faults), {}, true});
    }
    std::optional<KeptPuzzle> last = readLast(recovered.newestName);
    // Locked before maintenance starts, which could otherwise rename it.
    if (last && !last->name.isEmpty()) {
        locks_.try_emplace(folder_.pathOf(last->name), folder_.pathOf(last->name));
    }
    startMaintenance();
    return last;
}

void Autosaver::afterStart(const Callback& proceed) {
    if (isStarting_) {
        connect(this, &Autosaver::started, this, proceed, Qt::SingleShotConnection);
    } else {
        proceed();
    }
}

std::optional<KeptPuzzle> Autosaver::readLast(const QString& recoveredName) {
    const bool isOnlyWindow = takeUnlessHeld(windowLock_);
    QString name = recoveredName;
    if (name.isEmpty()) {
        std::optional<KeptPuzzle> last = isOnlyWindow ? folder_.readLast() : std::nullopt;
        if (!isOnlyWindow || (last && last->name.isEmpty())) {
            return last;
        }
        if (!last && folder_.hasLast()) {
            notifier_->notify(
                {.tone = Tone::Warning,
                 .text = tr("The file that says which puzzle was your last was damaged. "
                            "Your Puzzles are all there."),
                 .isLasting = true});
        }
        name = last ? last->name : QString();
    }
    // A crash can come between writing a puzzle and noting its name.
    name = folder_maintenance::updateName(folder_, isListed(name) ? name : names().value(0));
    if (name.isEmpty()) {
        return std::nullopt;
    }
    const auto found = read(name);
    if (const auto* error = std::get_if<ReadError>(&found)) {
        notifier_->notify(
            {Tone::Error,
             tr("Your last puzzle could not be read: %1. Its file is %2.")
                 .arg(describe(*error), QDir::toNativeSeparators(folder_.pathOf(name)))});
        return std::nullopt;
    }
    return std::get<KeptPuzzle>(found);
}

void Autosaver::startMaintenance() {
    isStarting_ = true;
    const auto finishStarting = [this] {
        isStarting_ = false;
        emit listChanged();
        // If another window is open, it may yet undo a deletion, so this waits until closing.
        if (windowLock_.isLocked()) {
            removeUnused();
        }
        emit started();
    };
    maintenance_.run(
        [folder = folder_](const std::stop_token& stop) {
            return folder_maintenance::updateNames(folder, stop);
        },
        [](bool) {});
    maintenance_.afterJobs(finishStarting);
    maintenance_.run(
        [folder = folder_](const std::stop_token& stop) {
            folder_maintenance::makeAllPrivate(folder, stop);
            folder_maintenance::updatePasted(folder, stop);
            return true;
        },
        [](bool) {});
}

} // namespace ninefold

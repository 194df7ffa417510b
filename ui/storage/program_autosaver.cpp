#include "ui/storage/program_autosaver.h"

namespace ninefold {

ProgramAutosaver::ProgramAutosaver(const KeptFolder& folder, Notifier& notifier)
    : programs_(folder), notifier_(&notifier) {
    timer_.setSingleShot(true);
    timer_.setInterval(std::chrono::milliseconds(300));
    timer_.callOnTimeout(this, &ProgramAutosaver::flush);
}

void ProgramAutosaver::begin(const KeptProgram& resumed) {
    flush();
    current_ = resumed_ = resumed;
}

void ProgramAutosaver::keep(const QString& path, const QByteArray& original,
                            const QByteArray& source) {
    const bool isOwn = current_.name != resumed_.name;
    current_ = {isOwn ? current_.name : KeptPrograms::newName(), path, original, source};
    if (!std::exchange(isPending_, true)) {
        timer_.start();
    }
}

void ProgramAutosaver::forget() {
    isPending_ = isFailing_ = false;
    if (!current_.name.isEmpty()) {
        writes_.add(current_.name, [programs = programs_, own = current_.name, resumed = resumed_] {
            programs.removeIfUnchanged(resumed);
            if (own != resumed.name) {
                programs.remove(own);
            }
            return std::nullopt;
        });
    }
    current_ = resumed_ = {};
}

void ProgramAutosaver::afterWrites(const Callback& proceed) {
    flush();
    writes_.afterAttempts(proceed);
}

void ProgramAutosaver::flush() {
    if (!std::exchange(isPending_, false)) {
        return;
    }
    writes_.add(
        current_.name,
        [programs = programs_, program = current_, resumed = resumed_] {
            const auto error = programs.write(program);
            if (!error) {
                programs.removeIfUnchanged(resumed);
            }
            return error;
        },
        [this](const std::optional<WriteError>& error) {
            if (std::exchange(isFailing_, error.has_value()) != error.has_value()) {
                notifier_->notify(
                    {.tone = Tone::Error,
                     .text = error ? tr("Your code could not be kept: %1. Save it to a file.")
                                         .arg(error->reason)
                                   : QString(),
                     .isLasting = true,
                     .subject = "keptProgram"});
                emit changed();
            }
        });
}

} // namespace ninefold

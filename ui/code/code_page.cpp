#include "ui/code/code_page.h"

namespace ninefold {

CodePage::CodePage(ExportCommands& exports, Notifier& notifier, const KeptFolder& folder)
    : program_(new ProgramPage(notifier, folder)) {
    addWidget(program_);

    const auto show = [this, &exports,
                       &notifier](const std::shared_ptr<const RecordedRun>& recorded) {
        replay_ = new ReplayPage(exports, notifier, recorded);
        connect(replay_, &ReplayPage::backWanted, this, &CodePage::closeReplay);
        addWidget(replay_);
        replay_->start(recorded->recording->clues, SearchSource(recorded));
        setCurrentWidget(replay_);
    };
    connect(program_, &ProgramPage::replayWanted, this,
            [this, show](const std::shared_ptr<const RecordedRun>& recorded,
                         std::optional<StepCount> step) {
                show(recorded);
                if (step) {
                    replay_->showStep(*step);
                }
            });
    connect(program_, &ProgramPage::raceWanted, this,
            [this, show](const std::shared_ptr<const RecordedRun>& recorded) {
                show(recorded);
                replay_->showRace();
            });
}

void CodePage::closeReplay() {
    if (ReplayPage* closed = std::exchange(replay_, nullptr)) {
        closed->stop();
        setCurrentWidget(program_);
        // One of its own controls may have led here.
        closed->deleteLater();
    }
}

} // namespace ninefold

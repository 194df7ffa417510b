#pragma once

#include "ui/code/program_page.h"
#include "ui/replay/replay_page.h"
#include "ui/share/export_commands.h"

namespace ninefold {

/// The mode for the user's own solver. It shows the page that edits and tests the program, and
/// on request a recording with its tree or in a race. It never touches the document.
class CodePage : public PageStack {
    Q_OBJECT

public:
    CodePage(ExportCommands& exports, Notifier& notifier, const KeptFolder& folder);

    /// Null while no recording is being replayed.
    ReplayPage* replay() const { return replay_; }
    /// The user's own puzzle, on which the program can be recorded.
    void setPuzzle(const Grid& clues) { program_->setPuzzle(clues); }
    void closeReplay();

private:
    ProgramPage* program_;
    ReplayPage* replay_ = nullptr;
};

} // namespace ninefold

#pragma once

#include "ui/board/board_scene.h"
#include "ui/board/page.h"
#include "ui/code/program_document.h"
#include "ui/code/program_panel.h"
#include "ui/replay/engine/search_run.h"
#include "ui/replay/panes/transport_actions.h"

namespace ninefold {

class BoardView;
class ProgramOptions;
class SourceEditor;
class VerdictCard;

/// The page where the user edits a program and has it tested. A failure is replayed beside the
/// source, from the moment where it goes wrong. Leaving the page stops the program.
class ProgramPage : public Page {
    Q_OBJECT

public:
    ProgramPage(Notifier& notifier, const KeptFolder& folder);
    ~ProgramPage() override;
    Q_DISABLE_COPY_MOVE(ProgramPage)

    /// The user's own puzzle, on which the program can be watched.
    void setPuzzle(const Grid& clues);

    Grid shownDigits() const override;
    QImage picture() override;
    PageDocument* ownDocument() override { return &document_; }
    bool needsFullWidth() const override { return true; }

signals:
    /// With a step it is paused there, and without one it plays.
    void replayWanted(const std::shared_ptr<const ninefold::RecordedRun>& recorded,
                      std::optional<ninefold::StepCount> step);
    void raceWanted(const std::shared_ptr<const ninefold::RecordedRun>& recorded);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void makeCommands();
    void fillOpeningMenu();
    void test();
    void race();
    void record(const Grid& clues,
                const std::function<void(std::shared_ptr<const RecordedRun>)>& done);
    void startReplay();
    void refresh();
    /// Null if that is to run the replay.
    const QAction* likelyNext() const;
    void showStep();
    BoardScene scene() const;

    /// Null unless the last test failed; and for the second, unless its steps can be shown.
    const ProgramReport* failed() const;
    const RecordedRun* replayed() const;
    bool isAtFault() const;
    /// Whether the results are those of the source as it is now.
    bool isCurrent() const;

    Notifier* notifier_;
    FileDialogs dialogs_{this};
    SourceEditor* editor_;
    ProgramDocument document_;
    ProgramTester tester_;
    SearchRun replay_;
    Playback playback_{replay_};
    TransportActions transport_{playback_, this};
    ProgramPanel::Actions actions_;
    QAction* toFault_;
    QMenu* opening_;
    ProgramOptions* options_;
    BoardView* board_;
    ProgramPanel* panel_;
    VerdictCard* verdict_;
    Grid puzzle_;
};

} // namespace ninefold

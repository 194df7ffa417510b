#pragma once

#include "ui/board/page.h"
#include "ui/puzzle_set/puzzle_list.h"
#include "ui/replay/engine/commentary.h"
#include "ui/replay/engine/jump_actions.h"
#include "ui/replay/panes/transport_actions.h"
#include "ui/replay/race/race.h"

#include <QMenu>
#include <QWidgetList>

namespace ninefold {

class CodePane;
class CountersRow;
class DetailsPane;
class ExportCommands;
class RaceView;
class SourceBox;
class TreePane;
class WatchBoard;
class WatchPanel;

/// Plays one search, plainly or beside its code and its tree, or a race of four. Watch shows the
/// strategies in it, and the code page a recorded program too. It never touches the document.
class ReplayPage : public Page {
    Q_OBJECT

public:
    /// The user can choose among the strategies and, if it is given, the recorded program. That is
    /// always shown with details.
    ReplayPage(ExportCommands& exports, Notifier& notifier,
               const std::shared_ptr<const RecordedRun>& recorded = {});
    ~ReplayPage() override;
    Q_DISABLE_COPY_MOVE(ReplayPage)

    /// The clues must not clash.
    void start(const Grid& clues, const SearchSource& source);
    /// Like start(), but goes back to the step at which this same search was left paused.
    void resume(const Grid& clues, const SearchSource& source);
    void stop();
    /// During a run: goes to a step and pauses there, with details.
    void showStep(StepCount step);

    /// For a race to run over. It is asked for as each race starts.
    void setCollection(std::function<PuzzleList()> collection) {
        collection_ = std::move(collection);
    }
    void showRace() { compare_->setChecked(true); }

    const Grid& clues() const { return clues_; }
    const SearchRun& session() const { return session_; }
    Grid shownDigits() const override;
    QImage picture() override;
    bool needsFullWidth() const override { return details_->isChecked() || compare_->isChecked(); }
    /// In a race, which has no panel, notices cover a corner of the chart.
    int noticeWidth() const override;
    QPoint makeRoom(int height) override;

signals:
    void sourceChanged(const ninefold::SearchSource& source);
    void logicWanted();
    /// From a recording, to its program.
    void backWanted();

private:
    void makeCommands();
    void buildLayout();
    void connectParts();
    void choose(const SearchSource& source);
    void switchTo(const SearchSource& source);
    void saveSlides();
    void setComparing(bool comparing);
    void leaveRace();
    void arrange();
    void showFrame();
    bool isRecording() const { return sources_.back().recorded() != nullptr; }

    ExportCommands* exports_;
    SearchSource source_;
    std::vector<SearchSource> sources_ = SearchSource::ofPresets();
    std::function<PuzzleList()> collection_ = [] { return PuzzleList(); };
    SearchRun session_;
    Race race_;
    Playback playback_{session_};
    TransportActions transport_{playback_, this};
    JumpActions jumps_{session_, playback_};
    Commentary commentary_;
    QAction* compare_;
    QAction* details_;

    WatchBoard* board_;
    SourceBox* sourceBox_;
    CodePane* code_;
    TreePane* tree_;
    DetailsPane* detailsPane_;
    CountersRow* counters_;
    RaceView* raceView_;
    QMenu* jumpMenu_;
    QMenu* overlayMenu_;
    WatchPanel* panel_ = nullptr;
    BoardWithPanel* body_ = nullptr;
    /// The counters and the transport. They stand in the panel, or else in one of the footers.
    QWidget* controls_ = nullptr;
    QWidget* footer_ = nullptr;
    QWidget* raceFooter_ = nullptr;
    QWidgetList plainOnly_;
    QWidgetList detailsOnly_;
    /// Those that do nothing in a race.
    QList<QAction*> searchActions_;
    Grid clues_;
    StepCount pausedAt_ = 0;
};

} // namespace ninefold

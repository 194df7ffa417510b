#pragma once

#include "core/solver/answer.h"
#include "ui/replay/engine/playback.h"
#include "ui/replay/engine/search_run.h"
#include "ui/replay/engine/search_source.h"
#include "ui/widgets/panel_text.h"

#include <QDeadlineTimer>

namespace ninefold {

/// Chooses what the panel says about a search: the step, the stretch that it is in when steps are
/// too fast to read, or a summary at the end.
class Commentary : public QObject {
    Q_OBJECT

public:
    /// The heading is the sentence, and the body a note under it.
    struct Text : PanelText {
        /// A strategy to offer in place of this one.
        std::optional<Strategy> better{};
    };

    Commentary(const SearchRun& run, const Playback& playback, Notifier& notifier)
        : run_(&run), playback_(&playback), jobs_(notifier) {}

    /// Starts to find the solution and the best preset, off the window's thread.
    void setClues(const Grid& clues);
    /// With details, it speaks of cells by name and of lines of code.
    Text textFor(const SearchSource& source, bool isDetailed);

signals:
    /// More is known about the clues.
    void changed();

private:
    struct Facts {
        std::optional<Answer> answer{};
        /// The strategy that tries the fewest digits, if any finishes soon.
        std::optional<Strategy> best{};
        StepCount digitsTried = 0;
    };

    static Facts factsOf(const Grid& clues, const std::stop_token& stop);
    const Call* wrongGuess() const;
    Text ofStep(bool isDetailed) const;
    Text ofStretch() const;
    Text summary() const;
    Text summaryOf(const RecordedRun& recorded) const;
    Text withBetterStrategy(Text text) const;

    const SearchRun* run_;
    const Playback* playback_;
    Facts facts_;
    /// The text about the stretch, which stays until it has been up for a second.
    Text stretch_;
    QDeadlineTimer stretchExpiry_;
    JobRunner jobs_;
};

/// Placements and rejections together.
inline StepCount digitsTriedIn(const Counters& counters) {
    return counters.placements + counters.rejects;
}

} // namespace ninefold

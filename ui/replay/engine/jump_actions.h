#pragma once

#include "ui/replay/engine/playback.h"
#include "ui/replay/engine/search_run.h"
#include "ui/replay/engine/search_source.h"

class QAction;

namespace ninefold {

/// The commands that jump to a dead end, a return or a mistake in a search.
class JumpActions : public QObject {
    Q_OBJECT

public:
    JumpActions(SearchRun& session, Playback& playback);

    /// A sentence about the last jump. It is cleared when another step is shown.
    struct Remark {
        QString text{};
        QString advice{};
        /// A cell that it speaks of, other than the step's.
        std::optional<Cell> cell{};

        bool operator==(const Remark&) const = default;
    };

    QAction* nextLine;
    QAction* previousLine;
    QAction* nextDeadEnd;
    QAction* previousDeadEnd;
    QAction* stepOut;
    /// A strategy's first wrong guess, or a program's first mistake.
    QAction* firstFault;
    /// For going by line through AC-3.
    QAction* skipIdleArcs;

    void setSource(const SearchSource& source);
    const Remark& remark() const { return remark_; }
    void goTo(StepCount step);
    /// One that the call at this level has yet to try.
    void goToOption(int level, Candidate option);

signals:
    void remarkChanged();
    /// The wrong guess shown, and what it costs so far.
    void wrongGuessCostKnown(const ninefold::NodeSummary& guess, int level);

private:
    void jump(SearchRun::Move move);
    std::function<void()> saying(const QString& remark);
    void stepLine(bool isForwards);
    void findFirstMistake();
    void findFirstWrongGuess();
    void measureWrongGuess();
    void reportGuessCost(Channel channel, const std::optional<NodeSummary>& summary);
    void setRemark(const Remark& remark);

    SearchRun* session_;
    Playback* playback_;
    SearchSource source_;
    Remark remark_;
    bool isMeasuringGuess_ = false;
};

} // namespace ninefold

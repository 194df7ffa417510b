#pragma once

#include "ui/replay/panes/transport_actions.h"
#include "ui/widgets/widgets.h"

#include <QWidgetList>

class QBoxLayout;
class QProgressBar;
class QSlider;

namespace ninefold {

/// The step's number, the buttons and the scrubber that move through a run, and the speed.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    /// `options` go in the last row, opposite the speed.
    TransportBar(TransportActions& actions, Playback& playback, const QWidgetList& options = {});

    /// Leaves only the buttons and the scrubber.
    void makeCompact();
    void setRunKind(ButtonKind kind) { setKind(*run_, kind); }

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitText();
    void showPosition();
    void showSpeed();

    const Playback* playback_;
    QToolButton* run_;
    TextLabel* position_;
    QProgressBar* progress_;
    QSlider* scrubber_;
    QToolButton* speed_;
    QBoxLayout* parts_;
    bool isScrubbing_ = false;
};

} // namespace ninefold

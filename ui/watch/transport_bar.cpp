#include "ui/watch/transport_bar.h"

#include "ui/common/style.h"
#include "ui/common/words.h"

#include <QHBoxLayout>
#include <QSlider>

namespace ninefold {

TransportBar::TransportBar(const WatchActions& actions, const WatchSession& session,
                           Playback& playback)
    : session_(&session), playback_(&playback),
      position_(new TextLabel({}, Tone::Plain, 1, QFont::DemiBold)),
      slider_(new QSlider(Qt::Horizontal)), speed_(new TextLabel({}, Tone::Muted)) {
    position_->setObjectName("position");
    position_->setAlignment(Qt::AlignCenter);
    speed_->setObjectName("speedText");
    // Labels that change at every frame must not push their neighbours about.
    position_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    speed_->setMinimumWidth(fontMetrics().horizontalAdvance(tr("%1 million/s").arg(1000)));
    slider_->setRange(0, Playback::flatOutNotch);
    slider_->setPageStep(3);
    slider_->setFixedWidth(130);
    slider_->setFocusPolicy(Qt::TabFocus);
    slider_->setAccessibleName(tr("Speed"));

    QToolButton* run = buttonFor(actions.runOrPause);
    run->setProperty(Style::primaryProperty, true);
    run->setMinimumWidth(92);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addWidget(buttonFor(actions.first, Qt::ToolButtonIconOnly));
    layout->addWidget(buttonFor(actions.back, Qt::ToolButtonIconOnly));
    layout->addWidget(run);
    layout->addWidget(buttonFor(actions.forward, Qt::ToolButtonIconOnly));
    layout->addWidget(buttonFor(actions.last, Qt::ToolButtonIconOnly));
    layout->addWidget(position_, 1);
    layout->addWidget(new TextLabel(tr("Speed"), Tone::Muted));
    layout->addWidget(slider_);
    layout->addWidget(speed_);

    connect(slider_, &QSlider::valueChanged, &playback, &Playback::setNotch);
    connect(playback_, &Playback::changed, this, &TransportBar::showSpeed);
    connect(session_, &WatchSession::frameChanged, this, &TransportBar::showPosition);
    connect(session_, &WatchSession::horizonChanged, this, &TransportBar::showPosition);
    showSpeed();
}

void TransportBar::showPosition() {
    const Horizon& horizon = session_->horizon();
    const QString text = horizon.complete ? tr("Step %1 of %2") : tr("Step %1 of at least %2");
    position_->setText(
        text.arg(Words::number(session_->frame()->stepNumber()), Words::number(horizon.explored)));
}

void TransportBar::showSpeed() {
    constexpr StepCount million = 1'000'000;
    const StepCount speed = playback_->stepsPerSecond();
    QString text = speed == 1 ? tr("1 step/s") : tr("%1 steps/s").arg(Words::number(speed));
    if (playback_->notch() == Playback::flatOutNotch) {
        text = tr("flat out");
    } else if (speed >= million) {
        text = tr("%1 million/s").arg(speed / million);
    } else if (speed >= 10'000) {
        text = tr("%1/s").arg(Words::number(speed));
    }
    speed_->setText(text);
    slider_->setValue(playback_->notch());
    slider_->setAccessibleDescription(text);
}

} // namespace ninefold

#include "ui/replay/panes/transport_bar.h"

#include "core/words/words.h"
#include "ui/widgets/wrapping_row.h"

#include <QProgressBar>
#include <QScopedValueRollback>
#include <QSlider>

namespace ninefold {
namespace {

constexpr int wholeBar = 1000;

} // namespace

TransportBar::TransportBar(TransportActions& actions, Playback& playback,
                           const QWidgetList& options)
    : playback_(&playback),
      run_(buttonFor(actions.runOrPause, Qt::ToolButtonTextBesideIcon, ButtonKind::Primary)),
      position_(new TextLabel({}, Tone::Muted, 0.92)), progress_(new QProgressBar),
      scrubber_(new QSlider(Qt::Horizontal)), speed_(buttonFor(actions.speedMenu)),
      parts_(new QBoxLayout(QBoxLayout::TopToBottom, this)) {
    position_->setObjectName("position");
    position_->setFixedLines(1);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(5);
    progress_->setAccessibleName(tr("Progress of the jump"));
    speed_->setObjectName("speed");
    scrubber_->setObjectName("scrubber");
    scrubber_->setRange(0, wholeBar);
    scrubber_->setSingleStep(wholeBar / 50);
    scrubber_->setPageStep(wholeBar / 10);
    scrubber_->setFocusPolicy(Qt::TabFocus);
    scrubber_->setAccessibleName(tr("Position in the run"));

    auto* buttons = new WrappingRow;
    buttons->first().addWidget(run_);
    buttons->first().addWidget(buttonFor(actions.back, Qt::ToolButtonIconOnly));
    buttons->first().addWidget(buttonFor(actions.forward, Qt::ToolButtonIconOnly));
    buttons->second().addWidget(scrubber_);
    auto* choices = new QHBoxLayout;
    choices->setSpacing(0);
    choices->addWidget(speed_);
    choices->addStretch();
    for (QWidget* option : options) {
        choices->addWidget(option);
    }
    auto* where = new QVBoxLayout;
    where->setSpacing(2);
    where->addWidget(position_);
    where->addWidget(progress_);
    parts_->setContentsMargins({});
    parts_->setSizeConstraint(QLayout::SetNoConstraint);
    parts_->addLayout(where);
    parts_->addWidget(buttons);
    parts_->addLayout(choices);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(scrubber_, &QSlider::actionTriggered, this, [this, &actions] {
        // A click triggers twice. In between, pausing must not put the handle back.
        const QScopedValueRollback scrubbing(isScrubbing_, true);
        actions.goTo(playback_->stepAt(scrubber_->sliderPosition() / double{wholeBar}));
    });

    connect(scrubber_, &QSlider::sliderReleased, this, &TransportBar::showPosition);
    connect(playback_, &Playback::changed, this, &TransportBar::showPosition);
    connect(playback_, &Playback::moved, this, &TransportBar::showPosition);
    fitText();
    showPosition();
}

void TransportBar::makeCompact() {
    position_->hide();
    speed_->hide();
    parts_->setSpacing(0);
}

void TransportBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        fitText();
    }
}

// Under a race there is room for everything in one row.
void TransportBar::resizeEvent(QResizeEvent* /*event*/) {
    const bool isWide = width() > QFontInfo(font()).pixelSize() * 56;
    parts_->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    parts_->setStretch(0, isWide ? 2 : 0);
    parts_->setStretch(1, isWide ? 3 : 0);
}

void TransportBar::fitText() {
    const int em = QFontInfo(font()).pixelSize();
    run_->setFixedWidth(em * 13 / 2);
    scrubber_->setMinimumWidth(em * 5);
}

void TransportBar::showPosition() {
    const Run& run = playback_->run();
    const auto [explored, isComplete] = run.exploredRange();
    const QString step = Words::number(run.position());
    QString text = tr("Step %1").arg(step);
    if (run.isJumping()) {
        text = tr("Searching ahead: %1 steps so far").arg(Words::number(explored));
    } else if (isComplete || run.isEndOutOfReach()) {
        text = (isComplete ? tr("Step %1 of %2") : tr("Step %1 of at least %2"))
                   .arg(step, Words::number(explored));
    }
    position_->setText(text);
    if (!isScrubbing_ && !scrubber_->isSliderDown() && !run.isMoving()) {
        scrubber_->setValue(qRound(playback_->share() * wholeBar));
    }

    const bool hasMeasure = run.destination() < endOfRun && run.destination() > explored;
    progress_->setVisible(run.isJumping());
    progress_->setRange(0, hasMeasure ? wholeBar : 0);
    if (hasMeasure) {
        progress_->setValue(static_cast<int>(wholeBar * static_cast<double>(explored) /
                                             static_cast<double>(run.destination())));
    }
    showSpeed();
}

void TransportBar::showSpeed() {
    if (const auto level = playback_->speedLevel()) {
        speed_->setText(TransportActions::speedInWords(*level));
    } else if (const auto seconds = playback_->secondsLeft()) {
        speed_->setText(tr("Automatic, %1 s left").arg(*seconds));
    } else {
        speed_->setText(tr("Automatic speed"));
    }
}

} // namespace ninefold

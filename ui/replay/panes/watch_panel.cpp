#include "ui/replay/panes/watch_panel.h"

#include "ui/replay/panes/strategy_switches.h"
#include "ui/widgets/actions.h"

#include <QAction>
#include <QBoxLayout>
#include <QScrollArea>

namespace ninefold {

WatchPanel::WatchPanel(QWidget* sources, const QWidgetList& buttons, QWidget* details)
    : plain_{makeHeading(), makeParagraph()},
      detailed_{new TextLabel({}, Tone::Plain, 1.05, QFont::DemiBold),
                new TextLabel({}, Tone::Muted, 0.9)},
      method_(makeParagraph()),
      offer_(buttonFor(makeAction(this, {"watchBetter", tr("Watch that one")},
                                  [this] { emit strategyWanted(Strategy(*offered_)); }))),
      switches_(new StrategySwitches), plainView_(makePlainView()), detailedView_(new QWidget) {
    for (const auto [sentence, note] : {plain_, detailed_}) {
        sentence->setObjectName("sentence");
        note->setObjectName("note");
    }
    // Together they have a fixed height, so that a longer sentence moves nothing else.
    auto* words = new QWidget;
    auto* lines = new QVBoxLayout(words);
    lines->setContentsMargins({});
    lines->setSpacing(0);
    for (TextLabel* label : {detailed_.sentence, detailed_.note}) {
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
        lines->addWidget(label);
    }
    lines->addStretch();
    detailedWords_ = scrollAreaFor(words);
    connect(switches_, &StrategySwitches::chosen, this, &WatchPanel::switched);
    auto* column = new QVBoxLayout(detailedView_);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(switches_);
    column->addWidget(detailedWords_);
    column->addWidget(details, 1);

    auto* top = new QHBoxLayout;
    top->addWidget(sources, 1);
    for (QWidget* button : buttons) {
        top->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(plainView_, 1);
    layout->addWidget(detailedView_, 1);
}

void WatchPanel::setDetailed(bool isDetailed) {
    plainView_->setVisible(!isDetailed);
    detailedView_->setVisible(isDetailed);
}

void WatchPanel::present(const SearchSource& source, const Commentary::Text& text) {
    const auto [sentence, note] = plainView_->isHidden() ? detailed_ : plain_;
    sentence->setText(text.heading);
    sentence->setTone(text.tone);
    note->setText(text.body);
    switches_->setVisible(source.strategy().has_value());
    switches_->present(source.strategy().value_or(strategies::textbook()));
    method_->setText(source.method());
    hasReasons_ = source.strategy() != strategies::textbook();
    fitDetails();
    offered_ = text.better;
    offer_->setVisible(offered_.has_value());
}

void WatchPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitDetails();
}

void WatchPanel::fitDetails() {
    const int line = fontMetrics().height();
    const bool isLow = height() < QFontInfo(font()).pixelSize() * 40;
    switches_->setCompact(isLow);
    const int forReasons = isLow ? line : line * 2;
    detailedWords_->setFixedHeight(line * 2 + 4 + (hasReasons_ ? forReasons : 0));
}

// The sentence always starts at the same height, however long it is.
QWidget* WatchPanel::makePlainView() {
    auto* words = new QWidget;
    words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* lines = new QVBoxLayout(words);
    lines->setContentsMargins({});
    lines->addWidget(plain_.sentence);
    lines->addWidget(plain_.note);
    lines->addWidget(offer_);
    lines->addStretch();

    auto* view = new QWidget;
    auto* column = new QVBoxLayout(view);
    column->setContentsMargins({});
    column->addWidget(method_);
    column->addStretch(1);
    column->addWidget(words, 3);
    return view;
}

} // namespace ninefold

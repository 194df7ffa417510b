#include "ui/watch/watch_panel.h"

#include "ui/common/words.h"
#include "ui/watch/narration.h"

#include <QComboBox>
#include <QGridLayout>

namespace ninefold {

WatchPanel::WatchPanel()
    : strategy_(new QComboBox), sentence_(new TextLabel({}, Tone::Plain, 1.15, QFont::DemiBold)) {
    for (const Strategy strategy : allStrategies) {
        strategy_->addItem(Narration::titleOf(strategy));
    }
    strategy_->setAccessibleName(tr("Strategy"));
    strategy_->setFocusPolicy(Qt::TabFocus);
    connect(strategy_, &QComboBox::activated, this,
            [this](int index) { emit strategyChosen(allStrategies[index]); });
    sentence_->setObjectName("sentence");
    sentence_->setWordWrap(true);
    sentence_->setAlignment(Qt::AlignTop);
    sentence_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    layout->setSpacing(12);
    layout->addWidget(strategy_, 0, Qt::AlignLeft);
    layout->addWidget(sentence_, 1);
    layout->addLayout(makeCounters());
}

void WatchPanel::present(const Search& search) {
    strategy_->setCurrentIndex(static_cast<int>(search.strategy()));
    sentence_->setText(Narration::of(search));
    const Counters& totals = search.counters();
    counters_[0]->setText(Words::number(totals.rejects));
    counters_[1]->setText(Words::number(totals.placements));
    counters_[2]->setText(Words::number(totals.undos));
    counters_[3]->setText(tr("%1 of %2").arg(search.depth()).arg(search.fullDepth()));
}

QLayout* WatchPanel::makeCounters() {
    const std::array captions{tr("Rejected"), tr("Placed"), tr("Undone"), tr("Depth")};
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    for (int i = 0; i < std::ssize(captions); ++i) {
        counters_[i] = new TextLabel({}, Tone::Plain, 1.3, QFont::DemiBold);
        counters_[i]->setObjectName(QStringLiteral("counter%1").arg(i));
        counters_[i]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid->addWidget(new TextLabel(captions[i], Tone::Muted, 0.9), 0, i);
        grid->addWidget(counters_[i], 1, i);
        grid->setColumnStretch(i, 1);
    }
    return grid;
}

} // namespace ninefold

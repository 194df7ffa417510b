#include "ui/replay/panes/strategy_switches.h"

#include "ui/replay/engine/search_source.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QGridLayout>

namespace ninefold {

template <typename Setting>
QComboBox* StrategySwitches::add(const char* name, const QString& caption,
                                 std::span<const Setting> settings) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(caption);
    box->setToolTip(caption);
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(3);
    for (const Setting& setting : settings) {
        box->addItem(strategyText(setting.title));
    }
    connect(box, &QComboBox::activated, this, &StrategySwitches::choose);
    const auto column = static_cast<int>(captions_.size());
    grid_->addWidget(captions_.emplace_back(makeCaption(caption)), 0, column);
    grid_->addWidget(box, 1, column);
    grid_->setColumnStretch(column, 1);
    return box;
}

StrategySwitches::StrategySwitches()
    : grid_(new QGridLayout(this)), cells_(add("cells", tr("Next cell"), cellRules())),
      digits_(add("digits", tr("Digit order"), digitOrders())),
      inference_(add("inference", tr("Look ahead"), inferences())) {
    grid_->setContentsMargins({});
    grid_->setVerticalSpacing(1);
}

void StrategySwitches::present(const Strategy& strategy) {
    shown_ = strategy;
    cells_->setCurrentIndex(static_cast<int>(strategy.cells - cellRules().data()));
    digits_->setCurrentIndex(static_cast<int>(strategy.digits - digitOrders().data()));
    inference_->setCurrentIndex(static_cast<int>(strategy.inference - inferences().data()));
}

void StrategySwitches::setCompact(bool isCompact) {
    for (QWidget* caption : std::as_const(captions_)) {
        caption->setHidden(isCompact);
    }
}

void StrategySwitches::choose() {
    const Strategy strategy =
        shown_.with(&cellRules()[cells_->currentIndex()], &digitOrders()[digits_->currentIndex()],
                    &inferences()[inference_->currentIndex()]);
    if (strategy != shown_) {
        emit chosen(strategy);
    }
}

} // namespace ninefold

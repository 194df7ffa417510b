#include "ui/replay/panes/details_pane.h"

#include "ui/replay/panes/code_pane.h"
#include "ui/replay/panes/constraint_grids.h"
#include "ui/replay/panes/queue_pane.h"
#include "ui/replay/panes/stack_pane.h"
#include "ui/theme/rounded_box.h"
#include "ui/widgets/segmented_switch.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrapping_row.h"

#include <QAction>
#include <QBoxLayout>
#include <QSettings>

namespace ninefold {
namespace {

constexpr auto splitKey = "layout/treeSplit";

} // namespace

DetailsPane::DetailsPane(const SearchRun& run, CodePane* code, QWidget* tree, QAction* skipIdleArcs)
    : QSplitter(Qt::Vertical), run_(&run), code_(code), stack_(new StackPane),
      queue_(new QueuePane(skipIdleArcs)), constraints_(new ConstraintGrids),
      panes_{code_, insetFor(stack_), insetFor(queue_), insetFor(constraints_)},
      tabs_(makeChoices(this, {{"showCode", tr("Code")},
                               {"showStack", tr("Call stack")},
                               {"showQueue", tr("Queue")},
                               {"showConstraints", tr("Constraints")}})),
      depth_(makeCaption()), switch_(new SegmentedSwitch(tabs_)) {
    depth_->setObjectName("depth");
    auto* header = new WrappingRow;
    header->first().addWidget(switch_);
    header->first().addStretch();
    header->second().addStretch();
    header->second().addWidget(code_->tools());
    header->second().addWidget(depth_);
    auto* panes = new QHBoxLayout;
    for (QWidget* pane : std::as_const(panes_)) {
        panes->addWidget(pane, pane == panes_[Stack] ? 0 : 1);
    }
    auto* upper = new QWidget;
    auto* rows = new QVBoxLayout(upper);
    rows->setContentsMargins({});
    rows->setSpacing(4);
    rows->addWidget(header);
    rows->addLayout(panes, 1);

    addWidget(upper);
    addWidget(tree);
    setSizes({5300, 4700});
    restoreState(QSettings().value(splitKey).toByteArray());
    // A tree can use all the room.
    setChildrenCollapsible(true);
    setHandleWidth(spacing::control + 3);

    connect(this, &QSplitter::splitterMoved, this,
            [this] { QSettings().setValue(splitKey, saveState()); });
    for (const QAction* tab : std::as_const(tabs_)) {
        connect(tab, &QAction::triggered, this, &DetailsPane::arrange);
    }
    connect(run_, &SearchRun::started, this, &DetailsPane::suitSearch);
    connect(code_, &CodePane::listingChanged, this, &DetailsPane::arrange);
    connect(stack_, &StackPane::stepChosen, this, &DetailsPane::stepChosen);
    arrange();
}

void DetailsPane::present() {
    const Search& search = *run_->frame();
    const LineEvent& lineEvent = run_->lineEvent();
    code_->present(search, lineEvent);
    stack_->present(search, lineEvent, run_->narration().names);
    if (!panes_[Queue]->isHidden()) {
        queue_->present(search, lineEvent, run_->narration().names);
    }
    if (!panes_[Constraints]->isHidden()) {
        constraints_->present(search, run_->narration());
    }
    depth_->setText(tr("Depth %1 of %2").arg(lineEvent.callCount(search)).arg(search.fullDepth()));
}

void DetailsPane::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    arrange();
}

void DetailsPane::suitSearch() {
    const Search& search = *run_->frame();
    const bool covers = search.strategy() && search.strategy()->cells->usesAllConstraints;
    tabs_[Queue]->setVisible(search.revisesArcs());
    tabs_[Constraints]->setVisible(covers);
    if (covers) {
        tabs_[Constraints]->setChecked(true);
    } else if (tabs_[Constraints]->isChecked() ||
               (tabs_[Queue]->isChecked() && !search.revisesArcs())) {
        tabs_[Code]->setChecked(true);
    }
    arrange();
}

void DetailsPane::arrange() {
    const bool isWide = width() > QFontInfo(font()).pixelSize() * 46;
    for (const Tab tab : {Code, Stack, Queue, Constraints}) {
        const bool isBeside = tab == Code || (tab == Stack && tabs_[Code]->isChecked());
        panes_[tab]->setVisible(tabs_[tab]->isChecked() || (isWide && isBeside));
    }
    switch_->setVisible(!isWide || tabs_[Queue]->isVisible() || tabs_[Constraints]->isVisible());
    code_->tools()->setVisible(code_->tools()->isEnabled() &&
                               (!panes_[Code]->isHidden() || !panes_[Queue]->isHidden()));
    depth_->setVisible(!panes_[Stack]->isHidden());
    if (run_->frame()) {
        present();
    }
}

} // namespace ninefold

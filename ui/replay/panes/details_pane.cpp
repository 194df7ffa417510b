#include "ui/replay/panes/details_pane.h"

#include "ui/replay/panes/code_pane.h"
#include "ui/replay/panes/stack_pane.h"
#include "ui/theme/rounded_box.h"
#include "ui/widgets/segmented_switch.h"
#include "ui/widgets/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QSettings>

namespace ninefold {
namespace {

constexpr auto splitKey = "layout/treeSplit";

} // namespace

DetailsPane::DetailsPane(CodePane* code, QWidget* tree)
    : QSplitter(Qt::Vertical), code_(code), stack_(new StackPane), stackCard_(insetFor(stack_)),
      depth_(makeCaption()),
      tabs_(makeChoices(this, {{"showCode", tr("Code")}, {"showStack", tr("Call stack")}})),
      switch_(new SegmentedSwitch(tabs_)) {
    depth_->setObjectName("depth");
    auto* header = new QHBoxLayout;
    header->addWidget(switch_);
    header->addWidget(code_->tools());
    header->addStretch();
    header->addWidget(depth_);
    auto* panes = new QHBoxLayout;
    panes->addWidget(code_, 1);
    panes->addWidget(stackCard_);
    auto* upper = new QWidget;
    auto* rows = new QVBoxLayout(upper);
    rows->setContentsMargins({});
    rows->addLayout(header);
    rows->addLayout(panes, 1);

    addWidget(upper);
    addWidget(tree);
    setSizes({6200, 3800});
    restoreState(QSettings().value(splitKey).toByteArray());
    setChildrenCollapsible(false);
    setHandleWidth(spacing::control + 3);

    connect(this, &QSplitter::splitterMoved, this,
            [this] { QSettings().setValue(splitKey, saveState()); });
    connect(tabs_.first(), &QAction::toggled, this, &DetailsPane::arrange);
    connect(code_, &CodePane::listingChanged, this, &DetailsPane::arrange);
    connect(stack_, &StackPane::stepChosen, this, &DetailsPane::stepChosen);
    arrange();
}

void DetailsPane::present(const SearchRun& run) {
    const Search& search = *run.frame();
    code_->present(search, run.lineEvent());
    stack_->present(search, run.lineEvent(), run.narration().names);
    depth_->setText(
        tr("Depth %1 of %2").arg(run.lineEvent().callCount(search)).arg(search.fullDepth()));
}

void DetailsPane::resizeEvent(QResizeEvent* event) {
    QSplitter::resizeEvent(event);
    arrange();
}

void DetailsPane::arrange() {
    const bool showsBoth = width() > QFontInfo(font()).pixelSize() * 46;
    const bool showsCode = showsBoth || tabs_.first()->isChecked();
    switch_->setVisible(!showsBoth);
    code_->setVisible(showsCode);
    code_->tools()->setVisible(showsCode && code_->tools()->isEnabled());
    stackCard_->setVisible(showsBoth || !showsCode);
    depth_->setVisible(showsBoth || !showsCode);
}

} // namespace ninefold

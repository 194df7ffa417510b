#include "ui/replay/tree/tree_pane.h"

#include "ui/replay/timeline/timeline_view.h"
#include "ui/replay/tree/tree_view.h"
#include "ui/share/export_commands.h"
#include "ui/widgets/segmented_switch.h"
#include "ui/widgets/widgets.h"

#include <QGridLayout>

namespace ninefold {

template <typename Use>
auto TreePane::onShown(Use use) {
    return [this, use] { tabs_.first()->isChecked() ? use(*tree_) : use(*timeline_); };
}

TreePane::TreePane(SearchRun& session, const Playback& playback, JumpActions& jumps,
                   ExportCommands& exports)
    : hideFuture(makeSetting(this, {"hideFuture", tr("Hide the Timeline's F&uture")}, false)),
      save(makeAction(this, {"saveTree", tr("Save the &Tree as an Image…")},
                      onShown([&exports](const auto& view) {
                          exports.savePng(tr("search-tree.png"), view.picture());
                      }))),
      zoomAndPan{makeAction(this,
                            {"zoomIn",
                             tr("Zoom the Tree In"),
                             {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal}},
                            onShown([](auto& view) { view.zoomIn(); })),
                 makeAction(this, {"zoomOut", tr("Zoom the Tree Out"), {Qt::CTRL | Qt::Key_Minus}},
                            onShown([](auto& view) { view.zoomOut(); })),
                 makeAction(this, {"wholeRun", tr("Show the Whole Run"), {Qt::CTRL | Qt::Key_0}},
                            onShown([](auto& view) { view.showAll(); })),
                 makeAction(this, {"panLeft", tr("Pan the Tree Left"), {Qt::ALT | Qt::Key_Left}},
                            onShown([](auto& view) { view.panByPages(-0.25); })),
                 makeAction(this, {"panRight", tr("Pan the Tree Right"), {Qt::ALT | Qt::Key_Right}},
                            onShown([](auto& view) { view.panByPages(0.25); }))},
      tree_(new TreeView(session)), timeline_(new TimelineView(session, playback)),
      tabs_(makeChoices(this, {{"showTree", tr("Tree")}, {"showTimeline", tr("Timeline")}})) {
    QToolButton* fold =
        buttonFor(makeAction(this, {"foldTree", tr("Fold again")}, [this] { tree_->foldAll(); }));
    // The switch floats over a corner of the tree, which needs the height more than the width.
    auto* header = new QWidget;
    auto* buttons = new QHBoxLayout(header);
    buttons->setContentsMargins({});
    buttons->addWidget(new SegmentedSwitch(tabs_));
    buttons->addWidget(fold);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->addWidget(tree_, 0, 0, 2, 1);
    grid->addWidget(header, 0, 0, Qt::AlignLeft);
    grid->addWidget(timeline_, 1, 0);
    grid->setRowStretch(1, 1);
    header->raise();

    const auto arrange = [this, fold] {
        const bool showsTree = tabs_.first()->isChecked();
        tree_->setVisible(showsTree);
        timeline_->setVisible(!showsTree);
        fold->setVisible(showsTree && tree_->hasUnfolded());
        hideFuture->setVisible(!showsTree);
    };
    connect(tabs_.first(), &QAction::toggled, this, arrange);
    connect(tree_, &TreeView::unfoldedChanged, this, arrange);
    arrange();
    for (const QAction* tab : std::as_const(tabs_)) {
        connect(tab, &QAction::triggered, this, [this] { hasUserChosen_ = true; });
    }
    connect(&session, &SearchRun::started, this, [this, &session] { suitRun(*session.frame()); });
    timeline_->setHidingFuture(hideFuture->isChecked());
    connect(hideFuture, &QAction::toggled, timeline_, &TimelineView::setHidingFuture);
    connect(&jumps, &JumpActions::wrongGuessCostKnown, timeline_, &TimelineView::feature);
    connect(timeline_, &TimelineView::stepChosen, &jumps, &JumpActions::goTo);
    connect(timeline_, &TimelineView::cellPointedAt, this, &TreePane::cellPointedAt);
    connect(tree_, &TreeView::stepChosen, &jumps, &JumpActions::goTo);
    connect(tree_, &TreeView::optionChosen, &jumps, &JumpActions::goToOption);
    connect(tree_, &TreeView::cellPointedAt, this, &TreePane::cellPointedAt);
}

// These few steps take well under a millisecond.
void TreePane::suitRun(Search search) {
    constexpr StepCount longestShortRun = 500;
    search.advance(longestShortRun);
    if (!hasUserChosen_) {
        tabs_[search.isFinished() ? 0 : 1]->setChecked(true);
    }
}

} // namespace ninefold

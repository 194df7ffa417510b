#include "ui/play/path_pane.h"

#include "core/words/explanation.h"
#include "core/words/words.h"
#include "ui/replay/logic/message_view.h"
#include "ui/replay/logic/path_chart.h"
#include "ui/replay/logic/step_marks.h"
#include "ui/theme/rounded_box.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/widgets.h"
#include "ui/widgets/wrapping_row.h"

#include <QHeaderView>
#include <QToolButton>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace ninefold {
namespace {

// Search as you type is off: a digit meant for the board would jump to a late step and give it
// away.
class StepList : public QTreeWidget {
public:
    void keyboardSearch(const QString& /*text*/) override {}
};

} // namespace
PathPane::PathPane(PathRun& path, QAction* close)
    : pathRun_(&path), chart_(new PathChart), list_(new StepList),
      explanation_(new MessageView("path", 1.15)) {
    list_->setObjectName("pathList");
    list_->setAccessibleName(tr("Logical path"));
    list_->setHeaderLabels({tr("Step"), tr("Rating"), tr("Technique"), tr("Result")});
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setAllColumnsShowFocus(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(list_->columnCount() - 1, QHeaderView::Stretch);
    setFocusProxy(list_);

    makeActions();

    auto* buttons = new QHBoxLayout;
    buttons->setSpacing(spacing::control / 2);
    for (QAction* action : actions_.first(5) + QList{close}) {
        QToolButton* button = buttonFor(action, Qt::ToolButtonIconOnly);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        buttons->addWidget(button);
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(chart_);
    layout->addWidget(list_, 2);
    layout->addLayout(buttons);
    layout->addWidget(explanation_, 4);
    layout->addWidget(new WrappingRow(wideButtonFor(fromGame_), wideButtonFor(playOn_)));
    connect(pathRun_, &PathRun::pathChanged, this, &PathPane::showPath);
    connect(pathRun_, &Run::frameChanged, this, &PathPane::showStep);
    connect(chart_, &PathChart::stepChosen, &transport_, &TransportActions::goTo);
    connect(list_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        const int row = list_->indexOfTopLevelItem(item);
        if (row >= 0 && row != pathRun_->position() && pathRun_->state() == PathRun::State::Ready) {
            transport_.goTo(row);
        }
    });
    showPath();
}

void PathPane::makeActions() {
    fromGame_ = makeToggle(
        this,
        {"pathFromGame", tr("Start From &My Position"), {Qt::Key_M}, {}, tr("From my position")});
    connect(fromGame_, &QAction::triggered, &playback_, &Playback::pause);
    connect(fromGame_, &QAction::triggered, pathRun_, &PathRun::setStartsFromGame);
    playOn_ = makeAction(this,
                         {"playOn",
                          tr("Play &On From This Step"),
                          {Qt::Key_Return, Qt::Key_Enter},
                          {},
                          tr("Play on from here")},
                         [this] { emit playOnWanted(LogicStep(*pathRun_->step())); });
    retitle(*transport_.first, tr("Back to the &Start"), {});
    actions_ = {
        transport_.first,
        transport_.back,
        transport_.runOrPause,
        transport_.forward,
        transport_.last,
        makeAction(this,
                   {"pathNextHard", tr("&Next Step Beyond Singles"), {Qt::SHIFT | Qt::Key_Right}},
                   [this] { skipSingles(1); }),
        makeAction(
            this,
            {"pathPreviousHard", tr("&Previous Step Beyond Singles"), {Qt::SHIFT | Qt::Key_Left}},
            [this] { skipSingles(-1); }),
        transport_.faster,
        transport_.slower,
        fromGame_,
        playOn_};
    // On the board these keys move the cursor, so they work only in the list.
    for (QAction* action : std::as_const(actions_)) {
        action->setShortcutContext(Qt::WidgetShortcut);
        list_->addAction(action);
    }
}

void PathPane::skipSingles(int direction) {
    const LogicalPath& path = pathRun_->path();
    for (StepCount next = pathRun_->position() + direction; next >= 1 && next <= std::ssize(path);
         next += direction) {
        if (needsCandidates(path[next - 1])) {
            transport_.goTo(next);
            return;
        }
    }
}

// In a narrow panel the result would be cut in mid-word, and the explanation has it too.
void PathPane::resizeEvent(QResizeEvent* /*event*/) {
    const bool isNarrow = width() < fontMetrics().height() * 20;
    list_->setColumnHidden(list_->columnCount() - 1, isNarrow);
    // Stretched this way a column never shrinks below its default, and the result must.
    list_->header()->setStretchLastSection(isNarrow);
    chart_->setVisible(height() > QFontInfo(font()).pixelSize() * 37);
}

void PathPane::showPath() {
    for (QAction* action : std::as_const(actions_)) {
        action->setEnabled(pathRun_->isOpen());
    }
    fromGame_->setEnabled(pathRun_->isOpen() && pathRun_->canStartFromGame());
    fromGame_->setChecked(pathRun_->startsFromGame());
    list_->clear();
    list_->addTopLevelItem(new QTreeWidgetItem(
        {"0", {}, pathRun_->startsFromGame() ? tr("Your position") : tr("The clues")}));
    for (const auto& [before, deduction] : pathRun_->path()) {
        list_->addTopLevelItem(new QTreeWidgetItem(
            {QString::number(list_->topLevelItemCount()), Words::of(deduction.rating),
             Words::technique(deduction.technique), Explanation::outcomeOf(deduction)}));
    }
    for (int row = 0; row < list_->topLevelItemCount(); ++row) {
        list_->topLevelItem(row)->setSizeHint(0, {0, fontMetrics().height() + 7});
    }
    chart_->setPath(pathRun_->path());
}

void PathPane::showStep() {
    playOn_->setEnabled(pathRun_->step() != nullptr);
    list_->setCurrentItem(list_->topLevelItem(pathRun_->position()));
    chart_->setStep(pathRun_->position());
    explanation_->present(message());
}

Message PathPane::message() const {
    if (pathRun_->step()) {
        return Message::on(*pathRun_->step());
    }
    switch (pathRun_->state()) {
    case PathRun::State::Ready:
        return {{Tone::Plain,
                 pathRun_->startsFromGame() ? tr("From your position to the solution")
                                            : tr("From the clues to the solution"),
                 tr("Pick a step to see it on the board, or press Right to go through them. Your "
                    "own work is not touched.")}};
    case PathRun::State::Mistaken:
        return {{Tone::Warning, tr("No way on from here"),
                 tr("Your position has a mistake. Go back to the game and check it, or turn off "
                    "“From my position”.")}};
    case PathRun::State::NotUnique:
        return {{Tone::Warning, tr("No logical path"),
                 tr("Only a puzzle with exactly one solution has one. Check it under Clues.")}};
    default:
        return {{Tone::Muted, tr("Working it out…")}};
    }
}

} // namespace ninefold

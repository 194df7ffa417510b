#include "ui/collection/collection_dock.h"

#include "core/words/words.h"
#include "ui/collection/collection_filter.h"
#include "ui/collection/collection_table.h"
#include "ui/storage/recent_files.h"
#include "ui/theme/rounded_box.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/widgets.h"

#include <QFileInfo>
#include <QKeyEvent>
#include <QMenu>
#include <QProgressBar>
#include <QVBoxLayout>

namespace ninefold {

CollectionDock::CollectionDock(Session& session, ExportCommands& exports)
    : QDockWidget(tr("Collection")), session_(&session), model_(session),
      previous_(makeAction(this, {"previousPuzzle", tr("&Previous Puzzle"), {Qt::Key_PageUp}},
                           [this] { step(-1); })),
      next_(makeAction(this, {"nextPuzzle", tr("&Next Puzzle"), {Qt::Key_PageDown}},
                       [this] { step(1); })),
      selectAll_(makeAction(this, {"selectAll", tr("Select &All on Show")},
                            [this] {
                                table_->selectAll();
                                table_->setFocus();
                                refresh();
                            })),
      copy_(makeAction(this, {"copySelection", {}},
                       [this, &exports] { exports.copyList(chosen(), Format::Line); })),
      share_(makeAction(this, {"shareSelection", {}, {}, Icon::Share},
                        [this, &exports] { exports.share(chosen()); })),
      filter_(new CollectionFilter), table_(new CollectionTable(model_)),
      sortBy_(table_->makeSortMenu()->menuAction()), summary_(new TextLabel({}, Tone::Muted)),
      progress_(new QProgressBar), menu_(new QMenu(tr("&Collection"), this)) {
    menu_->addActions(menuActions());
    setObjectName("collection");
    setFeatures(DockWidgetClosable | DockWidgetMovable);
    toggleViewAction()->setShortcut(Qt::Key_F9);
    toggleViewAction()->setToolTip(tr("Show or hide the collection (F9)"));
    setTitleBarWidget(makeTitleBar());
    setWidget(makeBody());

    connect(filter_, &CollectionFilter::changed, this,
            [this] { model_.setSortFilter(filter_->appliedTo(model_.sortFilter())); });
    connect(&model_, &CollectionModel::updated, this, &CollectionDock::refresh);

    connect(session_, &Session::collectionChanged, this, &CollectionDock::showCollection);
    connect(&session.document(), &Document::changed, this, [this](const Change& change) {
        if (change.cause == Change::Cause::Replaced) {
            showCurrent();
        }
    });
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CollectionDock::refresh);
    connect(table_, &QTableView::activated, this,
            [this](const QModelIndex& index) { goTo(model_.indexAt(index.row())); });
    connect(table_, &CollectionTable::rowChosen, this, &CollectionDock::goTo);
    connect(table_, &CollectionTable::copyWanted, copy_, &QAction::trigger);
    connect(table_, &CollectionTable::digitTyped, this, &CollectionDock::digitTyped);
    refresh();
}

// The table uses the model, so it must be destroyed before that member is.
CollectionDock::~CollectionDock() {
    model_.disconnect(this);
    table_->selectionModel()->disconnect(this);
    delete widget();
}

// The dock shows itself once there are several puzzles.
void CollectionDock::showCollection() {
    table_->clearSelection();
    hide();
    announced_ = false;
    showsAgain_ = false;
    model_.restart(session_->collection());
    filter_->clear();
    table_->sortByColumn(0, Qt::AscendingOrder);
    showCurrent();
}

// Not by its number alone: the file may have changed since the puzzle was kept.
void CollectionDock::showCurrent() {
    const Origin& place = session_->document().state().collection;
    table_->setCurrent(
        model_.contents().find(place.puzzle.clues, static_cast<int>(place.number) - 1));
}

void CollectionDock::setSuppressed(bool isSuppressed) {
    isSuppressed_ = isSuppressed;
    if (isSuppressed) {
        showsAgain_ = showsAgain_ || !isHidden();
        hide();
    } else if (std::exchange(showsAgain_, false)) {
        show();
    }
}

QAction* CollectionDock::menuAction() const {
    return menu_->menuAction();
}

QList<QAction*> CollectionDock::menuActions() const {
    return QList{toggleViewAction(), previous_, next_, sortBy_, selectAll_, copy_, share_};
}

QWidget* CollectionDock::makeTitleBar() {
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(spacing::card, 12, 0, 0);
    layout->addWidget(new TextLabel(windowTitle(), Tone::Plain, 1.25, QFont::DemiBold), 1);
    layout->addWidget(
        buttonFor(makeAction(this, {"hideCollection", tr("Hide the collection"), {}, Icon::Close},
                             &QWidget::hide),
                  Qt::ToolButtonIconOnly, ButtonKind::Flat));
    return bar;
}

QWidget* CollectionDock::makeBody() {
    summary_->setObjectName("collectionSummary");
    summary_->setFixedLines(1);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(6);
    progress_->setAccessibleName(tr("Reading and checking"));

    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins(spacing::card, 6, 0, spacing::group);
    layout->addWidget(filter_);
    layout->addWidget(table_, 1);
    layout->addWidget(progress_);
    layout->addWidget(summary_);
    layout->addWidget(wideButtonFor(share_));
    return body;
}

// Through the rows as they are shown, passing over damaged records.
bool CollectionDock::step(int rows) {
    const int from = model_.rowOf(table_->current());
    for (int row = from < 0 ? 0 : from + rows; row >= 0 && row < model_.rowCount({});
         row += from < 0 ? 1 : rows) {
        if (model_.contents().status(model_.indexAt(row)) != PuzzleStatus::Unreadable) {
            goTo(model_.indexAt(row));
            return true;
        }
    }
    return false;
}

void CollectionDock::goTo(int index) {
    const auto found = model_.contents().record(index);
    if (index != table_->current() || !found ||
        session_->document().puzzle().clues != found->puzzle.clues) {
        session_->goTo(index);
    }
}

void CollectionDock::refresh() {
    const int total = model_.contents().size();
    const int shown = model_.rowCount({});
    const qint64 selected = table_->selectedCount();
    QString summary = shown == total
                          ? tr("%1 puzzles").arg(Words::number(total))
                          : tr("%1 of %2 puzzles").arg(Words::number(shown), Words::number(total));
    if (selected > 1) {
        summary = tr("%1, %2 selected").arg(summary, Words::number(selected));
    }
    const Collection& collection = *model_.collection();
    if (const int rated = collection.countAt(Collection::Stage::Rated); rated < total) {
        summary = tr("%1  ·  %2 rated").arg(summary, Words::number(rated));
    } else if (const int fully = collection.countAt(Collection::Stage::FullyRated); fully < total) {
        summary = tr("%1  ·  %2 fully rated").arg(summary, Words::number(fully));
    }
    filter_->offer(collection.contents().techniques());
    summary_->setText(summary);
    progress_->setValue(collection.percentDone());
    progress_->setVisible(!collection.hasReached(Collection::Stage::Checked));
    menuAction()->setVisible(total > 1);
    for (QAction* action : menuActions()) {
        action->setEnabled(
            total > 1 && (shown > 0 || !model_.isFinal() || (action != copy_ && action != share_)));
    }
    showCount(selected > 1 ? selected : shown, model_.isFinal() || !takesAllShown());
    if (total > 1 && !std::exchange(announced_, true)) {
        showsAgain_ = isSuppressed_;
        setVisible(!showsAgain_);
        showCurrent();
    }
    // The puzzle's own row may come late.
    if (std::exchange(rowsRead_, total) < total && table_->current() < 0) {
        showCurrent();
    }
}

// While more rows may arrive, the count is only a minimum.
void CollectionDock::showCount(qint64 count, bool isFinal) {
    const QString number = isFinal ? Words::number(count) : tr("%1+").arg(Words::number(count));
    retitle(*copy_, tr("&Copy Puzzles (%1)").arg(number), {});
    retitle(*share_, tr("S&hare Puzzles (%1)…").arg(number), tr("Share %1…").arg(number));
}

// The current puzzle's row is always selected, so a single selected row does not count as a choice.
bool CollectionDock::takesAllShown() const {
    return table_->selectedCount() < 2 || table_->selectsAll();
}

PuzzleList CollectionDock::chosen() const {
    PuzzleList list =
        takesAllShown() ? shown() : PuzzleList::of(model_.contents(), table_->selectedPuzzles());
    const Origin& origin = model_.collection()->origin();
    list.stem = origin.isPasted ? tr("puzzles")
                                : tr("%1-selection").arg(QFileInfo(origin.path).completeBaseName());
    return list;
}

PuzzleList CollectionDock::shown() const {
    if (model_.contents().size() < 2) {
        return {};
    }
    PuzzleList list = PuzzleList::of(model_.contents(), model_.shownPuzzles());
    if (!model_.isFinal()) {
        list.awaitWhole = [collection = model_.collection(),
                           sortFilter = model_.sortFilter()](Progress& progress) {
            const CollectionContents whole = collection->await(sortFilter.stageNeeded(), progress);
            return PuzzleList::of(whole, arrange(whole, sortFilter, progress.stopToken()));
        };
    }
    return list;
}

} // namespace ninefold

#include "ui/collection/collection_dock.h"

#include "core/words/words.h"
#include "ui/collection/collection_filter.h"
#include "ui/collection/collection_table.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/folding_row.h"
#include "ui/widgets/widgets.h"

#include <QMainWindow>
#include <QMenu>
#include <QProgressBar>
#include <QVBoxLayout>

namespace ninefold {

namespace {

PuzzleList listOf(const CollectionContents& contents, std::vector<int> puzzles) {
    const auto indices = std::make_shared<const std::vector<int>>(std::move(puzzles));
    return {std::ssize(*indices), [indices, contents](qint64 i) -> std::optional<PuzzleList::Item> {
                const int index = (*indices)[i];
                auto puzzle = contents.puzzle(index);
                if (!puzzle) {
                    return std::nullopt;
                }
                // Most formats have no other place for the file's own rating.
                puzzle->title = contents.title(index);
                return PuzzleList::Item{*puzzle, index + 1, contents.surroundings(index)};
            }};
}

} // namespace

CollectionDock::CollectionDock(Session& session, ExportCommands& exports)
    : QDockWidget(tr("Collection")), session_(&session),
      model_(session.collection(), session.keeper()),
      previous_(makeAction(this, {"previousPuzzle", tr("&Previous Puzzle"), {Qt::Key_PageUp}},
                           [this] { step(-1); })),
      next_(makeAction(this, {"nextPuzzle", tr("&Next Puzzle"), {Qt::Key_PageDown}},
                       [this] { step(1); })),
      selectAll_(makeAction(this,
                            {"selectAll", tr("Select &All on Show"), {}, {}, tr("Select all")},
                            [this] {
                                table_->selectAll();
                                table_->setFocus();
                                refresh();
                            })),
      copy_(makeAction(this, {"copySelection", tr("&Copy the Selection")},
                       [this, &exports] { exports.copyList(selection()); })),
      selectionActions_{
          copy_,
          makeAction(this, {"exportSelection", tr("&Export the Selection…"), {}, {}, tr("Export…")},
                     [this, &exports] { exports.exportList(selection()); }),
          makeAction(this,
                     {"pdfOfSelection", tr("Save the Selection as P&DF…"), {}, {}, tr("PDF…")},
                     [this, &exports] { exports.savePdf(selection()); }),
          makeAction(this, {"printSelection", tr("P&rint the Selection…"), {}, {}, tr("Print…")},
                     [this, &exports] { exports.print(selection()); })},
      filter_(new CollectionFilter), table_(new CollectionTable(model_)),
      sortBy_(table_->makeSortMenu()->menuAction()), summary_(new TextLabel({}, Tone::Muted)),
      progress_(new QProgressBar) {
    setObjectName("collection");
    setFeatures(DockWidgetClosable | DockWidgetMovable);
    toggleViewAction()->setShortcut(Qt::Key_F9);
    toggleViewAction()->setToolTip(tr("Show or hide the collection (F9)"));
    setTitleBarWidget(makeTitleBar());
    setWidget(makeBody());

    connect(filter_, &CollectionFilter::changed, this,
            [this] { model_.setArrangement(filter_->appliedTo(model_.arrangement())); });
    connect(&model_, &CollectionModel::updated, this, &CollectionDock::refresh);
    connect(&model_, &CollectionModel::noticed, session_, &Session::noticed);
    connect(session_, &Session::collectionChanged, this, &CollectionDock::showCollection);
    connect(&session.document(), &Document::changed, this, [this](const Change& change) {
        if (change.cause == Change::Cause::Arrival) {
            showCurrent();
        }
    });
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CollectionDock::refresh);
    connect(table_, &QTableView::activated, this,
            [this](const QModelIndex& index) { goTo(model_.indexAt(index.row())); });
    connect(table_, &CollectionTable::steered, this, &CollectionDock::goTo);
    connect(table_, &CollectionTable::copyWanted, copy_, &QAction::trigger);
    connect(table_, &CollectionTable::digitTyped, this, &CollectionDock::digitTyped);
    refresh();
}

// The table refers to the model, which as a member would go before it.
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
    isAside_ = false;
    model_.restart(session_->collection());
    filter_->clear();
    table_->sortByColumn(0, Qt::AscendingOrder);
    showCurrent();
}

// Not by its number alone: the file may have changed since the puzzle was kept.
void CollectionDock::showCurrent() {
    const Origin& place = session_->document().work().collection;
    table_->setCurrent(
        model_.contents().find(place.puzzle.clues, static_cast<int>(place.number) - 1));
}

void CollectionDock::stepAside() {
    isAside_ = isAside_ || isVisible();
    hide();
}

void CollectionDock::comeBack() {
    if (std::exchange(isAside_, false)) {
        show();
    }
}

QList<QAction*> CollectionDock::menuActions() const {
    return QList{toggleViewAction(), previous_, next_, sortBy_, selectAll_} + selectionActions_;
}

QWidget* CollectionDock::makeTitleBar() {
    auto* bar = new QWidget;
    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(16, 12, 0, 0);
    layout->addWidget(new TextLabel(windowTitle(), Tone::Plain, 1.25, QFont::DemiBold), 1);
    layout->addWidget(
        buttonFor(makeAction(this, {"hideCollection", tr("Hide the collection"), {}, Icon::Close},
                             &QWidget::hide),
                  Qt::ToolButtonIconOnly));
    return bar;
}

QWidget* CollectionDock::makeBody() {
    summary_->setObjectName("collectionSummary");
    summary_->setFixedLines(1);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(6);
    progress_->setAccessibleName(tr("Reading and checking"));

    auto* buttons = new FoldingRow(4);
    for (QAction* action : QList{selectAll_} + selectionActions_.mid(1)) {
        QToolButton* button = buttonFor(action);
        button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
        (buttons->first().count() < 2 ? buttons->first() : buttons->second()).addWidget(button);
    }
    auto* body = new QWidget;
    auto* layout = new QVBoxLayout(body);
    layout->setContentsMargins(16, 6, 0, 4);
    layout->addWidget(filter_);
    layout->addWidget(table_, 1);
    layout->addWidget(progress_);
    layout->addWidget(summary_);
    layout->addWidget(buttons);
    return body;
}

// Through the rows as they are shown, passing over damaged records.
bool CollectionDock::step(int rows) {
    const int from = model_.rowOf(table_->current());
    for (int row = from < 0 ? 0 : from + rows; row >= 0 && row < model_.rowCount({});
         row += from < 0 ? 1 : rows) {
        if (model_.contents().standing(model_.indexAt(row)) != Standing::Unreadable) {
            goTo(model_.indexAt(row));
            return true;
        }
    }
    return false;
}

void CollectionDock::goTo(int index) {
    const auto puzzle = model_.contents().puzzle(index);
    if (index != table_->current() || !puzzle ||
        session_->document().puzzle().clues != puzzle->clues) {
        session_->goTo(index);
    }
}

void CollectionDock::refresh() {
    const int total = model_.contents().size();
    const int shown = model_.rowCount({});
    const qint64 selected = std::ssize(table_->selectedPuzzles());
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
    for (QAction* action : menuActions()) {
        action->setEnabled(total > 1 &&
                           (selected > 0 || (table_->selectsAll() && !model_.isFinal()) ||
                            !selectionActions_.contains(action)));
    }
    if (total > 1 && !std::exchange(announced_, true)) {
        isAside_ = session_->document().work().isWatched;
        setVisible(!isAside_);
        showCurrent();
        makeRoomForTitles();
    }
    // The puzzle's own row may come late.
    if (std::exchange(rowsRead_, total) < total && table_->current() < 0) {
        showCurrent();
    }
}

void CollectionDock::makeRoomForTitles() {
    auto* main = qobject_cast<QMainWindow*>(parentWidget());
    const int wanted =
        std::min(fontMetrics().height() * 30, main->width() - fontMetrics().height() * 44);
    if (model_.contents().hasTitles() && width() < wanted) {
        main->resizeDocks({this}, {wanted}, Qt::Horizontal);
    }
}

PuzzleList CollectionDock::selection() const {
    Work source;
    source.collection = {model_.collection()->origin().path,
                         model_.collection()->origin().fingerprint};
    PuzzleList list = listOf(model_.contents(), table_->selectedPuzzles());
    list.stem = tr("%1-selection").arg(suggestedStem(source));
    if (table_->selectsAll() && !model_.isFinal()) {
        list.awaitWhole = [collection = model_.collection(),
                           arrangement = model_.arrangement()](Progress& progress) {
            const CollectionContents whole = collection->await(arrangement.stageNeeded(), progress);
            return listOf(whole, arrange(whole, arrangement, progress.stopToken()));
        };
    }
    return list;
}

} // namespace ninefold

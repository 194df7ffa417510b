#include "ui/collection/collection_table.h"

#include "core/words/words.h"
#include "ui/widgets/keyboard.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>

#include <algorithm>

namespace ninefold {
namespace {

constexpr int columnPadding = 14;

} // namespace

CollectionTable::CollectionTable(CollectionModel& model) : model_(&model) {
    QTableView::setModel(model_);
    setObjectName("puzzles");
    setAccessibleName(tr("Puzzles"));
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setMinimumWidth(fontMetrics().height() * 11);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIconSize(QSize(1, 1) * (fontMetrics().height() - 2));
    setAlternatingRowColors(true);
    verticalHeader()->hide();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);

    QHeaderView* header = horizontalHeader();
    // To paint itself a header asks whether whole columns are selected, row by row.
    header->setSelectionModel(new QItemSelectionModel(model_, header));
    header->setHighlightSections(false);
    header->setSectionResizeMode(static_cast<int>(CollectionColumn::Title), QHeaderView::Stretch);
    sortByColumn(0, Qt::AscendingOrder);
    setSortingEnabled(true);

    connect(model_, &CollectionModel::updated, this, &CollectionTable::fitColumns);
    connect(model_, &QAbstractItemModel::modelAboutToBeReset, this,
            &CollectionTable::rememberSelection);
    connect(model_, &QAbstractItemModel::rowsAboutToBeInserted, this,
            [this] { isAllWanted_ = selectsAll(); });
    connect(model_, &QAbstractItemModel::rowsInserted, this, [this] {
        if (isAllWanted_) {
            selectAll();
        }
    });
    connect(model_, &QAbstractItemModel::modelReset, this, &CollectionTable::restoreSelection);
}

void CollectionTable::setCurrent(int index) {
    current_ = index;
    if (const int row = model_->rowOf(current_); row >= 0 && row != currentIndex().row()) {
        isAllWanted_ = false;
        selectionModel()->setCurrentIndex(
            model_->index(row, 0), QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        scrollTo(currentIndex());
    }
}

// By ranges: a list of the selected indexes would have five million entries.
std::vector<int> CollectionTable::selectedPuzzles() const {
    std::vector<std::pair<int, int>> ranges;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        ranges.emplace_back(range.top(), range.bottom());
    }
    std::ranges::sort(ranges);
    std::vector<int> puzzles;
    int row = 0;
    for (const auto& [top, bottom] : ranges) {
        for (row = std::max(row, top); row <= bottom; ++row) {
            puzzles.push_back(model_->indexAt(row));
        }
    }
    return puzzles;
}

void CollectionTable::selectAll() {
    isAllWanted_ = true;
    QTableView::selectAll();
}

int CollectionTable::selectedCount() const {
    int rows = 0;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        rows += range.height();
    }
    return rows;
}

bool CollectionTable::selectsAll() const {
    const int rows = selectedCount();
    return rows == model_->rowCount({}) && (isAllWanted_ || rows > 1);
}

QMenu* CollectionTable::makeSortMenu() {
    auto* menu = new QMenu(tr("&Sort By"), this);
    menu->setObjectName("sortBy");
    for (int column = 0; column < model_->columnCount({}); ++column) {
        const QString name = model_->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        menu->addAction(name, this, [this, column] {
            const SortFilter& now = model_->sortFilter();
            const bool reverses = static_cast<int>(now.sortedBy) == column && !now.descending;
            sortByColumn(column, reverses ? Qt::DescendingOrder : Qt::AscendingOrder);
        });
    }
    return menu;
}

// With one puzzle selected, Copy takes the board as usual.
bool CollectionTable::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy) &&
        (selectsAll() || selectedCount() > 1)) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

void CollectionTable::keyPressEvent(QKeyEvent* event) {
    const QModelIndex before = currentIndex();
    if (event->matches(QKeySequence::Copy)) {
        emit copyWanted();
    } else if (digitRowKey(*event) || (event->text().size() == 1 && event->text()[0].isDigit())) {
        emit digitTyped(event);
    } else {
        QTableView::keyPressEvent(event);
        if (currentIndex().row() != before.row()) {
            reportRow();
        }
    }
}

void CollectionTable::mouseReleaseEvent(QMouseEvent* event) {
    QTableView::mouseReleaseEvent(event);
    reportRow();
}

void CollectionTable::reportRow() {
    if (currentIndex().isValid()) {
        emit rowChosen(model_->indexAt(currentIndex().row()));
    }
}

void CollectionTable::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    fitColumns();
}

// The most important columns get their width first. If the verdict's is hidden, the rating's shows
// it.
void CollectionTable::fitColumns() {
    const CollectionContents& contents = model_->contents();
    const auto widthOf = [this](CollectionColumn column, const QString& widest) {
        const QString heading =
            model_->headerData(static_cast<int>(column), Qt::Horizontal, Qt::DisplayRole)
                .toString();
        return columnPadding + std::max(fontMetrics().horizontalAdvance(widest),
                                        fontMetrics().horizontalAdvance(heading + "  "));
    };
    const int line = fontMetrics().height();
    // With the scroll bar, whether or not it shows.
    int room = maximumViewportSize().width() - line;
    for (const auto& [column, widest] :
         {std::pair{CollectionColumn::Number, QString(Words::number(contents.size()) + "888")},
          {CollectionColumn::Rating, "8.8+ " + Words::of(Level::Medium)},
          {CollectionColumn::Title, QString(8, u'8')},
          {CollectionColumn::Verdict, CollectionModel::wordsFor(PuzzleStatus::Unique)},
          {CollectionColumn::Clues, "88"}}) {
        const int needed = widthOf(column, widest);
        const bool isVital =
            column == CollectionColumn::Number || column == CollectionColumn::Rating;
        const bool shows = isVital || (needed <= room &&
                                       (column != CollectionColumn::Title || contents.hasTitles()));
        setColumnHidden(static_cast<int>(column), !shows);
        if (column != CollectionColumn::Title) {
            setColumnWidth(static_cast<int>(column), needed);
        }
        room -= shows ? needed : 0;
    }
    horizontalHeader()->setStretchLastSection(
        isColumnHidden(static_cast<int>(CollectionColumn::Title)));
    model_->setBrief(isColumnHidden(static_cast<int>(CollectionColumn::Verdict)));
}

void CollectionTable::rememberSelection() {
    remembered_ = selectedPuzzles();
    isAllWanted_ = selectsAll();
}

void CollectionTable::restoreSelection() {
    const std::vector<int> puzzles = std::exchange(remembered_, {});
    // Rows also move by themselves as verdicts and ratings arrive, which must not scroll the table.
    const SortFilter before = std::exchange(shown_, model_->sortFilter());
    const bool wasAskedFor = before != shown_;
    const QItemSelection rows = rowsOf(puzzles);
    // After a new filter, "all" would take in puzzles that the user has never seen.
    isAllWanted_ = isAllWanted_ && before.filtersLike(shown_);
    if (isAllWanted_) {
        selectAll();
    } else if (wasAskedFor && (puzzles.size() < 2 || rows.isEmpty())) {
        setCurrent(current_);
    } else {
        setAutoScroll(false);
        selectionModel()->setCurrentIndex(model_->index(model_->rowOf(current_), 0),
                                          QItemSelectionModel::NoUpdate);
        setAutoScroll(true);
        selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    }
    // Whoever sorts wants to see what comes first.
    if (before.sortedBy != shown_.sortedBy || before.descending != shown_.descending) {
        scrollToTop();
    }
}

// Nothing if they are so scattered that Qt would stall on the selection.
QItemSelection CollectionTable::rowsOf(const std::vector<int>& puzzles) const {
    constexpr int mostRanges = 2000;
    std::vector<bool> isWanted(model_->contents().size());
    for (const int index : puzzles) {
        if (index < std::ssize(isWanted)) {
            isWanted[index] = true;
        }
    }
    QItemSelection rows;
    const int count = model_->rowCount({});
    for (int row = 0; row < count && rows.size() <= mostRanges; ++row) {
        const int top = row;
        while (row < count && isWanted[model_->indexAt(row)]) {
            ++row;
        }
        if (row > top) {
            rows.select(model_->index(top, 0), model_->index(row - 1, model_->columnCount({}) - 1));
        }
    }
    return rows.size() <= mostRanges ? rows : QItemSelection();
}

} // namespace ninefold

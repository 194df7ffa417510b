#include "ui/collection/collection_filter.h"

#include "core/words/words.h"
#include "ui/collection/collection_model.h"
#include "ui/widgets/wrapping_row.h"

#include <QAbstractItemView>
#include <QByteArrayView>
#include <QComboBox>
#include <QLineEdit>

namespace ninefold {

CollectionFilter::CollectionFilter()
    : text_(new QLineEdit), status_(new QComboBox), technique_(new QComboBox) {
    text_->setPlaceholderText(tr("A comment, a puzzle, “17 clues” or “4.0–6.5”"));
    text_->setToolTip(
        tr("Type words of a comment, a number, a puzzle's 81 characters, a count such "
           "as “17–20 clues”, or ratings such as “4.2”, “4.0–6.5” and “6.0+”."));
    text_->setAccessibleName(tr("Filter the collection"));
    text_->setClearButtonEnabled(true);
    status_->setAccessibleName(tr("Filter by verdict or level"));
    status_->addItem(tr("All puzzles"));
    for (int status = 0; status < static_cast<int>(PuzzleStatus::Pending); ++status) {
        status_->addItem(CollectionModel::wordsFor(static_cast<PuzzleStatus>(status)));
    }
    for (const Level level : allLevels) {
        status_->addItem(Words::of(level));
    }
    technique_->setObjectName("technique");
    technique_->setAccessibleName(tr("Filter by technique"));
    technique_->addItem(tr("Any technique"));

    auto* lists = new WrappingRow;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(text_);
    layout->addWidget(lists);
    for (QComboBox* list : {status_, technique_}) {
        list->setMaxVisibleItems(16);
        list->setMinimumWidth(list->sizeHint().width());
        list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        (list == status_ ? lists->first() : lists->second()).addWidget(list);
        connect(list, &QComboBox::currentIndexChanged, this, &CollectionFilter::changed);
    }
    connect(text_, &QLineEdit::textChanged, this, &CollectionFilter::changed);
}

void CollectionFilter::clear() {
    text_->clear();
    status_->setCurrentIndex(0);
    technique_->setCurrentIndex(0);
    technique_->model()->removeRows(1, technique_->count() - 1);
}

void CollectionFilter::offer(const std::set<std::string_view>& techniques) {
    for (const std::string_view technique : techniques) {
        const QByteArray name = QByteArrayView(technique).toByteArray();
        if (technique_->findData(name) >= 0) {
            continue;
        }
        const QString words = Words::technique(name.constData());
        int row = 1;
        while (row < technique_->count() &&
               technique_->itemText(row).localeAwareCompare(words) < 0) {
            ++row;
        }
        technique_->insertItem(row, words, name);
        technique_->view()->setMinimumWidth(technique_->view()->sizeHintForColumn(0) + 32);
    }
}

SortFilter CollectionFilter::appliedTo(SortFilter sortFilter) const {
    sortFilter.text = text_->text();
    const int status = status_->currentIndex() - 1;
    const int level = status - static_cast<int>(PuzzleStatus::Pending);
    sortFilter.status =
        status >= 0 && level < 0 ? std::optional(static_cast<PuzzleStatus>(status)) : std::nullopt;
    sortFilter.level = level >= 0 ? std::optional(allLevels[level]) : std::nullopt;
    sortFilter.technique = technique_->currentData().toByteArray().toStdString();
    return sortFilter;
}

} // namespace ninefold

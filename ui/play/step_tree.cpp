#include "ui/play/step_tree.h"

#include "core/words/explanation.h"
#include "core/words/words.h"

namespace ninefold {

StepTree::StepTree() {
    setObjectName("allSteps");
    setAccessibleName(tr("All steps here"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item != nullptr) {
            emit stepChosen(item->data(0, Qt::UserRole).toUInt(), item->parent() != nullptr);
        }
    });
    connect(this, &QTreeWidget::itemClicked, this, &QTreeWidget::expandItem);
}

void StepTree::setSteps(const LogicalPath& steps) {
    const QSignalBlocker quiet(this);
    clear();
    QTreeWidgetItem* group = nullptr;
    std::string_view technique;
    for (int index = 0; index < std::ssize(steps); ++index) {
        const Deduction& deduction = steps[index].deduction;
        if (group == nullptr || technique != deduction.technique) {
            technique = deduction.technique;
            group = new QTreeWidgetItem(this);
            group->setData(0, Qt::UserRole, index);
            group->setSizeHint(0, {0, fontMetrics().height() + 7});
        }
        auto* item = new QTreeWidgetItem(group, {Explanation::outcomeOf(deduction)});
        item->setData(0, Qt::UserRole, index);
        group->setText(
            0, tr("%1 (%2)").arg(Words::technique(deduction.technique)).arg(group->childCount()));
    }
}

} // namespace ninefold

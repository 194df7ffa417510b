#include "ui/shell/tool_bar.h"

#include "ui/widgets/widgets.h"

#include <QHBoxLayout>

namespace ninefold {
namespace {

void addButtons(QHBoxLayout& row, const QList<QAction*>& actions,
                Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon) {
    for (QAction* action : actions) {
        row.addWidget(buttonFor(action, style));
    }
}

} // namespace

ToolBar::ToolBar(const Groups& groups) : QToolBar(tr("Tool bar")), answers_(new QWidget) {
    setObjectName("toolBar");
    setMovable(false);
    toggleViewAction()->setVisible(false);

    auto* left = new QHBoxLayout;
    addButtons(*left, groups.file);
    left->addSpacing(10);
    addButtons(*left, groups.history, Qt::ToolButtonIconOnly);
    left->addStretch();
    auto* middle = new QHBoxLayout;
    middle->setSpacing(3);
    addButtons(*middle, groups.modes);
    auto* right = new QHBoxLayout;
    right->addStretch();
    right->addWidget(answers_);
    auto* answers = new QHBoxLayout(answers_);
    answers->setContentsMargins({});
    addButtons(*answers, groups.answers);
    QSizePolicy keepsItsPlace;
    keepsItsPlace.setRetainSizeWhenHidden(true);
    answers_->setSizePolicy(keepsItsPlace);

    auto* strip = new QWidget;
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(12, 2, 12, 8);
    row->setSpacing(6);
    row->addLayout(left, 1);
    row->addLayout(middle);
    row->addLayout(right, 1);
    addWidget(strip);
}

} // namespace ninefold

#include "ui/widgets/segmented_switch.h"

#include "ui/theme/controls.h"
#include "ui/theme/rounded_box.h"
#include "ui/theme/theme.h"
#include "ui/widgets/widgets.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QPainter>

namespace ninefold {

SegmentedSwitch::SegmentedSwitch(const QList<QAction*>& actions) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(0);
    for (QAction* action : actions) {
        QToolButton* button = wideButtonFor(action, ButtonKind::Segment);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        layout->addWidget(button);
        connect(action, &QAction::visibleChanged, button,
                [=] { button->setVisible(action->isVisible()); });
    }
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void SegmentedSwitch::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    const QColor track = theme.tinted(Tone::Plain, theme.isDark() ? 0.3 : 0.75);
    QPainter painter(this);
    drawRoundedBox(painter, rect(), track, track, controlRadius + 2);
}

QList<QAction*> makeChoices(QObject* owner, const QList<ActionSpec>& specs) {
    auto* group = new QActionGroup(owner);
    for (const ActionSpec& spec : specs) {
        group->addAction(makeToggle(owner, spec));
    }
    group->actions().constFirst()->setChecked(true);
    return group->actions();
}

} // namespace ninefold

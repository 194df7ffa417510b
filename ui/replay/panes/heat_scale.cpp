#include "ui/replay/panes/heat_scale.h"

#include "core/words/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/widgets.h"

#include <QPainter>

namespace ninefold {

HeatScale::HeatScale() {
    setAccessibleName(tr("Scale of the heat map"));
}

void HeatScale::present(StepCount hottest) {
    if (std::exchange(hottest_, hottest) != hottest) {
        update();
    }
}

QSize HeatScale::sizeHint() const {
    return {0, fontMetrics().height()};
}

void HeatScale::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(scaledFont(font(), 0.92));
    QRect left;
    QRect right;
    painter.setPen(Theme(palette()).ink(Tone::Muted));
    painter.drawText(rect(), Qt::AlignVCenter, tr("Placements (log scale)  1"), &left);
    painter.drawText(rect(), Qt::AlignVCenter | Qt::AlignRight, Words::number(hottest_), &right);
    const QRect bar(QPoint(left.right() + 6, 2), QPoint(right.left() - 6, height() - 3));
    QLinearGradient ramp(bar.topLeft(), bar.topRight());
    for (const qreal heat : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        ramp.setColorAt(heat, heatColour(heat));
    }
    painter.fillRect(bar, ramp);
}

} // namespace ninefold

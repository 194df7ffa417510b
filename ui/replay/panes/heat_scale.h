#pragma once

#include "core/search/step.h"

#include <QPainter>
#include <QWidget>

namespace ninefold {

/// The line that says what the heat map's colours mean.
class HeatScale : public QWidget {
    Q_OBJECT

public:
    HeatScale();

    /// `hottest` is the number of placements at the hot end.
    void present(StepCount hottest);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    StepCount hottest_ = 0;
};

} // namespace ninefold

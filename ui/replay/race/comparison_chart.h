#pragma once

#include "ui/replay/race/comparison.h"

#include <QWidget>

namespace ninefold {

/// A line for each strategy: how many puzzles it solves within so many placements.
class ComparisonChart : public QWidget {
    Q_OBJECT

public:
    ComparisonChart();

    void present(const QStringList& names, const Comparison::Results& results);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QStringList names_;
    Comparison::Results results_;
};

} // namespace ninefold

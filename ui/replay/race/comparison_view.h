#pragma once

#include "ui/replay/race/comparison.h"

#include <QWidget>

class QComboBox;
class QGridLayout;
class QProgressBar;

namespace ninefold {

class ComparisonChart;
class ExportCommands;
class TextLabel;

/// A race's lanes over many puzzles: a table, a plot and the controls. Hiding it stops the run.
class ComparisonView : public QWidget {
    Q_OBJECT

public:
    ComparisonView(ExportCommands& exports, Notifier& notifier);

    void start(const PuzzleList& list, const std::vector<Strategy>& strategies);
    /// The table and the plot.
    QImage picture();

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeControls(ExportCommands& exports);
    void restart();
    void refresh();
    void setRow(int row, const QStringList& texts);
    QString status() const;

    Comparison comparison_;
    PuzzleList list_;
    std::vector<Strategy> strategies_;
    QWidget* figures_;
    QGridLayout* table_;
    ComparisonChart* chart_;
    QComboBox* cap_;
    TextLabel* status_;
    QProgressBar* progress_;
    QWidget* cancel_ = nullptr;
    QWidget* again_ = nullptr;
    QWidget* save_ = nullptr;
};

} // namespace ninefold

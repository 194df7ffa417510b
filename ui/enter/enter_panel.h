#pragma once

#include "ui/enter/clue_report.h"
#include "ui/widgets/widgets.h"

#include <QAction>
#include <QHash>

class QScrollArea;
class QVBoxLayout;

namespace ninefold {

/// The side panel of Clues: a report on the puzzle and what to do next, above the pad.
class EnterPanel : public Card {
    Q_OBJECT

public:
    struct Parts {
        /// Each has a button for as long as it is enabled. The first such of `nextSteps` is
        /// primary.
        QList<QAction*> nextSteps;
        QList<QAction*> offers;
        QWidget* start;
        QWidget* picture;
        QWidget* pad;
        QWidget* setting;
    };

    explicit EnterPanel(const Parts& parts);

    void present(const ClueReport& report, int clueCount);

signals:
    void cellChosen(ninefold::Cell cell);
    /// The mouse or the focus has come to a repair, or left it.
    void previewWanted(const std::optional<ninefold::Grid>& clues);
    void repairChosen(const ninefold::Grid& clues, ninefold::Cell cell);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget* makeRow(const ClueReport::Finding& finding, bool isPrimary);

    QVBoxLayout* layout_;
    QScrollArea* scroller_ = nullptr;
    TextLabel* heading_;
    TextLabel* body_;
    QVBoxLayout* rows_;
    TextLabel* count_;
    const QWidget* picture_;
    QList<QToolButton*> nextSteps_;
    /// What each row of a repair, and its button, stands for.
    QHash<const QObject*, Grid> previews_;
    std::vector<ClueReport::Finding> findings_;
};

} // namespace ninefold

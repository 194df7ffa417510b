#pragma once

#include "ui/common/widgets.h"
#include "ui/enter/report.h"

class QVBoxLayout;

namespace ninefold {

/// Enter mode's side panel: a report on the puzzle above a reminder of the keys.
class EnterPanel : public Card {
    Q_OBJECT

public:
    EnterPanel();

    void present(const Report& report);

signals:
    void cellChosen(ninefold::Cell cell);

private:
    QWidget* makeRow(const Report::Finding& finding);
    static QLayout* makeKeyReminder();

    TextLabel* heading_;
    TextLabel* body_;
    QVBoxLayout* rows_;
    std::vector<Report::Finding> findings_;
};

} // namespace ninefold

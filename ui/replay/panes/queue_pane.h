#pragma once

#include "core/search/line_event.h"
#include "core/words/cell_names.h"

#include <QWidget>

namespace ninefold {

class TextLabel;

/// AC-3's queue: the arc that it has just taken, and those that wait.
class QueuePane : public QWidget {
    Q_OBJECT

public:
    /// `skipIdleArcs` gets a check box.
    explicit QueuePane(QAction* skipIdleArcs);

    void present(const Search& search, const LineEvent& lineEvent, CellNames names);

private:
    TextLabel* taken_;
    TextLabel* count_;
    TextLabel* waiting_;
};

} // namespace ninefold

#pragma once

#include "core/search/search.h"
#include "ui/common/widgets.h"

class QComboBox;

namespace ninefold {

/// Watch mode's side panel: the strategy, a sentence for the step, and counters.
class WatchPanel : public Card {
    Q_OBJECT

public:
    WatchPanel();

    void present(const Search& search);

signals:
    void strategyChosen(ninefold::Strategy strategy);

private:
    QLayout* makeCounters();

    QComboBox* strategy_;
    TextLabel* sentence_;
    std::array<TextLabel*, 4> counters_{};
};

} // namespace ninefold

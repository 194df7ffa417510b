#pragma once

#include "ui/puzzle_set/puzzle_list.h"
#include "ui/replay/engine/search_source.h"
#include "ui/replay/race/race.h"
#include "ui/widgets/widgets.h"

namespace ninefold {

class BoardView;
class ComparisonView;
class ExportCommands;
class RaceChart;
class SourceBox;

/// Shows a race: four small boards, each with a strategy of the user's choice, above a chart. With
/// a collection, a switch leads to the same four over all its puzzles.
class RaceView : public QWidget {
    Q_OBJECT

public:
    /// `leave` gets a button.
    RaceView(Race& race, QAction* leave, ExportCommands& exports, Notifier& notifier);

    /// Starts the race. `watched` gets a lane if it has none; `collection` may be empty.
    void start(const Grid& clues, const SearchSource& watched,
               const std::vector<SearchSource>& choices, const PuzzleList& collection);
    bool showsCollection() const { return scopes_.last()->isChecked(); }

    /// The boards and the chart, without the controls.
    QImage picture();

signals:
    /// The race or the comparison.
    void started();

private:
    struct Lane {
        SearchSource source;
        SourceBox* box = nullptr;
        TextLabel* result = nullptr;
        BoardView* board = nullptr;
    };

    QWidget* makeBox(Lane& lane, int number);
    QLayout* makeBoard(Lane& lane, int number);
    void restart();
    void refresh();

    Race* race_;
    Grid clues_;
    std::vector<SearchSource> choices_;
    std::array<Lane, 4> lanes_{{{SearchSource(strategies::textbook())},
                                {SearchSource(strategies::candidates())},
                                {SearchSource(strategies::fewest())},
                                {SearchSource(*strategyNamed("propagate"))}}};
    PuzzleList collection_;
    /// For this puzzle and for the collection.
    QList<QAction*> scopes_;
    QWidget* scopeSwitch_;
    TextLabel* heading_;
    QWidget* boards_;
    RaceChart* chart_;
    ComparisonView* comparison_;
};

} // namespace ninefold

#include "ui/replay/race/race_view.h"

#include "ui/board/board_frame.h"
#include "ui/board/board_view.h"
#include "ui/replay/panes/search_scene.h"
#include "ui/replay/panes/source_box.h"
#include "ui/replay/race/comparison_view.h"
#include "ui/replay/race/race_chart.h"
#include "ui/widgets/segmented_switch.h"

#include <QImage>
#include <QVBoxLayout>

namespace ninefold {

RaceView::RaceView(Race& race, QAction* leave, ExportCommands& exports, Notifier& notifier)
    : race_(&race),
      scopes_(makeChoices(this, {{"raceOne", tr("This puzzle")}, {"raceCollection", {}}})),
      scopeSwitch_(new SegmentedSwitch(scopes_)),
      heading_(new TextLabel({}, Tone::Plain, 1.25, QFont::DemiBold)), boards_(new QWidget),
      chart_(new RaceChart), comparison_(new ComparisonView(exports, notifier)) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Race of four strategies"));
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* heading = new QHBoxLayout;
    heading->addWidget(heading_, 1);
    heading->addWidget(scopeSwitch_);
    heading->addWidget(buttonFor(leave));

    auto* boxes = new QHBoxLayout;
    auto* lanes = new QHBoxLayout;
    for (int number = 0; number < std::ssize(lanes_); ++number) {
        boxes->addWidget(makeBox(lanes_[number], number), 1);
        lanes->addLayout(makeBoard(lanes_[number], number), 1);
    }
    boxes->setSpacing(14);
    lanes->setSpacing(14);
    auto* column = new QVBoxLayout(boards_);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addLayout(lanes, 7);
    column->addWidget(chart_, 5);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    layout->addLayout(heading);
    layout->addLayout(boxes);
    layout->addWidget(boards_, 1);
    layout->addWidget(comparison_, 1);
    connect(race_, &Run::frameChanged, this, &RaceView::refresh);
    for (const QAction* scope : std::as_const(scopes_)) {
        connect(scope, &QAction::triggered, this, &RaceView::restart);
    }
}

void RaceView::start(const Grid& clues, const SearchSource& watched,
                     const std::vector<SearchSource>& choices, const PuzzleList& collection) {
    clues_ = clues;
    choices_ = choices;
    for (const Strategy& strategy : allStrategies()) {
        if (strategy.preset() == nullptr) {
            choices_.emplace_back(strategy);
        }
    }
    collection_ = collection;
    scopes_.first()->setChecked(true);
    const QString count = Words::number(collection.size);
    retitle(*scopes_.last(),
            tr("Collection (%1)").arg(collection.awaitWhole ? count + u'+' : count), {});
    scopeSwitch_->setVisible(collection.size > 1 || collection.awaitWhole);
    if (std::ranges::count(lanes_, watched, &Lane::source) == 0) {
        lanes_.back().source = watched;
    }
    restart();
}

QImage RaceView::picture() {
    return showsCollection() ? comparison_->picture() : boards_->grab().toImage();
}

QWidget* RaceView::makeBox(Lane& lane, int number) {
    lane.box = new SourceBox(false);
    lane.box->setObjectName("lane" + QString::number(number));
    lane.box->setAccessibleName(tr("Strategy in lane %1").arg(number + 1));
    connect(lane.box, &SourceBox::chosen, this, [this, &lane](const SearchSource& source) {
        // If it is in another lane already, the two swap.
        const SearchSource before = lane.source;
        for (Lane& other : lanes_) {
            other.source = other.source == source ? before : other.source;
        }
        lane.source = source;
        restart();
    });
    return lane.box;
}

QLayout* RaceView::makeBoard(Lane& lane, int number) {
    lane.result = new TextLabel;
    lane.result->setObjectName("result" + QString::number(number));
    lane.result->setAlignment(Qt::AlignCenter);
    lane.result->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    lane.board = new BoardView(BoardView::Use::Watching);
    lane.board->setFocusPolicy(Qt::NoFocus);
    lane.board->setAttribute(Qt::WA_TransparentForMouseEvents);

    auto* column = new QVBoxLayout;
    column->setSpacing(2);
    column->addWidget(lane.result);
    auto* frame = new BoardFrame(lane.board);
    frame->setFirstNumber(std::nullopt);
    column->addWidget(frame, 1);
    return column;
}

void RaceView::restart() {
    std::vector<Search> starts;
    std::vector<Strategy> strategies;
    for (const Lane& lane : lanes_) {
        lane.box->present(choices_, lane.source);
        lane.board->setAccessibleName(lane.source.title());
        starts.push_back(lane.source.start(clues_));
        // A recording is of one puzzle, so it never comes with a collection.
        if (showsCollection()) {
            strategies.push_back(lane.source.strategy().value());
        }
    }
    heading_->setText(showsCollection() ? tr("Four strategies, many puzzles")
                                        : tr("Four strategies, one puzzle, one clock"));
    boards_->setVisible(!showsCollection());
    comparison_->setVisible(showsCollection());
    race_->start(starts);
    if (showsCollection()) {
        comparison_->start(collection_, strategies);
    }
    emit started();
}

void RaceView::refresh() {
    QStringList names;
    for (const Search& source : race_->runners()) {
        const Lane& lane = lanes_[names.size()];
        if (BoardScene scene = sceneOf(source, lineEventOf(source)); scene != lane.board->scene()) {
            lane.board->setScene(std::move(scene));
        }
        // Until then the chart and the clock say it.
        lane.result->setText(source.isFinished() ? RaceChart::resultOf(source) : QString());
        lane.result->setAccessibleDescription(RaceChart::placementsOf(source));
        lane.result->setTone(source.step().kind == StepKind::Solved ? Tone::Good : Tone::Muted);
        names << lane.source.title();
    }
    chart_->present(names, race_->runners());
}

} // namespace ninefold

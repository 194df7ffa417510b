#include "ui/watch/logic_page.h"

#include "ui/board/board_frame.h"
#include "ui/board/board_print.h"
#include "ui/board/board_view.h"
#include "ui/board/conflict_marks.h"
#include "ui/replay/focus_key_filter.h"
#include "ui/replay/logic/message_view.h"
#include "ui/replay/logic/path_chart.h"
#include "ui/replay/panes/source_box.h"
#include "ui/replay/panes/transport_bar.h"
#include "ui/theme/rounded_box.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QMenu>

namespace ninefold {

LogicPage::LogicPage(Notifier& notifier)
    : path_(notifier), board_(new BoardView(BoardView::Use::Watching)),
      sources_(new SourceBox(true)), chart_(new PathChart), explanation_(new MessageView("logic")),
      bar_(new TransportBar(transport_, playback_)) {
    board_->setObjectName("watchBoard");
    setFocusProxy(board_);
    auto* panel = new Card;
    auto* column = new QVBoxLayout(panel);
    column->addWidget(sources_);
    column->addWidget(
        makeParagraph(tr("Reasons out one digit after another, and never has to take one back.")));
    column->addSpacing(spacing::group);
    column->addWidget(explanation_, 1);
    column->addWidget(makeCaption(tr("How hard each step is")));
    column->addWidget(chart_);
    column->addWidget(bar_);
    layOut(new BoardFrame(board_), panel);
    setCommands(
        {.menu = {transport_.runOrPause, transport_.backwards, transport_.speedMenu->menuAction(),
                  makeSeparator(this), transport_.first, transport_.last, transport_.goToStep},
         .keys = {transport_.forward, transport_.back}});
    new FocusKeyFilter(this);

    connect(sources_, &SourceBox::chosen, this, &LogicPage::searchWanted);
    connect(chart_, &PathChart::stepChosen, &transport_, &TransportActions::goTo);
    connect(explanation_, &MessageView::pointed, this, &LogicPage::refresh);
    connect(&path_, &PathRun::pathChanged, this, [this] { chart_->setPath(path_.path()); });
    connect(&path_, &Run::frameChanged, this, [this] {
        refresh();
        if (path_.isAtEnd() && path_.step() != nullptr) {
            board_->celebrate(path_.step()->deduction.place.value_or(Candidate()).cell);
        }
    });
}

// The bar uses the playback, so it must be destroyed before that member is.
LogicPage::~LogicPage() {
    delete bar_;
}

void LogicPage::start(const Grid& clues) {
    sources_->present(SearchSource::ofPresets(), std::nullopt);
    path_.open({clues});
    playback_.start();
}

void LogicPage::stop() {
    playback_.pause();
    path_.close();
}

Grid LogicPage::shownDigits() const {
    return board_->scene().digits();
}

QImage LogicPage::picture() {
    return pictureOf(board_->scene());
}

void LogicPage::refresh() {
    const Message said = message();
    explanation_->present(said);
    chart_->setStep(static_cast<int>(path_.position()));
    BoardScene scene = sceneOf(path_, explanation_->pointedLine());
    if (path_.isAtEnd() && scene.digits().isFull()) {
        Puzzle solved = path_.start();
        solved.reveal(scene.digits());
        scene = sceneOf(solved);
    }
    board_->setScene(std::move(scene), playback_.animationTime());
    describe(Words::paragraph({said.heading, said.lines().value(0).text}));
}

Message LogicPage::message() const {
    if (path_.step() != nullptr && path_.isAtEnd()) {
        const auto hardest = std::ranges::max_element(
            path_.path(), {}, [](const LogicStep& step) { return step.deduction.rating; });
        return {{Tone::Good, tr("Solved, without a guess."),
                 tr("Its hardest step: %1, rated %2.")
                     .arg(Words::technique(hardest->deduction.technique),
                          Words::of(hardest->deduction.rating))}};
    }
    if (path_.step() != nullptr) {
        return Message::on(*path_.step());
    }
    if (path_.state() == PathRun::State::NotUnique) {
        return {{Tone::Warning, tr("Logic cannot solve this."),
                 tr("That takes a puzzle with exactly one solution. Choose another strategy.")}};
    }
    return {{Tone::Plain, path_.state() == PathRun::State::Ready ? tr("It starts from these clues.")
                                                                 : tr("Working it out…")}};
}

} // namespace ninefold

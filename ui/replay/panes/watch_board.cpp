#include "ui/replay/panes/watch_board.h"

#include "ui/board/board_frame.h"
#include "ui/board/board_view.h"
#include "ui/replay/panes/heat_scale.h"
#include "ui/widgets/actions.h"

#include <QMenu>

namespace ninefold {

WatchBoard::WatchBoard(SearchRun& session, Notifier& notifier, const Playback& playback)
    : BoardFrame(new BoardView(BoardView::Use::Watching)), session_(&session), notifier_(&notifier),
      playback_(&playback), view_(board()), heatScale_(new HeatScale),
      candidates_(
          makeSetting(this, {"candidates", tr("What F&its Each Cell"), {Qt::Key_C}}, false)),
      domains_(makeSetting(this, {"domains", candidates_->text(), {Qt::Key_C}}, true)),
      heat_(makeSetting(this, {"heatMap", tr("&Heat Map"), {Qt::Key_M}}, false)) {
    view_->setObjectName("watchBoard");
    setFocusProxy(view_);
    QAction* toggle = makeAction(this, {"breakpoint", tr("Breakpo&int on the Cell"), {Qt::Key_B}},
                                 &WatchBoard::toggleBreakpoint);
    QAction* clear = makeAction(
        this, {"clearBreakpoints", tr("Re&move All Breakpoints"), {Qt::SHIFT | Qt::Key_B}}, [this] {
            session_->setBreakpoints({});
            refresh();
        });
    auto* menu = new QMenu(tr("&Breakpoints"), this);
    menu->addActions({toggle, clear});
    breakpointMenu_ = menu->menuAction();
    view_->addActions({toggle, clear});
    view_->setContextMenuPolicy(Qt::ActionsContextMenu);

    connect(view_, &BoardView::doubleClicked, this, &WatchBoard::toggleBreakpoint);
    domains_->setVisible(false);
    for (const QAction* overlay : overlayActions()) {
        connect(overlay, &QAction::toggled, this, [this] { refresh(); });
    }
    connect(session_, &SearchRun::viewChanged, this, [this] { refresh(); });
    connect(session_, &Run::frameChanged, this, [this] {
        refresh(playback_->animationTime());
        if (const auto& frame = session_->frame();
            frame && frame->step().kind == StepKind::Solved) {
            view_->celebrate(frame->call(std::max(frame->depth() - 1, 0)).cell);
        }
    });
    connect(playback_, &Playback::changed, this, [this] { refresh(); });
}

Overlays WatchBoard::overlays() const {
    return {(domains_->isVisible() ? domains_ : candidates_)->isChecked(), heat_->isChecked()};
}

QWidget* WatchBoard::heatScale() const {
    return heatScale_;
}

void WatchBoard::setDetailed(bool isDetailed) {
    isDetailed_ = isDetailed;
    refresh();
}

void WatchBoard::spotlight(std::optional<Cell> cell) {
    if (std::exchange(spotlit_, cell) != cell) {
        refresh();
    }
}

QList<QAction*> WatchBoard::makeSelectionActions() {
    QList<QAction*> actions;
    const auto add = [&](const QString& text, Qt::Key key, int rows, int columns) {
        actions.append(makeAction(this, {"select", text, {Qt::CTRL | key}}, [=, this] {
            view_->setCursorCell(selectedCell());
            view_->moveCursorBy(rows, columns);
        }));
    };
    add(tr("Select to the Left"), Qt::Key_Left, 0, -1);
    add(tr("Select to the Right"), Qt::Key_Right, 0, 1);
    add(tr("Select Above"), Qt::Key_Up, -1, 0);
    add(tr("Select Below"), Qt::Key_Down, 1, 0);
    return actions;
}

Cell WatchBoard::selectedCell() const {
    return view_->showsCursor() ? view_->cursorCell()
                                : view_->scene().active.value_or(view_->cursorCell());
}

void WatchBoard::toggleBreakpoint() {
    const Cell cell = selectedCell();
    if (const CellAppearance& look = view_->scene().cells[cell];
        look.digit && look.ink == DigitStyle::Clue) {
        notifier_->notify(
            {Tone::Accent, tr("%1 holds a clue, so the search never stops there. Select "
                              "an empty cell for a breakpoint.")
                               .arg(session_->narration().names.of(cell))});
        return;
    }
    std::vector<Cell> cells = session_->breakpoints();
    if (std::erase(cells, cell) == 0) {
        cells.push_back(cell);
    }
    session_->setBreakpoints(std::move(cells));
    refresh();
}

void WatchBoard::refresh(std::chrono::milliseconds animation) {
    if (!session_->frame()) {
        return;
    }
    const Search& search = *session_->frame();
    domains_->setVisible(isDetailed_ && search.knowsCandidates());
    candidates_->setVisible(!domains_->isVisible());
    Overlays shown = overlays();
    shown.step = playback_->animationTime().count() > 0;
    BoardScene scene = sceneOf(search, session_->lineEvent(), shown);
    for (const Cell cell : session_->breakpoints()) {
        scene.cells[cell].breakpoint = true;
        scene.cells[cell].remark = tr("Breakpoint. %1").arg(scene.cells[cell].remark).trimmed();
    }
    if (spotlit_) {
        for (const Cell cell : allCells) {
            scene.cells[cell].spotlit = cell == spotlit_;
        }
    }
    heatScale_->present(mostPlacements(search));
    heatScale_->setVisible(heat_->isEnabled() && heat_->isChecked());
    setFirstNumber(session_->narration().names.countsFromZero ? 0 : 1);
    view_->setScene(std::move(scene), animation);
}

} // namespace ninefold

#include "ui/board/board_view.h"

#include "ui/board/board_overlay.h"
#include "ui/board/cell_delegate.h"
#include "ui/board/cell_marks.h"
#include "ui/widgets/keyboard.h"

#include <QAccessible>
#include <QFocusEvent>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QResizeEvent>
#include <QStyle>

namespace ninefold {
namespace {

Cell movedWithin(Cell cell, int rows, int columns) {
    return Cell::at(std::clamp(cell.row() + rows, 0, unitSize - 1),
                    std::clamp(cell.column() + columns, 0, unitSize - 1));
}

/// The cell that has gained an entry, if no other digit has changed.
std::optional<Cell> newEntryIn(const BoardScene& next, const BoardScene& before) {
    CellSet changed;
    for (const Cell cell : allCells) {
        if (next.cells[cell].digit != before.cells[cell].digit) {
            changed.insert(cell);
        }
    }
    return changed.hasOne() && next.cells[changed.first()].digit ? std::optional(changed.first())
                                                                 : std::nullopt;
}

} // namespace

BoardView::BoardView(Use use, QWidget* parent) : QTableView(parent), use_(use), theme_(palette()) {
    setModel(&model_);
    setItemDelegate(new CellDelegate(this));
    setAccessibleName(tr("Sudoku board"));
    for (QHeaderView* header : {horizontalHeader(), verticalHeader()}) {
        header->hide();
        header->setMinimumSectionSize(1);
    }
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setAutoScroll(false);
    setTabKeyNavigation(false);
    setSelectionMode(use == Use::Playing ? ExtendedSelection : SingleSelection);
    setMouseTracking(use == Use::Playing);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setCursorCell(allCells.front());

    animation_.setStartValue(0.0);
    animation_.setEndValue(1.0);
    animation_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&animation_, &QVariantAnimation::valueChanged, this, [this] { viewport()->update(); });
    connect(&effects_, &BoardEffects::advanced, this, [this] { viewport()->update(); });
}

void BoardView::setScene(BoardScene scene, std::chrono::milliseconds duration) {
    if (scene == model_.scene() && duration.count() == 0) {
        return;
    }
    const bool cursorCellChanged = scene.cells[cursorCell()] != model_.scene().cells[cursorCell()];
    animation_.stop();
    animated_ = scene.active;
    if (const auto entry = newEntryIn(scene, model_.scene()); entry && use_ == Use::Playing) {
        animated_ = entry;
        duration = std::chrono::milliseconds(130);
    }
    if (isAnimated()) {
        fadeDigitsMissingFrom(scene);
    }
    model_.setScene(std::move(scene));
    viewport()->update();
    if (duration.count() > 0 && isAnimated()) {
        animation_.setDuration(static_cast<int>(duration.count()));
        animation_.start();
    }
    if (cursorCellChanged && use_ != Use::Watching) {
        announceCursorCell();
    }
}

void BoardView::celebrate(Cell origin) {
    if (isAnimated()) {
        effects_.startRipple(origin);
    }
}

bool BoardView::isAnimated() const {
    return isVisible() && style()->styleHint(QStyle::SH_Widget_Animation_Duration) > 0;
}

void BoardView::fadeDigitsMissingFrom(const BoardScene& next) {
    for (const Cell cell : allCells) {
        const CellAppearance& look = scene().cells[cell];
        if (use_ == Use::Watching && look.digit && !next.cells[cell].digit &&
            (look.ink == DigitStyle::Entry || look.ink == DigitStyle::Guess)) {
            effects_.startFade(cell, *look.digit);
        }
    }
}

void BoardView::select(CellSet cells, Cell cursor) {
    selection_ = cells | CellSet(cursor);
    // Qt's own selection is what a screen reader hears of.
    QItemSelection chosen;
    for (const Cell cell : selection_) {
        chosen.select(model_.indexOf(cell), model_.indexOf(cell));
    }
    selectionModel()->setCurrentIndex(model_.indexOf(cursor), QItemSelectionModel::NoUpdate);
    selectionModel()->select(chosen, QItemSelectionModel::ClearAndSelect);
    viewport()->update();
}

void BoardView::moveCursorBy(int rows, int columns) {
    moveCursorTo(movedWithin(cursorCell(), rows, columns), {});
}

void BoardView::moveCursorTo(Cell cell, CellSet others) {
    select(use_ == Use::Playing ? others : CellSet(), cell);
    wasCursorMoved_ = true;
    emit cursorMovedByUser();
}

QPointF BoardView::centreOf(Candidate note) const {
    return areaOf(note.cell).center() + noteOffset(note.digit) * cellSide();
}

std::optional<Candidate> BoardView::noteUnderMouse() const {
    const auto note = mouse_ && areNotesClickable_ ? noteAt(*mouse_) : std::nullopt;
    const bool isOffered =
        note && (use_ == Use::Editing ? scene().cells[note->cell].notes.contains(note->digit)
                                      : selection_ == CellSet(note->cell));
    return isOffered ? note : std::nullopt;
}

std::optional<Candidate> BoardView::noteAt(QPointF point) const {
    const QModelIndex index = indexAt(point.toPoint());
    const Cell cell = index.isValid() ? BoardModel::cellAt(index) : Cell();
    if (use_ == Use::Watching || !index.isValid() || scene().cells[cell].digit ||
        scene().isExplaining) {
        return std::nullopt;
    }
    return Candidate{cell, std::ranges::min(allDigits, {}, [&](Digit digit) {
                         return QLineF(point, centreOf({cell, digit})).length();
                     })};
}

qreal BoardView::progress() const {
    return animation_.state() == QAbstractAnimation::Running ? animation_.currentValue().toReal()
                                                             : 1;
}

// Shift and the pad's 3 or 9 would otherwise be taken for Page Down or Page Up.
bool BoardView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && use_ == Use::Playing &&
        shiftedDigit(*static_cast<QKeyEvent*>(event))) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    if (const auto digit = use_ == Use::Playing ? shiftedDigit(*event) : std::nullopt) {
        emit cornerTyped(Digit(*digit));
        return;
    }
    // The table's own keys, such as search as you type, have no place on a board.
    event->setAccepted(handleCursorKey(*event) || type(*event));
}

bool BoardView::handleCursorKey(const QKeyEvent& event) {
    int row = cursorCell().row();
    int column = cursorCell().column();
    const bool toCorner = event.modifiers().testFlag(Qt::ControlModifier);
    switch (event.key()) {
    case Qt::Key_Left:
        --column;
        break;
    case Qt::Key_Right:
        ++column;
        break;
    case Qt::Key_Up:
        --row;
        break;
    case Qt::Key_Down:
        ++row;
        break;
    case Qt::Key_Home:
    case Qt::Key_End:
        column = event.key() == Qt::Key_Home ? 0 : unitSize - 1;
        row = toCorner ? column : row;
        break;
    default:
        return false;
    }
    moveCursorTo(movedWithin({}, row, column),
                 event.modifiers().testFlag(Qt::ShiftModifier) ? selection_ : CellSet());
    return true;
}

bool BoardView::type(const QKeyEvent& event) {
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) {
        return false;
    }
    // By text, not by key: some layouts need Shift for digits, or type full-width ones.
    const QChar symbol = event.text().size() == 1 ? event.text().front() : QChar();
    const bool isPadComma = symbol == u',' && event.modifiers().testFlag(Qt::KeypadModifier);
    if (symbol.isDigit() && symbol.digitValue() > 0) {
        emit typed(Digit(symbol.digitValue()));
    } else if (symbol.isDigit() || symbol == u'.' || symbol == u' ' || isPadComma) {
        emit typed(std::nullopt);
    } else if (event.key() == Qt::Key_Backspace) {
        emit backspacePressed();
    } else if (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) {
        emit returnPressed();
    } else {
        return false;
    }
    return true;
}

// The table would select rectangles, where a player expects the cells that the mouse crosses.
void BoardView::mousePressEvent(QMouseEvent* event) {
    const QModelIndex index = indexAt(event->position().toPoint());
    if (!index.isValid()) {
        return;
    }
    const Cell cell = BoardModel::cellAt(index);
    const bool adds = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    mouse_ = event->position();
    isSelecting_ = event->button() == Qt::LeftButton && !adds;
    pressedNote_ = isSelecting_ ? noteUnderMouse() : std::nullopt;
    if (event->button() == Qt::RightButton) {
        pressedNote_ = noteAt(*mouse_);
    }
    if (const CellSet rest = selection_.without(cell);
        adds && rest != selection_ && !rest.empty()) {
        moveCursorTo(cell == cursorCell() ? rest.first() : cursorCell(), rest);
        mouse_.reset();
    } else {
        moveCursorTo(cell, adds ? selection_ : CellSet());
    }
    if (event->button() == Qt::LeftButton) {
        emit cellPressed(cell, false);
    }
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    const bool isDragged = event->buttons().testFlag(Qt::LeftButton);
    if (isDragged && !mouse_) {
        return;
    }
    // A fast drag skips cells, so the whole line is followed. Corners of cells do not count, so
    // that a drag can run along a diagonal.
    const QLineF stroke(isDragged ? *mouse_ : point, point);
    for (int pixel = 0; isDragged && pixel <= stroke.length(); ++pixel) {
        const QPointF passed = stroke.pointAt(pixel / std::max(stroke.length(), 1.0));
        const QModelIndex index = indexAt(passed.toPoint());
        if (index.isValid() && index != currentIndex() &&
            QLineF(passed, QRectF(visualRect(index)).center()).length() < cellSide() * 0.52) {
            pressedNote_.reset();
            moveCursorTo(BoardModel::cellAt(index), selection_);
            emit cellPressed(cursorCell(), true);
        }
    }
    const auto before = noteUnderMouse();
    mouse_ = point;
    if (before != noteUnderMouse()) {
        viewport()->update();
    }
}

void BoardView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const bool wasSelecting = std::exchange(isSelecting_, false);
    if (const auto note = std::exchange(pressedNote_, {})) {
        emit noteClicked(*note);
    } else if (wasSelecting) {
        emit selectionFinished();
    }
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    mouse_.reset();
    viewport()->update();
}

void BoardView::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    QPainter painter(viewport());
    paintOverlay(painter, *this);
}

void BoardView::resizeEvent(QResizeEvent* event) {
    const int side = std::max(width() / unitSize, 1);
    horizontalHeader()->setDefaultSectionSize(side);
    verticalHeader()->setDefaultSectionSize(side);
    QTableView::resizeEvent(event);
}

void BoardView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        theme_ = Theme(palette());
    }
    QTableView::changeEvent(event);
}

void BoardView::focusInEvent(QFocusEvent* event) {
    QTableView::focusInEvent(event);
    wasTabbedTo_ =
        event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason;
    viewport()->update();
}

void BoardView::focusOutEvent(QFocusEvent* event) {
    QTableView::focusOutEvent(event);
    viewport()->update();
}

void BoardView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    viewport()->update();
}

void BoardView::announceCursorCell() {
    // Accessible children are numbered across a table that includes the headers.
    QAccessibleEvent event(this, QAccessible::NameChanged);
    event.setChild((cursorCell().row() + 1) * (unitSize + 1) + cursorCell().column() + 1);
    QAccessible::updateAccessibility(&event);
}

} // namespace ninefold

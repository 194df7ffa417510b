#pragma once

#include "ui/board/board_effects.h"
#include "ui/board/board_model.h"
#include "ui/theme/theme.h"

#include <QTableView>
#include <QVariantAnimation>

#include <chrono>

namespace ninefold {

/// The 9x9 grid. It shows a scene, moves its cursor, and reports typing without acting on it.
class BoardView : public QTableView {
    Q_OBJECT

public:
    /// In Playing, several cells can be selected and notes can be clicked.
    enum class Use : std::uint8_t { Editing, Playing, Watching };
    /// These are in units of a cell's side.
    static constexpr qreal ringRadius = 0.4;

    static constexpr qreal noteRadius = 0.128;

    explicit BoardView(Use use, QWidget* parent = nullptr);

    const BoardScene& scene() const { return model_.scene(); }
    /// Shows a scene, animating its active cell and links for `duration`. Trial digits that it no
    /// longer has fade away, and a single new digit lands.
    void setScene(BoardScene scene, std::chrono::milliseconds duration = {});

    /// Sends one ripple across the board.
    void celebrate(Cell origin);
    const BoardEffects& effects() const { return effects_; }

    Cell cursorCell() const { return BoardModel::cellAt(currentIndex()); }
    /// Selects that cell alone.
    void setCursorCell(Cell cell) { select(CellSet(cell), cell); }
    /// Never empty, and it holds the cursor.
    CellSet selection() const { return selection_; }
    void select(CellSet cells, Cell cursor);
    /// Moves the cursor as the user would, within the board.
    void moveCursorBy(int rows, int columns);
    /// While watching, the cursor hides until the user selects a cell.
    bool showsCursor() const { return use_ != Use::Watching || wasCursorMoved_; }
    bool wasTabbedTo() const { return wasTabbedTo_; }
    bool highlightsPeers() const { return use_ != Use::Watching; }

    const Theme& theme() const { return theme_; }
    int cellSide() const { return columnWidth(0); }
    QRectF areaOf(Cell cell) const { return visualRect(model_.indexOf(cell)); }
    QPointF centreOf(Candidate note) const;
    /// The note that a click would toggle.
    std::optional<Candidate> noteUnderMouse() const;
    /// A right click toggles a note in any cell. A left one does in the selected cell, if this is
    /// on; in Editing, on any note that is shown.
    void setNotesClickable(bool areClickable) { areNotesClickable_ = areClickable; }
    qreal markWidth() const { return std::max(1.2, cellSide() / 30.0); }
    /// How far the animation has got, from 0 to 1.
    qreal progress() const;
    /// The same for the digit of one cell, which is 1 unless that is animated.
    qreal progressAt(Cell cell) const { return cell == animated_ ? progress() : 1; }

signals:
    /// A digit, or nothing for one of the keys that mean a blank.
    void typed(std::optional<ninefold::Digit> digit);
    void backspacePressed();
    void returnPressed();
    /// The user moved the cursor, by key or mouse.
    void cursorMovedByUser();
    /// A plain click or drag has ended, and left the selection.
    void selectionFinished();
    void noteClicked(ninefold::Candidate note);
    /// The left button went down on a cell, or was dragged into it.
    void cellPressed(ninefold::Cell cell, bool isDragged);
    /// With Shift, in Playing.
    void cornerTyped(ninefold::Digit digit);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    bool isAnimated() const;
    void fadeDigitsMissingFrom(const BoardScene& next);
    bool handleCursorKey(const QKeyEvent& event);
    bool type(const QKeyEvent& event);
    void moveCursorTo(Cell cell, CellSet others);
    std::optional<Candidate> noteAt(QPointF point) const;
    void announceCursorCell();

    Use use_;
    BoardModel model_;
    Theme theme_;
    QVariantAnimation animation_;
    std::optional<Cell> animated_;
    BoardEffects effects_;
    bool wasCursorMoved_ = false;
    bool wasTabbedTo_ = false;
    CellSet selection_;
    bool areNotesClickable_ = false;
    std::optional<QPointF> mouse_;
    /// What the mouse button that is down will do when it is let go, unless it is dragged.
    std::optional<Candidate> pressedNote_;
    bool isSelecting_ = false;
};

} // namespace ninefold

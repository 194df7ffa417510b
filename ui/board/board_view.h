#pragma once

#include "ui/board/board_model.h"

#include <QTableView>
#include <QVariantAnimation>

#include <chrono>

namespace ninefold {

/// The 9x9 grid. It shows a scene, moves its cursor, and reports typing without acting on it.
class BoardView : public QTableView {
    Q_OBJECT

public:
    enum class Use : std::uint8_t { Editing, Watching };
    /// Of a ring, in cells.
    static constexpr qreal ringRadius = 0.4;

    static constexpr qreal noteRadius = 0.135;

    explicit BoardView(Use use, QWidget* parent = nullptr);

    const BoardScene& scene() const { return model_.scene(); }
    /// Shows a scene, animating its active cell and links for `duration`.
    void setScene(BoardScene scene, std::chrono::milliseconds duration = {});

    Cell cursorCell() const { return BoardModel::cellAt(currentIndex()); }
    void setCursorCell(Cell cell);
    /// Moves the cursor as the user would, within the board.
    void steerBy(int rows, int columns);
    /// While watching, the cursor hides until the user selects a cell.
    bool showsCursor() const { return use_ == Use::Editing || steered_; }
    bool highlightsPeers() const { return use_ == Use::Editing; }

    const Theme& theme() const { return theme_; }
    int cellSide() const { return columnWidth(0); }
    QRectF areaOf(Cell cell) const { return visualRect(model_.indexOf(cell)); }
    QPointF centreOf(Candidate note) const;
    qreal markWidth() const { return std::max(1.2, cellSide() / 30.0); }
    /// Of the animation, from 0 to 1.
    qreal progress() const;

signals:
    /// A digit, or nothing for one of the keys that mean a blank.
    void typed(std::optional<ninefold::Digit> digit);
    void backspacePressed();
    void returnPressed();
    /// The user moved the cursor, by key or mouse.
    void cursorSteered();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    bool steer(const QKeyEvent& event);
    bool type(const QKeyEvent& event);
    void announceCursorCell();

    Use use_;
    BoardModel model_;
    Theme theme_;
    QVariantAnimation animation_;
    bool steered_ = false;
};

} // namespace ninefold

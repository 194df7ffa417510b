#pragma once

#include <QWidget>

namespace ninefold {

class BoardView;

/// Keeps a board square and as large as it can be, with numbered rows and columns.
class BoardFrame : public QWidget {
public:
    /// The footer, if any, goes under the board at the board's width.
    explicit BoardFrame(BoardView* board, QWidget* footer = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void arrange();
    int gutter() const;
    int footerRoom() const;

    BoardView* board_;
    QWidget* footer_;
};

} // namespace ninefold

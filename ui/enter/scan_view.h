#pragma once

#include "core/board/cell_set.h"

#include <QWidget>

namespace ninefold {

/// A straightened picture of a grid, with the board's cursor and the doubtful cells marked.
class ScanView : public QWidget {
    Q_OBJECT

public:
    ScanView();

    void setImage(const QImage& image);
    void mark(Cell cursor, CellSet doubtful);
    Cell cursorCell() const { return cursor_; }
    QRectF areaOf(Cell cell) const;

signals:
    void cellChosen(ninefold::Cell cell);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QImage image_;
    Cell cursor_;
    CellSet doubtful_;
};

} // namespace ninefold

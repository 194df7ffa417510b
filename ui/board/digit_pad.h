#pragma once

#include "core/board/grid.h"

#include <QAction>
#include <QWidget>

class QGridLayout;

namespace ninefold {

/// Buttons 1 to 9 in a square, above a row of commands, for the mouse.
class DigitPad : public QWidget {
    Q_OBJECT

public:
    explicit DigitPad(const QList<QAction*>& commands);

    /// Puts the digits in one row, to leave the height to something else. In a low window they
    /// are always so.
    void setCompact(bool isCompact);

    /// Shows under each digit how many more of it the grid needs.
    void showCounts(const Grid& grid);
    /// The first keys show the cell colours, and the rest are off.
    void showColours(bool shows);
    void setHighlighted(std::optional<Digit> highlighted);

signals:
    void pressed(ninefold::Digit digit);
    void rightClicked(ninefold::Digit digit);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Key;

    void arrange();

    std::array<Key*, unitSize> keys_{};
    QGridLayout* grid_;
    bool isCompactWanted_ = false;
    std::optional<bool> isCompact_;
};

} // namespace ninefold

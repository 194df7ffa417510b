#pragma once

#include "core/board/digit_set.h"

#include <QWidget>

namespace ninefold {

/// Buttons 1 to 9 and Erase, for the mouse.
class DigitPad : public QWidget {
    Q_OBJECT

public:
    explicit DigitPad(QAction* erase);

signals:
    void pressed(ninefold::Digit digit);
};

} // namespace ninefold

#pragma once

#include <QDialog>

namespace ninefold {

/// The manual's pages, which are built into the program.
class Manual : public QDialog {
    Q_OBJECT

public:
    explicit Manual(QWidget* window);
};

} // namespace ninefold

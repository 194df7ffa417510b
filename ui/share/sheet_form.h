#pragma once

#include "ui/share/sheet.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace ninefold {

/// The rows of a form that ask how puzzles are laid out on paper.
class SheetForm : public QObject {
    Q_OBJECT

public:
    /// With `perPage` at 1, the rows for several puzzles are left out. The form owns it.
    SheetForm(QFormLayout& form, int perPage, bool withLevelAndDate);

    SheetOptions options() const;

signals:
    void changed();

private:
    QSpinBox* count_ = nullptr;
    QLineEdit* heading_ = nullptr;
    QComboBox* paper_;
    QCheckBox* levelAndDate_;
    QCheckBox* solutions_;
    QCheckBox* qrCodes_;
};

} // namespace ninefold

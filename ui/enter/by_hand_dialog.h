#pragma once

#include "core/io/by_hand.h"

#include <QDialog>

class QComboBox;
class QPlainTextEdit;
class QPushButton;

namespace ninefold {

class BoardView;
class TextLabel;

/// Shows text that could not be read, for the user to say which part is the puzzle and how it is
/// written.
class ByHandDialog : public QDialog {
    Q_OBJECT

public:
    /// The cursor starts on `line`, counted from 0.
    ByHandDialog(QWidget* window, const QString& text, int line);

    Grid clues() const;

private:
    void offerBlanks(const QString& text);
    BlankRule blankRule() const;
    void refresh();

    QPlainTextEdit* text_;
    QComboBox* order_;
    QComboBox* blank_;
    BoardView* board_;
    TextLabel* count_;
    QPushButton* use_ = nullptr;
};

} // namespace ninefold

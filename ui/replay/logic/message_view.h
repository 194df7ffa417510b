#pragma once

#include "ui/replay/logic/message.h"

#include <QWidget>

class QTextCursor;
class QTextEdit;
class QToolButton;

namespace ninefold {

class TextLabel;

/// Shows a Message, and reports which line of a proof the user points at. A technique's name opens
/// its explanation.
class MessageView : public QWidget {
    Q_OBJECT

public:
    /// The labels' object names start with `name`.
    explicit MessageView(const QString& name, qreal headingScale = 1.45);

    void present(const Message& message);
    /// The line of a proof that the mouse or the caret is on.
    std::optional<int> pointedLine() const { return pointed_; }

signals:
    void pointed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void pointAt(const QTextCursor& place);
    void explainTechnique();

    TextLabel* heading_;
    QToolButton* about_;
    QTextEdit* body_;
    const char* technique_ = nullptr;
    ExplanationLines lines_;
    std::optional<int> pointed_;
};

} // namespace ninefold

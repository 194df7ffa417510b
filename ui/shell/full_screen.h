#pragma once

#include <QObject>

class QAction;
class QMainWindow;

namespace ninefold {

/// Full screen for a projector: the text grows by as much as the window does.
class FullScreen : public QObject {
    Q_OBJECT

public:
    explicit FullScreen(QMainWindow* window);

    QAction* action() const { return action_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void scaleText(qreal scale);

    QMainWindow* window_;
    QAction* action_;
    qreal scale_ = 1;
};

} // namespace ninefold

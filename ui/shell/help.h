#pragma once

#include <QCoreApplication>

class QAction;
class QMainWindow;

namespace ninefold {

/// The Help menu.
class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    static QList<QAction*> makeActions(QMainWindow* window);

private:
    static void showKeys(QMainWindow* window);
    static void showAbout(QMainWindow* window);
};

} // namespace ninefold

#pragma once

#include "ui/common/page.h"
#include "ui/document/examiner.h"

#include <QStackedWidget>

namespace ninefold {

class EnterPage;
class WatchPage;

/// Holds a page for each mode, and the rules for going from one to another.
class Modes : public QStackedWidget {
    Q_OBJECT

public:
    Modes(Document& document, Examiner& examiner);

    Page& page() const;
    EnterPage& enterPage() const { return *enter_; }
    WatchPage& watchPage() const { return *watch_; }

    QList<QAction*> switchActions() const { return {toEnter_, toWatch_}; }
    QAction* solveAction() const { return solve_; }
    QAction* leaveWatchAction() const { return leaveWatch_; }

    bool isWatching() const;
    void enter();

    /// Only the page on show counts.
    QSize minimumSizeHint() const override { return currentWidget()->minimumSizeHint(); }

signals:
    void noticed(const ninefold::Notice& notice);
    /// Comes before the page changes, so that others can make room.
    void aboutToWatch();
    void switched();
    void statusChanged();

private:
    void requestWatch();
    void watch();
    void watchSample();
    void warnOfFailure();
    void solve();
    bool explainClash(const QString& consequence);
    void turnTo(Page* page);

    Document* document_;
    Examiner* examiner_;
    EnterPage* enter_;
    WatchPage* watch_;
    QAction* toEnter_;
    QAction* toWatch_;
    QAction* leaveWatch_;
    QAction* solve_;
    bool sampleOffered_ = false;
    bool warned_ = false;
};

} // namespace ninefold

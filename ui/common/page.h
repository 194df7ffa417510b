#pragma once

#include "core/board/grid.h"
#include "ui/common/notice.h"

#include <QWidget>

namespace ninefold {

/// What the window shows in one mode: a board, a side panel and a line for the status bar.
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// The digits that Copy takes.
    virtual Grid shownDigits() const = 0;
    const Notice& status() const { return status_; }

signals:
    void statusChanged();

protected:
    void setStatus(Tone tone, const QString& text);

private:
    Notice status_;
};

} // namespace ninefold

#pragma once

#include "ui/tasks/notice.h"

namespace ninefold {

/// Something other than the puzzle that a page edits. While the page is shown, the window's Open,
/// Paste, Save and Undo work on it. Those that return false leave the job to the puzzle.
class PageDocument : public QObject {
    Q_OBJECT

public:
    virtual bool takeFile(const QString& path) = 0;
    virtual bool takeText(const QString& text) = 0;
    virtual bool save() = 0;
    virtual bool saveAs() = 0;

    virtual bool canUndo() const = 0;
    virtual bool canRedo() const = 0;
    virtual void undo() = 0;
    virtual void redo() = 0;

    /// Whether it is saved or kept, in a few words for the tool bar.
    virtual Notice storageState() const = 0;

signals:
    void changed();
};

} // namespace ninefold

#pragma once

#include "ui/replay/panes/code_view.h"

namespace ninefold {

/// The user's source, with line numbers. It keeps the indentation of a line for the next.
class SourceEditor : public CodeView {
    Q_OBJECT

public:
    SourceEditor();

signals:
    /// Ctrl+Return.
    void testWanted();
    /// Esc, since Tab indents.
    void leaveWanted();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace ninefold

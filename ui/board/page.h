#pragma once

#include "core/board/grid.h"
#include "ui/board/board_frame.h"
#include "ui/board/board_with_panel.h"
#include "ui/board/page_document.h"

#include <QAction>
#include <QImage>
#include <QStackedWidget>

namespace ninefold {

enum class Mode : std::uint8_t { Clues, Play, Watch, Code };

/// What the window shows in one mode: a board and a side panel.
class Page : public QWidget {
    Q_OBJECT

public:
    /// The page's actions, whose keys work while it is shown.
    struct Commands {
        /// For the mode's own menu, and for View.
        QList<QAction*> menu{};
        QList<QAction*> view{};
        /// In no menu, but in the list of keys.
        QList<QAction*> keys{};
    };

    using QWidget::QWidget;

    const Commands& commands() const { return commands_; }
    /// The digits that Copy takes.
    virtual Grid shownDigits() const = 0;
    /// An image of the board, where that is not the document's puzzle; or else a null image.
    virtual QImage picture() { return {}; }
    /// The place of the cursor, in a mode that edits.
    virtual std::optional<Cell> cursorCell() const { return std::nullopt; }
    virtual void setCursorCell(Cell /*cell*/) {}
    /// Clears the cell at the cursor, in a mode that edits.
    virtual void erase() {}
    /// Null where the puzzle is all there is to edit.
    virtual PageDocument* ownDocument() { return nullptr; }
    /// Whether there is no room for a collection's table beside it.
    virtual bool needsFullWidth() const { return false; }

    /// The width for notices, at the right. They never move or cover the board.
    virtual int noticeWidth() const { return body_->panelWidth(); }
    /// Makes room for notices of this height, and returns their top left corner.
    virtual QPoint makeRoom(int height) { return body_->makeRoom(height); }

signals:
    void modeWanted(ninefold::Mode mode);
    void panelMoved();
    void needsFullWidthChanged();

protected:
    BoardWithPanel& layOut(BoardFrame* board, QWidget* panel);
    void setCommands(const Commands& commands);
    /// Sums up the panel for a screen reader, which speaks only of the widget that has the focus.
    void describe(const QString& text);

private:
    Commands commands_;
    BoardWithPanel* body_ = nullptr;
};

/// Shows one of several pages, or of further stacks.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    PageStack();

    Page& page() const;
    /// Only the page shown counts.
    QSize minimumSizeHint() const override { return page().minimumSizeHint(); }
};

} // namespace ninefold

#pragma once

#include "ui/board/page.h"
#include "ui/board/title_fields.h"
#include "ui/session/session.h"

#include <QDialog>
#include <QImage>

class QComboBox;
class QPlainTextEdit;
class QPushButton;

namespace ninefold {

class ExportCommands;
class ImagePreview;
class SheetForm;
class TextLabel;

/// What a page shows of the puzzle, which may be a step of a search.
struct ShownBoard {
    Grid digits{};
    /// Null if that is just the puzzle.
    QImage picture{};
};

/// The one way to take puzzles out of Ninefold: as text, a link, an image or a page, with a
/// preview. It deletes itself when it is closed.
class ShareDialog : public QDialog {
    Q_OBJECT

public:
    /// Decides which kind is shown first, and which button Return presses.
    enum class Purpose : std::uint8_t { Copy, Export, Print };

    /// For the puzzle on the board, whose title and author can be edited here.
    ShareDialog(QWidget* window, ExportCommands& exports, Session& session, ShownBoard shown,
                Purpose purpose);
    /// For puzzles of a collection.
    ShareDialog(QWidget* window, ExportCommands& exports, Notifier& notifier, PuzzleList list);

private:
    enum class Kind : std::uint8_t { Text, Link, Image, Page };
    enum class Content : std::uint8_t { Clues, Moves, AllDigits };

    void build(QWidget* common);
    QLayout* makeButtons();
    Kind kind() const;
    Format format() const;
    Content content() const;
    PuzzleList puzzles() const;
    QImage image() const;
    void offerFormats();
    void showKind();
    void showText();
    void showPreview();
    void copy();
    void save();

    ExportCommands* exports_;
    Notifier* notifier_;
    /// Of one puzzle, as it was when the dialog opened, unless it is a collection's.
    PuzzleList list_;
    std::optional<ShownBoard> shown_;
    Purpose purpose_ = Purpose::Export;
    std::optional<TitleFields> titles_;
    QComboBox* content_ = nullptr;
    QList<QAction*> kinds_;
    QComboBox* format_ = nullptr;
    SheetForm* sheet_ = nullptr;
    QWidget* textOptions_ = nullptr;
    QWidget* pageOptions_ = nullptr;
    TextLabel* remark_ = nullptr;
    QPlainTextEdit* text_ = nullptr;
    ImagePreview* picture_ = nullptr;
    QPushButton* copy_ = nullptr;
    QPushButton* print_ = nullptr;
    QPushButton* save_ = nullptr;
    JobRunner previews_{*notifier_};
};

} // namespace ninefold

#include "ui/document/document.h"

#include <QFileInfo>

namespace ninefold {

/// The one undo command: it holds the state that the document is not in.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, Puzzle other, const QString& description, std::optional<Cell> cell)
        : QUndoCommand(description), document_(&document), other_(std::move(other)), cell_(cell) {}

    void undo() override { redo(); }
    void redo() override {
        document_->exchange(other_);
        if (cell_) {
            emit document_->cellEdited(*cell_);
        }
    }

private:
    Document* document_;
    Puzzle other_;
    std::optional<Cell> cell_;
};

QString Document::displayName() const {
    if (!puzzle_.title.empty()) {
        return QString::fromStdString(puzzle_.title).simplified();
    }
    const QString name =
        origin_.path.isEmpty() ? tr("Untitled") : QFileInfo(origin_.path).fileName();
    return origin_.number > 0 ? tr("%1, puzzle %2").arg(name, QString::number(origin_.number))
                              : name;
}

bool Document::hasUnsavedWork() const {
    Puzzle work = puzzle_;
    if (work.revealed) {
        work.clearWork();
    }
    return isModified() && work != saved_ && work != Puzzle{};
}

void Document::edit(const Puzzle& next, const QString& description, std::optional<Cell> cell) {
    if (next != puzzle_) {
        history_.push(new Swap(*this, next, description, cell));
    }
}

void Document::reset(const Puzzle& puzzle, const Origin& origin) {
    history_.clear();
    origin_ = origin;
    saved_ = puzzle;
    Puzzle next = puzzle;
    exchange(next);
    emit replaced();
}

void Document::recover(const Puzzle& puzzle) {
    reset(puzzle);
    markSaved({}, {});
}

void Document::markSaved(const Puzzle& saved, const Origin& origin) {
    saved_ = saved;
    origin_ = origin;
    emit savedToFile();
}

void Document::exchange(Puzzle& other) {
    std::swap(puzzle_, other);
    if (puzzle_.clues != other.clues) {
        emit cluesChanged();
    }
    emit changed();
}

} // namespace ninefold

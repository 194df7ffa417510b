#pragma once

#include "core/logic/generator.h"
#include "core/logic/setting.h"
#include "ui/board/board_scene.h"
#include "ui/document/document.h"
#include "ui/tasks/job_runner.h"

#include <QAction>
#include <QWidget>

class QComboBox;

namespace ninefold {

class BoardView;
class TextLabel;

/// Helps to set a puzzle: fills a drawn shape, and shows which clues could be added or could go.
/// It is hidden, and does nothing, until its action is turned on.
class SettingPane : public QWidget {
    Q_OBJECT

public:
    SettingPane(Document& document, Notifier& notifier, BoardView& board);

    QAction* toggleAction() const { return toggle_; }
    QList<QAction*> keyActions() const { return {toggleCell_}; }
    bool isOn() const { return toggle_->isChecked(); }
    void mark(BoardScene& scene) const;

signals:
    void changed();

private:
    void layOut();
    bool isDrawing() const { return isOn() && modes_.front()->isChecked(); }
    Symmetry symmetry() const;
    CellSet shape() const { return orbitOf(drawn_, symmetry()); }
    void followClues(const Change& change);
    void advise();
    void draw(Cell cell, bool isDragged);
    void setShape(CellSet drawn);
    void fill();
    void setClues(const Grid& clues, const QString& description, std::optional<Cell> cell = {});
    QString status() const;
    void refresh();

    Document* document_;
    BoardView* board_;
    QAction* toggle_;
    /// Drawing a shape, and changing clues.
    QList<QAction*> modes_;
    QAction* toggleCell_;
    QAction* fill_;
    QAction* clearShape_;
    QAction* removeSpare_;
    QComboBox* symmetry_;
    QComboBox* level_;
    QWidget* shapeControls_;
    QWidget* fillButton_;
    QWidget* removeButton_;
    TextLabel* status_;

    CellSet drawn_;
    /// Whether a drag adds cells to the shape, or takes them out.
    bool isAdding_ = true;
    enum class Filling : std::uint8_t { Idle, Searching, Failed } filling_ = Filling::Idle;
    /// For the clues on the board, once it has come.
    std::optional<SettingAdvice> advice_;
    JobRunner advising_;
    JobRunner fillings_;
};

} // namespace ninefold

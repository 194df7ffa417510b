#include "ui/enter/setting_pane.h"

#include "core/board/pattern.h"
#include "core/logic/pattern_filler.h"
#include "core/words/words.h"
#include "ui/board/board_view.h"
#include "ui/widgets/segmented_switch.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QGridLayout>
#include <QRandomGenerator>

namespace ninefold {

SettingPane::SettingPane(Document& document, Notifier& notifier, BoardView& board)
    : document_(&document), board_(&board),
      toggle_(makeToggle(this, {"setPuzzle", tr("Set a &Puzzle")})),
      modes_(makeChoices(this,
                         {{"drawShape", tr("Draw a shape")}, {"changeClues", tr("Change clues")}})),
      toggleCell_(makeAction(
          this, {"toggleShapeCell", tr("Add the Cell to the Shape, or Take It Out"), {Qt::Key_S}},
          [this] { draw(board_->cursorCell(), false); })),
      fill_(makeAction(this, {"fillShape", {}}, &SettingPane::fill)),
      clearShape_(
          makeAction(this, {"clearShape", tr("Clear the shape")}, [this] { setShape({}); })),
      removeSpare_(makeAction(this, {"removeSpare", tr("Remove spare clues")},
                              [this] {
                                  advising_.run(
                                      [clues = document_->puzzle().clues](const std::stop_token&) {
                                          return withoutSpareClues(clues);
                                      },
                                      [this](const Grid& clues) {
                                          setClues(clues, tr("Remove Spare Clues"));
                                      });
                              })),
      symmetry_(new QComboBox), level_(new QComboBox), shapeControls_(new QWidget),
      fillButton_(wideButtonFor(fill_)), removeButton_(wideButtonFor(removeSpare_)),
      status_(makeParagraph()), advising_(notifier),
      fillings_(notifier, [this] { setShape(drawn_); }) {
    layOut();
    connect(toggle_, &QAction::toggled, this, [this] {
        drawn_ = patternOf(document_->puzzle().clues);
        modes_[drawn_.empty() ? 0 : 1]->setChecked(true);
        setShape(drawn_);
        advise();
    });
    for (const QAction* mode : std::as_const(modes_)) {
        connect(mode, &QAction::triggered, this, &SettingPane::refresh);
    }
    for (const QComboBox* choice : {symmetry_, level_}) {
        connect(choice, &QComboBox::activated, this, [this] { setShape(drawn_); });
    }
    connect(document_, &Document::changed, this, &SettingPane::followClues);
    connect(board_, &BoardView::cellPressed, this, &SettingPane::draw);
    connect(board_, &BoardView::noteClicked, this, [this](Candidate note) {
        if (advice_ && !isDrawing() && advice_->possible[note.cell].contains(note.digit)) {
            Grid clues = document_->puzzle().clues;
            clues.set(note.cell, note.digit);
            setClues(clues, tr("%1 in %2").arg(Words::of(note.digit), Words::of(note.cell)),
                     note.cell);
        }
    });
    refresh();
}

void SettingPane::layOut() {
    status_->setObjectName("settingStatus");
    symmetry_->setObjectName("shapeSymmetry");
    symmetry_->setAccessibleName(tr("Symmetry"));
    for (const Symmetry each : allSymmetries) {
        symmetry_->addItem(Words::of(each));
    }
    level_->setObjectName("shapeLevel");
    level_->setAccessibleName(tr("Level"));
    level_->addItem(tr("Any level"));
    for (const Level level : allLevels) {
        level_->addItem(Words::of(level));
    }
    auto* controls = new QGridLayout(shapeControls_);
    controls->setContentsMargins({});
    controls->addWidget(symmetry_, 0, 0);
    controls->addWidget(level_, 0, 1);
    controls->addWidget(fillButton_, 1, 0);
    controls->addWidget(wideButtonFor(clearShape_), 1, 1);
    QAction* close =
        makeAction(this, {"closeSetting", tr("Stop setting"), {}, Icon::Close}, [this] {
            toggle_->setChecked(false);
            board_->setFocus();
        });
    auto* top = new QHBoxLayout;
    top->addWidget(new SegmentedSwitch(modes_), 1);
    top->addWidget(buttonFor(close, Qt::ToolButtonIconOnly, ButtonKind::Flat));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    for (QWidget* part : QWidgetList{shapeControls_, status_, removeButton_}) {
        layout->addWidget(part);
    }
}

Symmetry SettingPane::symmetry() const {
    return allSymmetries[symmetry_->currentIndex()];
}

void SettingPane::followClues(const Change& change) {
    if (change.cause == Change::Cause::Replaced) {
        toggle_->setChecked(false);
    } else if (change.clues && isOn()) {
        setShape(patternOf(document_->puzzle().clues));
        advise();
    }
}

void SettingPane::advise() {
    advising_.cancel();
    advice_.reset();
    if (isOn()) {
        advising_.run([clues = document_->puzzle().clues](
                          const std::stop_token& stop) { return adviseOn(clues, Solver(stop)); },
                      [this](const std::optional<SettingAdvice>& advice) {
                          advice_ = advice;
                          refresh();
                      });
    }
    refresh();
}

void SettingPane::draw(Cell cell, bool isDragged) {
    if (isDrawing()) {
        isAdding_ = isDragged ? isAdding_ : !shape().contains(cell);
        setShape(isAdding_ ? drawn_ | CellSet(cell) : drawn_ - orbitOf(CellSet(cell), symmetry()));
    }
}

void SettingPane::setShape(CellSet drawn) {
    fillings_.cancel();
    filling_ = Filling::Idle;
    drawn_ = drawn;
    refresh();
}

void SettingPane::fill() {
    setShape(drawn_);
    filling_ = Filling::Searching;
    const int level = level_->currentIndex() - 1;
    const PuzzleRequest request{.ratings = level < 0 ? std::nullopt
                                                     : std::optional(ratingsOf(allLevels[level])),
                                .pattern = drawn_,
                                .symmetry = symmetry(),
                                .seed = QRandomGenerator::global()->generate64()};
    fillings_.run([request](const std::stop_token& stop) { return findPuzzle(request, 0, stop); },
                  [this](const std::optional<Grid>& clues) {
                      filling_ = clues ? Filling::Idle : Filling::Failed;
                      clues ? setClues(*clues, tr("Fill the Shape")) : refresh();
                  });
    refresh();
}

// Moves belong to other clues.
void SettingPane::setClues(const Grid& clues, const QString& description,
                           std::optional<Cell> cell) {
    Puzzle next = document_->puzzle();
    next.clearWork();
    next.clues = clues;
    document_->edit(next, description, cell);
}

void SettingPane::mark(BoardScene& scene) const {
    const CellSet drawn = isDrawing() ? shape() : CellSet();
    scene.isExplaining = isDrawing();
    for (const Cell cell : isOn() ? CellSet::all() : CellSet()) {
        CellAppearance& look = scene.cells[cell];
        const bool advises = advice_ && !isDrawing();
        look.notes = advises ? advice_->possible[cell] : DigitSet();
        look.circled = advises ? advice_->finishing[cell] : DigitSet();
        look.corners = {};
        if (drawn.contains(cell)) {
            look.framed = look.spotlit = true;
            look.remark = tr("Part of the shape.");
        } else if (advises && advice_->spare.contains(cell)) {
            look.ring = Ring::Undecided;
            look.remark = tr("This clue could go.");
        } else if (!look.circled.empty()) {
            look.remark =
                tr("With %1 here, there is one solution.").arg(Words::anyOf(look.circled));
        }
    }
}

QString SettingPane::status() const {
    if (isDrawing()) {
        const QString failure = level_->currentIndex() > 0
                                    ? tr("No puzzle of this shape and level turned up. Try another "
                                         "level, or change the shape.")
                                    : tr("No puzzle of this shape turned up, and it may have none. "
                                         "Add cells, or spread them out.");
        if (shape().size() < fewestClues) {
            return tr("Click or drag over the cells that are to have clues. You have %1, and need "
                      "at least 17.")
                .arg(shape().size());
        }
        if (!mayHavePuzzle(shape())) {
            return tr("Two empty rows or columns run through the same boxes, so this shape has no "
                      "puzzle. Add a cell to one of them.");
        }
        return std::array{tr("The shape has %1 cells.").arg(shape().size()),
                          tr("Looking for digits…"), failure}[static_cast<std::size_t>(filling_)];
    }
    if (!advice_) {
        return status_->text();
    }
    if (advice_->possible != CellMap<DigitSet>()) {
        return advice_->finishing != CellMap<DigitSet>()
                   ? tr("Click a small digit to make it a clue. A circled one leaves exactly one "
                        "solution.")
                   : tr("Click a small digit to make it a clue. Each leaves a solution, but none "
                        "yet leaves only one.");
    }
    if (!advice_->isUnique) {
        return {};
    }
    return advice_->spare.empty()
               ? tr("No clue can go, as long as the pattern keeps its symmetry.")
               : tr("Each ringed clue could go, though perhaps not all of them together.");
}

void SettingPane::refresh() {
    setVisible(isOn());
    const bool isFilled = !drawn_.empty() && shape() == patternOf(document_->puzzle().clues);
    retitle(*fill_, isFilled ? tr("Try another") : tr("Fill the shape"), {});
    setKind(*fillButton_, isFilled ? ButtonKind::Plain : ButtonKind::Primary);
    fill_->setEnabled(isDrawing() && mayHavePuzzle(shape()));
    toggleCell_->setEnabled(isDrawing());
    shapeControls_->setVisible(isDrawing());
    removeSpare_->setEnabled(advice_ && !advice_->spare.empty());
    removeButton_->setVisible(!isDrawing() && removeSpare_->isEnabled());
    board_->setNotesClickable(isOn() && !isDrawing());
    status_->setText(status());
    // The heading counts the clues.
    status_->setHidden(isDrawing() && isFilled && filling_ == Filling::Idle &&
                       mayHavePuzzle(shape()));
    status_->setTone(isDrawing() && filling_ == Filling::Failed ? Tone::Warning : Tone::Muted);
    emit changed();
}

} // namespace ninefold

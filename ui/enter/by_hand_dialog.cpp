#include "ui/enter/by_hand_dialog.h"

#include "ui/board/board_frame.h"
#include "ui/board/board_view.h"
#include "ui/board/conflict_marks.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTextBlock>

namespace ninefold {

ByHandDialog::ByHandDialog(QWidget* window, const QString& text, int line)
    : QDialog(window), text_(new QPlainTextEdit(text)), order_(new QComboBox),
      blank_(new QComboBox), board_(new BoardView(BoardView::Use::Watching)),
      count_(makeParagraph()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Read It by Hand"));
    text_->setAccessibleName(tr("The text"));
    text_->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    text_->setTabChangesFocus(true);
    text_->setTextCursor(QTextCursor(
        text_->document()->findBlockByNumber(std::clamp(line, 0, text_->blockCount() - 1))));
    order_->setObjectName("cellOrder");
    order_->addItems({tr("Cells, row by row"), tr("Cells, column by column"),
                      tr("Cells, box by box"), tr("Row, column and digit"),
                      tr("Row, column and digit, counted from 0")});
    blank_->setObjectName("blankSymbol");
    offerBlanks(text);
    board_->setFocusPolicy(Qt::NoFocus);
    count_->setObjectName("cellCount");
    count_->setFixedLines(2);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    use_ = buttons->addButton(tr("&Use This Puzzle"), QDialogButtonBox::AcceptRole);
    use_->setDefault(true);
    use_->setObjectName("usePuzzle");
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);

    auto* choices = new QFormLayout;
    choices->addRow(tr("The &numbers are"), order_);
    choices->addRow(tr("A &blank is"), blank_);
    auto* layout = new QGridLayout(this);
    layout->addWidget(
        makeParagraph(tr("Select the part that is the puzzle. You can also delete what "
                         "is in the way, such as row numbers; your file is not changed."),
                      Tone::Plain),
        0, 0, 1, 2);
    layout->addWidget(text_, 1, 0);
    layout->addWidget(new BoardFrame(board_), 1, 1);
    layout->addLayout(choices, 2, 0);
    layout->addWidget(count_, 2, 1);
    layout->addWidget(buttons, 3, 0, 1, 2);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 1);
    layout->setColumnStretch(1, 1);
    resize(window->size() * 0.85);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(text_, &QPlainTextEdit::selectionChanged, this, &ByHandDialog::refresh);
    connect(text_, &QPlainTextEdit::textChanged, this, &ByHandDialog::refresh);
    connect(order_, &QComboBox::currentIndexChanged, this, &ByHandDialog::refresh);
    connect(blank_, &QComboBox::currentIndexChanged, this, &ByHandDialog::refresh);
    refresh();
}

Grid ByHandDialog::clues() const {
    return board_->scene().digits();
}

// The first three are in the order of BlankRule::Kind. Then the text's own signs and words, the
// commonest first.
void ByHandDialog::offerBlanks(const QString& text) {
    static const QRegularExpression signs(R"(-1\b|\p{Latin}{1,8}|[^\s1-9])");
    constexpr qsizetype mostOffered = 30;
    blank_->addItems({tr("0 or a dot"), tr("A space"), tr("Nothing between commas or tabs")});
    QMap<QString, int> uses;
    for (const QRegularExpressionMatch& match : signs.globalMatch(text)) {
        const QString sign = match.captured();
        // In "xx3", the blank is one x.
        ++uses[sign.count(sign.front()) == sign.size() ? sign.left(1) : sign];
    }
    QStringList symbols = uses.keys();
    std::ranges::stable_sort(symbols, std::greater(),
                             [&](const QString& sign) { return uses[sign]; });
    blank_->addItems(symbols.mid(0, mostOffered));
}

BlankRule ByHandDialog::blankRule() const {
    return blank_->currentIndex() <= static_cast<int>(BlankRule::Kind::EmptyField)
               ? BlankRule{static_cast<BlankRule::Kind>(blank_->currentIndex())}
               : BlankRule{.symbol = blank_->currentText()};
}

void ByHandDialog::refresh() {
    const QTextCursor cursor = text_->textCursor();
    const auto order = static_cast<CellOrder>(order_->currentIndex());
    const SelectionReading reading = readSelection(
        cursor.hasSelection() ? cursor.selectedText().replace(QChar::ParagraphSeparator, u'\n')
                              : text_->toPlainText(),
        order, blankRule());
    const bool areTriples = order >= CellOrder::Triples;
    const bool isTooMuch = areTriples ? reading.badTriple > 0 : reading.count > cellCount;
    const bool isWhole = areTriples ? reading.count > 0 : reading.count == cellCount;
    QString words = tr("%1 of 81 cells.").arg(reading.count);
    if (areTriples) {
        words = isTooMuch ? tr("Group %1 is not the row, column and digit of an empty cell.")
                                .arg(reading.badTriple)
                          : tr("Groups of row, column and digit: %1.").arg(reading.count);
    } else if (isTooMuch) {
        words = tr("%1 cells, but a puzzle has 81. Select less.").arg(reading.count);
    }
    count_->setText(words);
    count_->setTone(isWhole && !isTooMuch ? Tone::Good : Tone::Warning);
    blank_->setEnabled(!areTriples);
    use_->setEnabled(!isTooMuch && !reading.clues.isEmpty());
    board_->setScene(sceneOf({reading.clues}));
}

} // namespace ninefold

#include "ui/play/advice_view.h"

#include "ui/widgets/widgets.h"

#include <QMouseEvent>
#include <QTextEdit>
#include <QVBoxLayout>

namespace ninefold {

AdviceView::AdviceView(const QString& name, qreal headingScale)
    : heading_(new TextLabel({}, Tone::Plain, headingScale, QFont::DemiBold)),
      body_(new QTextEdit) {
    heading_->setObjectName(name + "Heading");
    heading_->setWordWrap(true);
    body_->setObjectName(name + "Body");
    body_->setAccessibleName(tr("Explanation"));
    body_->setFrameShape(QFrame::NoFrame);
    body_->setFocusPolicy(Qt::TabFocus);
    body_->setReadOnly(true);
    // The caret that this brings is what shows the focus.
    body_->setTextInteractionFlags(Qt::TextSelectableByKeyboard);
    body_->setCursorWidth(3);
    body_->setContextMenuPolicy(Qt::NoContextMenu);
    body_->setMinimumHeight(fontMetrics().height() * 3);
    body_->document()->setDocumentMargin(0);
    body_->document()->setUndoRedoEnabled(false);
    body_->viewport()->setMouseTracking(true);
    body_->viewport()->installEventFilter(this);
    connect(body_, &QTextEdit::cursorPositionChanged, this,
            [this] { pointAt(body_->textCursor()); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(heading_);
    layout->addWidget(body_, 1);
}

void AdviceView::present(const Advice& advice) {
    heading_->setText(advice.heading);
    heading_->setTone(advice.tone);
    if (std::exchange(thoughts_, advice.thoughts()) == thoughts_) {
        return;
    }
    const QSignalBlocker quiet(body_);
    pointed_.reset();
    body_->setExtraSelections({});
    body_->clear();
    const qreal line = fontMetrics().height();
    QTextCursor end(body_->document());
    for (const Thought& thought : std::as_const(thoughts_)) {
        QTextBlockFormat format;
        format.setTopMargin(line * (thought.line && thought.depth > 0 ? 0.1 : 0.25));
        format.setBottomMargin(line * (thought.line ? 0.1 : 0.5));
        if (thought.line) {
            format.setLeftMargin(line * (1.2 + 0.8 * thought.depth));
            format.setTextIndent(line * -1.2);
        }
        end.atStart() ? end.setBlockFormat(format) : end.insertBlock(format);
        end.insertText(thought.numbered());
    }
    body_->moveCursor(QTextCursor::Start);
}

bool AdviceView::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseMove) {
        pointAt(body_->cursorForPosition(static_cast<QMouseEvent*>(event)->position().toPoint()));
    } else if (event->type() == QEvent::Leave) {
        pointAt({});
    }
    return false;
}

void AdviceView::pointAt(const QTextCursor& place) {
    const auto line = place.isNull() ? std::nullopt : thoughts_.value(place.blockNumber()).line;
    if (std::exchange(pointed_, line) == line) {
        return;
    }
    QTextEdit::ExtraSelection lit{place, {}};
    lit.cursor.movePosition(QTextCursor::StartOfBlock);
    lit.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    lit.format.setBackground(Theme(palette()).wash(Tone::Good));
    body_->setExtraSelections(line ? QList{lit} : QList<QTextEdit::ExtraSelection>());
    emit pointed();
}

} // namespace ninefold

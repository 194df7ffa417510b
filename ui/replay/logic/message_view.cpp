#include "ui/replay/logic/message_view.h"

#include "ui/replay/logic/technique_dialog.h"
#include "ui/theme/theme.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/widgets.h"

#include <QMouseEvent>
#include <QTextCursor>
#include <QTextEdit>
#include <QVBoxLayout>

namespace ninefold {

MessageView::MessageView(const QString& name, qreal headingScale)
    : heading_(new TextLabel({}, Tone::Plain, headingScale, QFont::DemiBold)),
      about_(buttonFor(
          makeAction(this, {"aboutTechnique", tr("What is this?")}, &MessageView::explainTechnique),
          Qt::ToolButtonTextOnly, ButtonKind::Flat)),
      body_(new QTextEdit) {
    about_->hide();
    heading_->installEventFilter(this);
    heading_->setObjectName(name + "Heading");
    heading_->setWordWrap(true);
    body_->setObjectName(name + "Body");
    body_->setAccessibleName(tr("Explanation"));
    body_->setFrameShape(QFrame::NoFrame);
    body_->setFocusPolicy(Qt::TabFocus);
    body_->setReadOnly(true);
    // This gives the text a caret, which shows that it has the focus.
    body_->setTextInteractionFlags(Qt::TextSelectableByKeyboard);
    body_->setCursorWidth(3);
    body_->setContextMenuPolicy(Qt::NoContextMenu);
    body_->setMinimumHeight(fontMetrics().height() * 2);
    body_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    body_->document()->setDocumentMargin(0);
    body_->document()->setUndoRedoEnabled(false);
    body_->viewport()->setMouseTracking(true);
    body_->viewport()->installEventFilter(this);
    connect(body_, &QTextEdit::cursorPositionChanged, this,
            [this] { pointAt(body_->textCursor()); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    auto* top = new QHBoxLayout;
    top->addWidget(heading_, 1);
    top->addWidget(about_, 0, Qt::AlignTop);
    layout->addLayout(top);
    layout->addWidget(body_, 1);
}

void MessageView::present(const Message& message) {
    heading_->setText(message.heading);
    heading_->setTone(message.tone);
    technique_ = message.technique;
    heading_->setCursor(technique_ ? Qt::PointingHandCursor : Qt::ArrowCursor);
    about_->setVisible(technique_ != nullptr);
    if (std::exchange(lines_, message.lines()) == lines_) {
        return;
    }
    const QSignalBlocker quiet(body_);
    pointed_.reset();
    body_->setExtraSelections({});
    body_->clear();
    const qreal line = fontMetrics().height();
    QTextCursor end(body_->document());
    for (const ExplanationLine& explained : std::as_const(lines_)) {
        QTextBlockFormat format;
        format.setTopMargin(line * (explained.line && explained.depth > 0 ? 0.1 : 0.25));
        format.setBottomMargin(line * (explained.line ? 0.1 : 0.5));
        if (explained.line) {
            format.setLeftMargin(line * (1.2 + 0.8 * explained.depth));
            format.setTextIndent(line * -1.2);
        }
        end.atStart() ? end.setBlockFormat(format) : end.insertBlock(format);
        end.insertText(explained.numbered());
    }
    body_->moveCursor(QTextCursor::Start);
}

void MessageView::explainTechnique() {
    if (technique_ != nullptr) {
        (new TechniqueDialog(window(), technique_))->open();
    }
}

bool MessageView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == heading_) {
        if (event->type() == QEvent::MouseButtonRelease) {
            explainTechnique();
        }
    } else if (event->type() == QEvent::MouseMove) {
        pointAt(body_->cursorForPosition(static_cast<QMouseEvent*>(event)->position().toPoint()));
    } else if (event->type() == QEvent::Leave) {
        pointAt({});
    }
    return false;
}

void MessageView::pointAt(const QTextCursor& place) {
    const auto line = place.isNull() ? std::nullopt : lines_.value(place.blockNumber()).line;
    if (std::exchange(pointed_, line) == line) {
        return;
    }
    QTextEdit::ExtraSelection lit{place, {}};
    lit.cursor.movePosition(QTextCursor::StartOfBlock);
    lit.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    lit.format.setBackground(Theme(palette()).tinted(Tone::Good));
    body_->setExtraSelections(line ? QList{lit} : QList<QTextEdit::ExtraSelection>());
    emit pointed();
}

} // namespace ninefold

#include "ui/replay/panes/code_view.h"

#include "ui/theme/rounded_box.h"
#include "ui/theme/theme.h"

#include <QFontDatabase>
#include <QGuiApplication>
#include <QPainter>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QResizeEvent>
#include <QScrollBar>
#include <QSyntaxHighlighter>
#include <QTextBlock>

namespace ninefold {
namespace {

class SyntaxColours : public QSyntaxHighlighter {
public:
    SyntaxColours(QPlainTextEdit* view, const Language& language)
        : QSyntaxHighlighter(view->document()), view_(view),
          tokens_(QString(R"((%1.*)|("(?:\\.|[^"\\])*+"|'(?:\\.|[^'\\])*+'|\b\d+\b)|\b(%2)\b)")
                      .arg(language.comment, QString(language.keywords).replace(u' ', u'|'))) {}

protected:
    void highlightBlock(const QString& text) override {
        const Theme theme(view_->palette());
        for (const QRegularExpressionMatch& token : tokens_.globalMatch(text)) {
            const Tone tone =
                std::array{Tone::Muted, Tone::Warning, Tone::Accent}[token.lastCapturedIndex() - 1];
            QTextCharFormat look;
            look.setForeground(theme.ink(tone));
            look.setFontItalic(tone == Tone::Muted);
            setFormat(static_cast<int>(token.capturedStart()),
                      static_cast<int>(token.capturedLength()), look);
        }
    }

private:
    const QPlainTextEdit* view_;
    /// A comment, a literal or a keyword.
    QRegularExpression tokens_;
};

} // namespace

CodeView::CodeView() : numbers_(new QWidget(this)) {
    setReadOnly(true);
    setLineWrapMode(NoWrap);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(60);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    viewport()->setBackgroundRole(QPalette::Window);
    document()->setDocumentMargin(6);
    numbers_->hide();
    numbers_->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, numbers_, [this] { numbers_->update(); });
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeView::placeNumbers);
}

void CodeView::setListing(const Listing& listing) {
    line_ = -1;
    setPlainText(listing.lines().join(u'\n'));
    setLanguage(listing.language());
    top_ = listing.solverLine();
    verticalScrollBar()->setValue(top_);
}

void CodeView::setLanguage(const Language* language) {
    if (std::exchange(language_, language) != language) {
        delete std::exchange(colours_, nullptr);
        colours_ = language ? new SyntaxColours(this, *language) : nullptr;
    }
}

void CodeView::setNumbered(bool isNumbered) {
    numbers_->setVisible(isNumbered);
    placeNumbers();
}

void CodeView::setMarks(const QMap<int, Tone>& marks) {
    marks_ = marks;
    viewport()->update();
    numbers_->update();
}

void CodeView::setCurrentLine(int line) {
    if (std::exchange(line_, line) != line) {
        setAccessibleDescription(currentLine());
        revealLine();
        viewport()->update();
    }
}

QString CodeView::currentLine() const {
    return document()->findBlockByNumber(line_).text().trimmed();
}

bool CodeView::event(QEvent* event) {
    if (event->type() == QEvent::ParentChange && parentWidget()) {
        parentWidget()->installEventFilter(this);
        followParent();
    } else if (event->type() == QEvent::PaletteChange && colours_) {
        colours_->rehighlight();
    } else if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        viewport()->update();
    }
    return QPlainTextEdit::event(event);
}

// A widget with a font of its own no longer hears of changes to its parent's.
bool CodeView::eventFilter(QObject* watched, QEvent* event) {
    if (watched == parentWidget() && event->type() == QEvent::FontChange) {
        followParent();
    } else if (watched == numbers_ && event->type() == QEvent::Paint) {
        paintNumbers();
    }
    return QPlainTextEdit::eventFilter(watched, event);
}

void CodeView::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    placeNumbers();
    if (top_ > 0) {
        verticalScrollBar()->setValue(top_);
    }
    revealLine();
}

void CodeView::paintEvent(QPaintEvent* event) {
    const Theme theme(palette());
    {
        QPainter painter(viewport());
        for (const int line : marks_.keys()) {
            painter.fillRect(rowOf(document()->findBlockByNumber(line)),
                             theme.tinted(marks_[line]));
        }
        const QRectF row = rowOf(document()->findBlockByNumber(line_));
        const Tone tone = marks_.value(line_, Tone::Accent);
        painter.fillRect(row, theme.tinted(tone));
        painter.fillRect(QRectF(0, row.top(), 4, row.height()), theme.ink(tone));
    }
    QPlainTextEdit::paintEvent(event);
    if (hasFocus()) {
        QPainter painter(viewport());
        drawFocusRing(painter, viewport()->rect(), theme.ink(Tone::Accent));
    }
}

void CodeView::followParent() {
    QFont mono = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    // Words in the window's own script come from its font.
    mono.setFamilies(QStringList{QFontInfo(mono).family()} +
                     QFont::substitutes(QGuiApplication::font().family()));
    mono.setPixelSize(QFontInfo(parentWidget()->font()).pixelSize());
    setFont(mono);
    setTabStopDistance(fontMetrics().horizontalAdvance("    "));
    placeNumbers();
}

QRectF CodeView::rowOf(const QTextBlock& block) const {
    if (!block.isValid()) {
        return {};
    }
    const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
    // A line with Korean or Chinese in it is taller than the font says.
    return {0, top, static_cast<qreal>(width()), block.layout()->lineAt(0).height() + 1};
}

void CodeView::placeNumbers() {
    const QString widest = QString::number(std::max(blockCount(), 10)) + "00";
    const int room = numbers_->isHidden() ? 0 : fontMetrics().horizontalAdvance(widest);
    // Setting them lays out the scroll bars again, which in a resize can recurse without end.
    if (viewportMargins().left() != room) {
        setViewportMargins(room, 0, 0, 0);
    }
    numbers_->setGeometry(0, 0, room, viewport()->height());
}

void CodeView::paintNumbers() {
    const Theme theme(palette());
    const int gap = fontMetrics().horizontalAdvance(u'0');
    QPainter painter(numbers_);
    painter.setFont(font());
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && rowOf(block).top() < height();
         block = block.next()) {
        const QRectF place(gap / 2.0, rowOf(block).top(), numbers_->width() - gap,
                           rowOf(block).height() - 1);
        const QColor ink = theme.ink(marks_.value(block.blockNumber(), Tone::Muted));
        if (marks_.contains(block.blockNumber())) {
            drawRoundedBox(painter, place.toRect(), Qt::transparent, ink, 4);
        }
        painter.setPen(ink);
        painter.drawText(place.adjusted(0, 0, -gap / 2.0, 0), Qt::AlignRight | Qt::AlignVCenter,
                         QString::number(block.blockNumber() + 1));
    }
}

// Scrolls as little as possible, and not at all while the whole solver fits.
void CodeView::revealLine() {
    if (line_ < 0) {
        return;
    }
    const qreal pitch =
        std::max(blockBoundingRect(document()->findBlockByNumber(line_)).height(), 1.0);
    QScrollBar& bar = *verticalScrollBar();
    const int rows = std::max(qFloor(viewport()->height() / pitch) - 1, 1);
    // A faulty line needs the lines around it.
    const int margin = marks_.contains(line_) ? (rows - 1) / 2 : std::min(rows / 4, 1);
    const int wanted = top_ > 0 && line_ >= top_ && line_ < top_ + rows ? top_ : bar.value();
    bar.setValue(std::clamp(wanted, line_ + margin - rows + 1, line_ - margin));
}

} // namespace ninefold

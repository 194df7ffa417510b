#include "ui/widgets/widgets.h"

#include "ui/theme/rounded_box.h"
#include "ui/theme/theme.h"
#include "ui/widgets/actions.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLayout>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>

namespace ninefold {
namespace {

/// In a narrow place it gives up its padding and its icon, but never its text.
class Button : public QToolButton {
public:
    QSize minimumSizeHint() const override {
        const int text =
            fontMetrics().size(Qt::TextShowMnemonic, this->text()).width() + spacing::control + 4;
        return toolButtonStyle() == Qt::ToolButtonIconOnly ? sizeHint()
                                                           : QSize(text, sizeHint().height());
    }
};

} // namespace

QFont scaledFont(QFont font, qreal scale, QFont::Weight weight) {
    if (font.pointSizeF() > 0) {
        font.setPointSizeF(font.pointSizeF() * scale);
    } else {
        font.setPixelSize(qRound(font.pixelSize() * scale));
    }
    font.setWeight(weight);
    return font;
}

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style, ButtonKind kind) {
    auto* button = new Button;
    button->setDefaultAction(action);
    button->setToolButtonStyle(action->icon().isNull() && style == Qt::ToolButtonTextBesideIcon
                                   ? Qt::ToolButtonTextOnly
                                   : style);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setKind(*button, kind);
    return button;
}

QToolButton* wideButtonFor(QAction* action, ButtonKind kind) {
    QToolButton* button = buttonFor(action, Qt::ToolButtonTextOnly, kind);
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    return button;
}

QToolButton* buttonFor(QMenu* menu) {
    auto* button = new Button;
    button->setText(plainTextOf(*menu->menuAction()));
    button->setIcon(iconOf(Icon::Expand));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setKind(*button, ButtonKind::Menu);
    // The button's own way to show a menu would run a nested event loop.
    QObject::connect(button, &QToolButton::clicked, menu, [button, menu] {
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

void setKind(QWidget& button, ButtonKind kind) {
    if (button.property(buttonKindProperty).toInt() != static_cast<int>(kind)) {
        button.setProperty(buttonKindProperty, static_cast<int>(kind));
        button.update();
    }
}

QWidget* rowOf(const QWidgetList& widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget* widget : widgets) {
        layout->addWidget(widget, 1);
    }
    return row;
}

QScrollArea* scrollAreaFor(QWidget* contents) {
    auto* area = new QScrollArea;
    area->setWidget(contents);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->viewport()->setAutoFillBackground(false);
    contents->setAutoFillBackground(false);
    return area;
}

QWidget* insetFor(QWidget* view) {
    auto* inset = new Card;
    inset->setTone(Tone::Muted);
    auto* padding = new QHBoxLayout(inset);
    padding->setContentsMargins(4, 6, 2, 6);
    padding->addWidget(view);
    return inset;
}

void clearLater(QLayout& layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

void Card::setTone(Tone tone) {
    tone_ = tone;
    update();
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    QPainter painter(this);
    if (tone_ == Tone::Plain) {
        drawRoundedBox(painter, rect(), theme.paper(), blend(theme.paper(), theme.thinLine(), 0.6),
                       cardRadius);
    } else if (tone_ == Tone::Muted) {
        drawRoundedBox(painter, rect(), palette().window().color(), palette().window().color());
    } else {
        drawRoundedBox(painter, rect(), theme.tinted(tone_, 0.7),
                       blend(theme.paper(), theme.ink(tone_), 0.45), cardRadius);
    }
}

TextLabel::TextLabel(const QString& text, Tone tone, qreal scale, QFont::Weight weight)
    : tone_(tone), scale_(scale), weight_(weight) {
    setTextFormat(Qt::PlainText);
    setText(text);
}

void TextLabel::setTone(Tone tone) {
    if (std::exchange(tone_, tone) != tone) {
        followParent();
    }
}

void TextLabel::setFixedLines(int lines) {
    fixedLines_ = lines;
    setWordWrap(lines > 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize TextLabel::sizeHint() const {
    return fixedLines_ > 0 ? QSize(1, heightForWidth(0)) : QLabel::sizeHint();
}

QSize TextLabel::minimumSizeHint() const {
    return fixedLines_ > 0 ? sizeHint() : QLabel::minimumSizeHint();
}

int TextLabel::heightForWidth(int width) const {
    return fixedLines_ > 0 ? fixedLines_ * (fontMetrics().lineSpacing() + 1)
                           : QLabel::heightForWidth(width);
}

bool TextLabel::event(QEvent* event) {
    if (event->type() == QEvent::ParentChange && parentWidget()) {
        parentWidget()->installEventFilter(this);
        followParent();
    }
    return QLabel::event(event);
}

// A widget with a size and colour of its own no longer hears of changes to its parent's.
bool TextLabel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange) {
        followParent();
    }
    return false;
}

void TextLabel::followParent() {
    if (!parentWidget()) {
        return;
    }
    setFont(scaledFont(parentWidget()->font(), scale_, weight_));
    QPalette colours;
    colours.setColor(foregroundRole(), Theme(parentWidget()->palette()).ink(tone_));
    setPalette(colours);
}

TextLabel* makeHeading(const QString& text) {
    auto* label = new TextLabel(text, Tone::Plain, 1.45, QFont::DemiBold);
    label->setWordWrap(true);
    return label;
}

TextLabel* makeCaption(const QString& text) {
    return new TextLabel(text, Tone::Muted, 0.9, QFont::DemiBold);
}

TextLabel* makeParagraph(const QString& text, Tone tone) {
    auto* label = new TextLabel(text, tone);
    label->setWordWrap(true);
    return label;
}

} // namespace ninefold

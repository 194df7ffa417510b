#pragma once

#include "ui/tasks/notice.h"
#include "ui/theme/controls.h"

#include <QAction>
#include <QLabel>
#include <QToolButton>
#include <QWidgetList>

class QMenu;
class QScrollArea;

namespace ninefold {

/// `font` at `scale` times its size.
QFont scaledFont(QFont font, qreal scale, QFont::Weight weight = QFont::Normal);

/// A button for an action. Tab reaches it, but a click leaves the focus on the board.
QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon,
                       ButtonKind kind = ButtonKind::Plain);
/// The same with text alone, and as wide as its layout allows.
QToolButton* wideButtonFor(QAction* action, ButtonKind kind = ButtonKind::Plain);
/// A flat button that opens the menu, and has its title.
QToolButton* buttonFor(QMenu* menu);
void setKind(QWidget& button, ButtonKind kind);

/// Widgets side by side, equally wide if there is room.
QWidget* rowOf(const QWidgetList& widgets);
/// Scrolls a panel's contents in a low window, and is otherwise not seen.
QScrollArea* scrollAreaFor(QWidget* contents);

/// Puts a view on a quiet card of its own.
QWidget* insetFor(QWidget* view);

/// Empties a layout of widgets, one of which may be the button whose click led here.
void clearLater(QLayout& layout);

/// A widget with a rounded background, for panels and notices.
class Card : public QWidget {
public:
    using QWidget::QWidget;

    /// Tints the paper; Muted is a quiet inset.
    void setTone(Tone tone);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Tone tone_ = Tone::Plain;
};

/// A label that never takes its text for markup, and follows its parent's font and palette.
class TextLabel : public QLabel {
public:
    explicit TextLabel(const QString& text = {}, Tone tone = Tone::Plain, qreal scale = 1,
                       QFont::Weight weight = QFont::Normal);

    void setTone(Tone tone);
    /// Reserves room for this many lines, so that text that changes often moves nothing else.
    void setFixedLines(int lines);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followParent();

    Tone tone_;
    qreal scale_;
    QFont::Weight weight_;
    int fixedLines_ = 0;
};

/// A panel's heading, which wraps.
TextLabel* makeHeading(const QString& text = {});
/// The small title of a group of controls.
TextLabel* makeCaption(const QString& text = {});
TextLabel* makeParagraph(const QString& text = {}, Tone tone = Tone::Muted);

} // namespace ninefold

#include "ui/theme/style.h"

#include "ui/theme/controls.h"
#include "ui/theme/icons.h"
#include "ui/theme/rounded_box.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QWidget>

namespace ninefold {
namespace {

bool isA(const QWidget* widget, const char* className) {
    return widget != nullptr && widget->inherits(className);
}

// Fusion's own is too faint to find.
void drawKeyboardFocus(const QStyleOptionFocusRect& focus, QPainter& painter) {
    if (focus.state.testFlag(QStyle::State_KeyboardFocusChange)) {
        const QPalette& palette = focus.palette;
        const bool isSelected = focus.backgroundColor == palette.highlight().color();
        drawFocusRing(
            painter, focus.rect,
            isSelected ? palette.highlightedText().color() : Theme(palette).ink(Tone::Accent), 2);
    }
}

/// A scroll bar has no arrows, so its groove is the whole of it.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part) {
    const bool isLevel = bar.orientation == Qt::Horizontal;
    const int length = isLevel ? bar.rect.width() : bar.rect.height();
    const qint64 whole = std::max<qint64>(qint64{bar.maximum} - bar.minimum + bar.pageStep, 1);
    const int handle =
        std::min(std::max(static_cast<int>(qint64{length} * bar.pageStep / whole), 28), length);
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                      length - handle, bar.upsideDown);
    const auto stretch = [&](int from, int to) {
        return isLevel ? QRect(from, 0, to - from, bar.rect.height())
                       : QRect(0, from, bar.rect.width(), to - from);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove:
        return stretch(0, length);
    case QStyle::SC_ScrollBarSubPage:
        return stretch(0, start);
    case QStyle::SC_ScrollBarSlider:
        return stretch(start, start + handle);
    case QStyle::SC_ScrollBarAddPage:
        return stretch(start + handle, length);
    default:
        return {};
    }
}

} // namespace

Style::Style() : QProxyStyle(QStringLiteral("fusion")) {}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const auto* focus = qstyleoption_cast<const QStyleOptionFocusRect*>(option);
    if (element == PE_PanelButtonCommand) {
        controls::drawButtonFace(*option, *painter, controls::kindOf(*option, widget));
    } else if (element == PE_PanelLineEdit && frame != nullptr) {
        // Inside a spin box it has no frame of its own.
        if (frame->lineWidth > 0) {
            controls::drawField(*option, *painter);
        }
    } else if (element == PE_IndicatorCheckBox) {
        controls::drawCheckBox(*option, *painter);
    } else if (element == PE_Frame) {
        const Theme theme(option->palette);
        drawRoundedBox(*painter, option->rect, theme.paper(), theme.thinLine());
    } else if (element == PE_IndicatorDockWidgetResizeHandle) {
        controls::drawGrip(*option, *painter);
    } else if (element != PE_FrameFocusRect && element != PE_PanelScrollAreaCorner) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    } else if (focus != nullptr && !isA(widget, "QPushButton")) {
        drawKeyboardFocus(*focus, *painter);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* progress = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    if (element == CE_PushButtonLabel && button != nullptr &&
        controls::isFilled(*button, controls::kindOf(*button, widget))) {
        QStyleOptionButton label = *button;
        label.palette.setBrush(QPalette::ButtonText, label.palette.highlightedText());
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_ProgressBar && progress != nullptr) {
        controls::drawProgressBar(*progress, *painter);
    } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
        controls::drawHeaderSection(*option, *painter);
    } else if (element == CE_Splitter) {
        controls::drawGrip(*option, *painter);
    } else if (element != CE_ToolBar) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
    if (element == CE_MenuBarEmptyArea || element == CE_MenuBarItem) {
        // Menu bar and tool bar read as one strip without Fusion's line between them.
        const QRect bar = option->rect;
        painter->fillRect(bar.left(), bar.bottom(), bar.width(), 1, option->palette.window());
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                               QPainter* painter, const QWidget* widget) const {
    const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    const auto* combo = qstyleoption_cast<const QStyleOptionComboBox*>(option);
    const auto* slider = qstyleoption_cast<const QStyleOptionSlider*>(option);
    const auto part = [&](SubControl which) {
        return subControlRect(control, option, which, widget);
    };
    if (button && !button->state.testFlag(State_AutoRaise) && button->arrowType == Qt::NoArrow) {
        controls::drawButtonFace(*button, *painter, controls::kindOf(*button, widget));
        controls::drawToolLabel(*button, *painter, controls::kindOf(*button, widget));
    } else if (combo && !combo->editable) {

        QStyleOptionComboBox closed = *combo;

        closed.state.setFlag(State_On, false);
        controls::drawButtonFace(closed, *painter, ButtonKind::Plain);
        iconOf(Icon::Expand).paint(painter, part(SC_ComboBoxArrow).translated(-4, 0));
    } else if (control == CC_SpinBox) {
        controls::drawField(*option, *painter);
        iconOf(Icon::Collapse).paint(painter, part(SC_SpinBoxUp).translated(-2, 2));
        iconOf(Icon::Expand).paint(painter, part(SC_SpinBoxDown).translated(-2, -2));
    } else if (control == CC_Slider) {
        controls::drawSlider(*option, *painter, part(SC_SliderHandle));
    } else if (control == CC_ScrollBar && slider) {
        controls::drawScrollHandle(*slider, *painter, part(SC_ScrollBarSlider));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

void Style::polish(QWidget* widget) {
    QProxyStyle::polish(widget);
    // A scroll bar draws only its handle, over whatever is behind it.
    if (isA(widget, "QScrollBar")) {
        widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const {
    QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    if (option == nullptr) {
        return size;
    }
    // By the height of a capital, since lines of Korean and Chinese fonts have much empty space.
    const int capital = option->fontMetrics.capHeight();
    const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const bool isTool = tool != nullptr && !tool->state.testFlag(State_AutoRaise);
    if (isTool || type == CT_PushButton || type == CT_ComboBox || type == CT_SpinBox ||
        type == CT_LineEdit) {
        const int height = std::max(size.height(), capital * 3 + 5);
        const bool isSquare = isTool && tool->toolButtonStyle == Qt::ToolButtonIconOnly;
        const int padding =
            controls::kindOf(*option, widget) == ButtonKind::Menu ? 0 : capital * 3 / 2;
        size = {isSquare ? height : size.width() + padding, height};
    } else if (type == CT_ItemViewItem && isA(widget, "QComboBoxListView")) {
        size += QSize(12, capital + 2);
    } else if (type == CT_MenuBarItem || type == CT_HeaderSection ||
               (item != nullptr && item->menuItemType != QStyleOptionMenuItem::Separator)) {
        size += QSize(4, 6);
    }
    return size;
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option,
                       const QWidget* widget) const {
    switch (metric) {
    case PM_ButtonIconSize:
        return std::max(16, widget ? QFontInfo(widget->font()).pixelSize() * 6 / 5 : 0);
    case PM_DefaultFrameWidth:
        // Room for a view's rounded corners.
        return isA(widget, "QAbstractScrollArea")
                   ? 3
                   : QProxyStyle::pixelMetric(metric, option, widget);
    case PM_MenuBarHMargin:
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return spacing::control;
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin:
        return spacing::card;
    case PM_MenuVMargin:
        return 4;
    case PM_ScrollBarExtent:
        return 12;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
        return 16;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                            SubControl part, const QWidget* widget) const {
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        bar && control == CC_ScrollBar) {
        return scrollBarPart(*bar, part);
    }
    const QRect area = QProxyStyle::subControlRect(control, option, part, widget);
    const bool isText = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                        (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return isText ? area.adjusted(6, 0, 0, 0) : area;
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option,
                            const QWidget* widget) const {
    const QRect area = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0
               ? area.adjusted(6, 0, -6, 0)
               : area;
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* result) const {
    switch (hint) {
    case SH_Widget_Animation_Duration:
        return isAnimated_ ? QProxyStyle::styleHint(hint, option, widget, result) : 0;
    case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
        return 0;
    default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

} // namespace ninefold

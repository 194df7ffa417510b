#include "ui/board/digit_pad.h"

#include "core/words/words.h"
#include "ui/board/cell_marks.h"
#include "ui/theme/rounded_box.h"
#include "ui/theme/theme.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QStyleOptionToolButton>
#include <QStylePainter>
#include <QToolButton>

namespace ninefold {

class DigitPad::Key : public QToolButton {
public:
    std::optional<int> left;
    /// None is left to place, yet some of them clash.
    bool clashes = false;
    bool isHighlighted = false;
    int colour = 0;
    bool isLow = false;

    QSize sizeHint() const override {
        const int em = QFontInfo(font()).pixelSize();
        return {em * 3 / 2, em * (isLow ? 10 : 15) / 4};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStyleOptionToolButton option;
        initStyleOption(&option);
        option.text.clear();

        QStylePainter painter(this);
        painter.drawComplexControl(QStyle::CC_ToolButton, option);
        if (colour > 0) {
            painter.setRenderHint(QPainter::Antialiasing);
            paintColour(painter, rect().marginsRemoved(QMargins() + (isHighlighted ? 5 : 3)),
                        colour, Theme(palette()).paper());
        }
        if (colour > 0 || !isEnabled()) {
            painter.drawItemText(rect(), Qt::AlignCenter, palette(), isEnabled(), text(),
                                 QPalette::ButtonText);
            return;
        }

        const auto write = [&](const QString& text, qreal scale, Tone tone, qreal top,
                               qreal bottom) {
            painter.setFont(scaledFont(font(), scale));
            painter.setPen(isHighlighted ? palette().highlightedText().color()
                                         : Theme(palette()).ink(tone));
            painter.drawText(QRectF(0, height() * top, width(), height() * (bottom - top)),
                             Qt::AlignCenter, text);
        };
        const Tone tone = left == 0 && !clashes ? Tone::Muted : Tone::Plain;
        if (isLow) {
            // With no room for words, the digit's own colour tells.
            write(text(), 1.15, clashes ? Tone::Error : tone, 0.04, 0.96);
            return;
        }
        write(text(), 1.55, tone, 0.04, left ? 0.66 : 0.96);
        if (clashes) {
            write(DigitPad::tr("clash"), 0.8, Tone::Error, 0.58, 0.96);
        } else if (left) {
            write(left == 0 ? DigitPad::tr("done") : DigitPad::tr("%n left", nullptr, *left), 0.8,
                  left == 0 ? Tone::Good : Tone::Muted, 0.58, 0.96);
        }
    }
};

DigitPad::DigitPad(const QList<QAction*>& commands) : grid_(new QGridLayout) {
    for (const Digit digit : allDigits) {
        auto* key = keys_[digit.value() - 1] = new Key;
        key->setText(Words::of(digit));
        key->setObjectName("pad" + Words::of(digit));
        // The keyboard has these keys already, so Tab need not stop at each.
        key->setFocusPolicy(Qt::NoFocus);
        key->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        key->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(key, &QToolButton::clicked, this, [this, digit] { emit pressed(digit); });
        connect(key, &QWidget::customContextMenuRequested, this,
                [this, digit] { emit rightClicked(digit); });
    }
    QWidgetList buttons;
    for (QAction* command : commands) {
        buttons << wideButtonFor(command);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(grid_);
    layout->addWidget(rowOf(buttons));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    arrange();
}

void DigitPad::setCompact(bool isCompact) {
    isCompactWanted_ = isCompact;
    arrange();
}

void DigitPad::showEvent(QShowEvent* /*event*/) {
    window()->installEventFilter(this);
    arrange();
}

bool DigitPad::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        arrange();
    }
    return false;
}

// By the window's own font, since the panel's grows with the window.
void DigitPad::arrange() {
    constexpr int lowestInLetters = 51;
    const bool isCompact =
        isCompactWanted_ ||
        window()->height() < QFontInfo(window()->font()).pixelSize() * lowestInLetters;
    if (std::exchange(isCompact_, isCompact) == isCompact) {
        return;
    }
    const int across = isCompact ? unitSize : boxSize;
    grid_->setSpacing(isCompact ? spacing::control / 4 : spacing::control);
    for (int i = 0; i < unitSize; ++i) {
        keys_[i]->isLow = isCompact;
        keys_[i]->updateGeometry();
        grid_->removeWidget(keys_[i]);
        grid_->addWidget(keys_[i], i / across, i % across);
    }
}

void DigitPad::showCounts(const Grid& grid) {
    const std::vector<Conflict> conflicts = findConflicts(grid);
    for (const Digit digit : allDigits) {
        const auto placed =
            std::ranges::count_if(allCells, [&](Cell cell) { return grid[cell] == digit; });
        Key* key = keys_[digit.value() - 1];
        key->left = std::max(unitSize - static_cast<int>(placed), 0);
        key->clashes = key->left == 0 && std::ranges::count(conflicts, digit, &Conflict::digit) > 0;
        key->setAccessibleName(
            (key->clashes ? tr("%1, some clash") : tr("%1, %n left", nullptr, *key->left))
                .arg(key->text()));
        key->setToolTip(
            key->clashes
                ? tr("Some of these clash. A right click highlights the digit.")
                : tr("%n left to place. A right click highlights the digit.", nullptr, *key->left));
    }
    update();
}

void DigitPad::showColours(bool shows) {
    for (const Digit digit : allDigits) {
        Key* key = keys_[digit.value() - 1];
        key->setEnabled(!shows || digit.value() <= colourCount);
        key->colour = shows && digit.value() <= colourCount ? digit.value() : 0;
        if (key->colour > 0) {
            key->setAccessibleName(nameOfColour(key->colour));
            key->setToolTip(nameOfColour(key->colour));
        }
    }
}

void DigitPad::setHighlighted(std::optional<Digit> highlighted) {
    for (const Digit digit : allDigits) {
        Key& key = *keys_[digit.value() - 1];
        key.isHighlighted = digit == highlighted;
        setKind(key, key.isHighlighted ? ButtonKind::Primary : ButtonKind::Plain);
    }
    update();
}

} // namespace ninefold

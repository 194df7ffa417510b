#include "ui/board/digit_pad.h"

#include "ui/common/widgets.h"
#include "ui/common/words.h"

#include <QHBoxLayout>

namespace ninefold {

DigitPad::DigitPad(QAction* erase) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    const auto add = [&](QToolButton* button, int stretch) {
        // The keyboard has these keys already, so Tab need not stop at each.
        button->setFocusPolicy(Qt::NoFocus);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        button->setMinimumHeight(40);
        layout->addWidget(button, stretch);
    };
    for (const Digit digit : allDigits) {
        auto* button = new QToolButton;
        button->setText(Words::of(digit));
        button->setObjectName("pad" + Words::of(digit));
        connect(button, &QToolButton::clicked, this, [this, digit] { emit pressed(digit); });
        button->setMinimumWidth(24);
        add(button, 1);
    }
    add(buttonFor(erase), 0);
}

} // namespace ninefold

#include "ui/code/verdict_card.h"

#include "ui/replay/panes/transport_bar.h"
#include "ui/theme/rounded_box.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace ninefold {

VerdictCard::VerdictCard(TransportBar* transport, QAction* toFault)
    : heading_(new TextLabel({}, Tone::Plain, 1.18, QFont::DemiBold)),
      body_(makeParagraph({}, Tone::Plain)), advice_(makeParagraph()), transport_(transport),
      toFault_(buttonFor(toFault)) {
    heading_->setObjectName("ruling");
    heading_->setWordWrap(true);
    body_->setObjectName("cause");
    advice_->setObjectName("advice");
    for (TextLabel* label : {body_, advice_}) {
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setFocusPolicy(Qt::NoFocus);
    }
    auto* words = new QWidget;
    auto* lines = new QVBoxLayout(words);
    lines->setContentsMargins({});
    lines->setSpacing(4);
    lines->addWidget(heading_);
    lines->addWidget(body_);
    lines->addWidget(advice_);
    lines->addWidget(toFault_);
    lines->addStretch();

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(spacing::card, 12, spacing::card - 6, 12);
    column->addWidget(scrollAreaFor(words), 1);
    column->addWidget(transport_);
}

void VerdictCard::present(const PanelText& text, const QString& advice, bool hasReplay) {
    heading_->setText(text.heading);
    heading_->setTone(text.tone);
    body_->setText(text.body);
    advice_->setText(advice);
    advice_->setHidden(advice.isEmpty());
    transport_->setVisible(hasReplay);
    toFault_->setVisible(toFault_->isEnabled());
}

void VerdictCard::setRunIsNext(bool isNext) {
    transport_->setRunKind(isNext ? ButtonKind::Primary : ButtonKind::Plain);
}

QSize VerdictCard::sizeHint() const {
    const int em = QFontInfo(font()).pixelSize();
    return {em * 20, em * 15};
}

} // namespace ninefold

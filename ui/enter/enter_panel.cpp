#include "ui/enter/enter_panel.h"

#include "core/words/words.h"
#include "ui/theme/rounded_box.h"
#include "ui/widgets/actions.h"

#include <QEvent>
#include <QScrollArea>
#include <QVBoxLayout>

namespace ninefold {

namespace {

QToolButton* shownWhileEnabled(QToolButton* button) {
    button->setHidden(true);
    QObject::connect(button->defaultAction(), &QAction::enabledChanged, button,
                     &QWidget::setVisible);
    return button;
}

} // namespace

EnterPanel::EnterPanel(const Parts& parts)
    : layout_(new QVBoxLayout(this)), heading_(makeHeading()), body_(makeParagraph()),
      rows_(new QVBoxLayout), count_(makeCaption()), picture_(parts.picture) {
    heading_->setObjectName("verdictHeading");
    body_->setObjectName("verdictBody");
    body_->setContentsMargins(0, 0, 0, spacing::control);
    count_->setObjectName("clueCount");
    auto* top = new QHBoxLayout;
    top->addWidget(heading_, 1);
    top->addWidget(count_);
    auto* steps = new QHBoxLayout;
    for (QAction* step : parts.nextSteps) {
        steps->addWidget(nextSteps_.emplace_back(shownWhileEnabled(wideButtonFor(step))), 1);
    }
    auto* offers = new QHBoxLayout;
    for (QAction* offer : parts.offers) {
        offers->addWidget(shownWhileEnabled(wideButtonFor(offer)));
    }

    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins({});
    // Above what comes and goes, so that its buttons stay under the mouse.
    column->addWidget(parts.setting);
    column->addWidget(body_);
    column->addLayout(steps);
    column->addWidget(parts.start);
    column->addLayout(rows_);
    column->addLayout(offers);
    column->addStretch();
    scroller_ = scrollAreaFor(list);

    layout_->addWidget(parts.picture, 3);
    layout_->addLayout(top);
    layout_->addWidget(scroller_, 1);
    layout_->addWidget(parts.pad);
}

void EnterPanel::present(const ClueReport& report, int clueCount) {
    count_->setText(clueCount > 0 ? Words::clues(clueCount) : QString());
    bool hasPrimary = false;
    for (QToolButton* button : std::as_const(nextSteps_)) {
        setKind(*button, button->isEnabled() && !std::exchange(hasPrimary, true)
                             ? ButtonKind::Primary
                             : ButtonKind::Plain);
    }
    // A picture gives up some of its room to a list.
    layout_->setStretchFactor(scroller_, report.findings.empty() ? 1 : 2);
    heading_->setText(report.heading);
    heading_->setTone(report.tone);
    body_->setText(report.body);
    body_->setHidden(report.body.isEmpty() && !picture_->isHidden());
    if (std::exchange(findings_, report.findings) == findings_) {
        return;
    }
    previews_.clear();
    clearLater(*rows_);
    for (const ClueReport::Finding& finding : findings_) {
        rows_->addWidget(makeRow(finding, !hasPrimary && &finding == findings_.data()));
    }
}

bool EnterPanel::eventFilter(QObject* watched, QEvent* event) {
    const bool isButton = qobject_cast<QToolButton*>(watched) != nullptr;
    if (event->type() == (isButton ? QEvent::FocusIn : QEvent::Enter) &&
        previews_.contains(watched)) {
        emit previewWanted(previews_[watched]);
    } else if (event->type() == (isButton ? QEvent::FocusOut : QEvent::Leave) &&
               previews_.contains(watched)) {
        emit previewWanted(std::nullopt);
    }
    return false;
}

QWidget* EnterPanel::makeRow(const ClueReport::Finding& finding, bool isPrimary) {
    auto* row = new Card;
    row->setTone(Tone::Muted);
    auto* text = new TextLabel(finding.text);
    text->setWordWrap(true);
    QAction* action =
        finding.repaired
            ? makeAction(row, {"applyRepair", tr("Apply")},
                         [this, finding] { emit repairChosen(*finding.repaired, finding.cell); })
            : makeAction(row, {"goToCell", tr("Go to %1").arg(Words::of(finding.cell))},
                         [this, cell = finding.cell] { emit cellChosen(cell); });
    QToolButton* button = buttonFor(action, Qt::ToolButtonTextOnly,
                                    isPrimary ? ButtonKind::Primary : ButtonKind::Plain);
    button->setAccessibleDescription(finding.text);
    if (finding.repaired) {
        for (QWidget* part : std::initializer_list<QWidget*>{row, button}) {
            previews_[part] = *finding.repaired;
            part->installEventFilter(this);
        }
    }
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(14, 7, 7, 7);
    layout->addWidget(text, 1);
    layout->addWidget(button);
    return row;
}

} // namespace ninefold

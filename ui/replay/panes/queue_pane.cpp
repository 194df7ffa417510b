#include "ui/replay/panes/queue_pane.h"

#include "ui/widgets/actions.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>

namespace ninefold {

QueuePane::QueuePane(QAction* skipIdleArcs)
    : taken_(makeParagraph({}, Tone::Accent)), count_(makeCaption()),
      waiting_(makeParagraph({}, Tone::Plain)) {
    setAccessibleName(tr("Queue of arcs"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    taken_->setObjectName("arcTaken");
    count_->setObjectName("arcCount");
    waiting_->setObjectName("arcsWaiting");
    waiting_->setAlignment(Qt::AlignTop);
    waiting_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* skips = new QCheckBox(tr("Skip arcs that change nothing"));
    skips->setFocusPolicy(Qt::TabFocus);
    skips->setChecked(skipIdleArcs->isChecked());
    connect(skips, &QCheckBox::clicked, skipIdleArcs, &QAction::trigger);
    connect(skipIdleArcs, &QAction::toggled, skips, &QCheckBox::setChecked);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 2);
    column->setSpacing(2);
    column->addWidget(taken_);
    column->addWidget(count_);
    column->addWidget(waiting_, 1);
    column->addWidget(skips);
}

void QueuePane::present(const Search& search, const LineEvent& lineEvent, CellNames names) {
    constexpr std::size_t mostListed = 60;
    const auto nameOf = [&](Arc arc) {
        // Joined, so that no line breaks inside it.
        const QString text = names.of(arc.cell) + "→" + names.of(arc.peer);
        return text.split(QString(), Qt::SkipEmptyParts).join(QChar(0x2060));
    };
    const bool isStarting =
        lineEvent.event == LineKind::Place || lineEvent.event == LineKind::Begin;
    const Propagation propagation = search.propagation();
    std::span<const Arc> queue;
    if (lineEvent.revision) {
        const Revision& revision = propagation.revisions()[*lineEvent.revision];
        taken_->setText(revision.removed
                            ? tr("Taken: %1, which removes %2.")
                                  .arg(nameOf(revision.arc), Words::of(*revision.removed))
                            : tr("Taken: %1, which changes nothing.").arg(nameOf(revision.arc)));
        queue = propagation.queueAfter(*lineEvent.revision);
    } else if (isStarting) {
        taken_->setText(tr("Next line takes these arcs one by one."));
        queue = propagation.queueAfter(-1);
    } else {
        taken_->setText(tr("AC-3 runs again after the next placement."));
    }
    QStringList arcs;
    for (const Arc arc : queue.first(std::min(queue.size(), mostListed))) {
        arcs << nameOf(arc);
    }
    count_->setText(tr("Waiting: %1").arg(Words::number(std::ssize(queue))));
    waiting_->setText(arcs.join("    ") + (queue.size() > mostListed ? "    …" : ""));
}

} // namespace ninefold

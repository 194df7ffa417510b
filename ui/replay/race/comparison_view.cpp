#include "ui/replay/race/comparison_view.h"

#include "core/words/words.h"
#include "ui/replay/engine/search_source.h"
#include "ui/replay/race/comparison_chart.h"
#include "ui/share/export_commands.h"
#include "ui/theme/rounded_box.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QHideEvent>
#include <QProgressBar>

namespace ninefold {

ComparisonView::ComparisonView(ExportCommands& exports, Notifier& notifier)
    : comparison_(notifier), figures_(new QWidget), table_(new QGridLayout),
      chart_(new ComparisonChart), cap_(new QComboBox), status_(new TextLabel({}, Tone::Muted)),
      progress_(new QProgressBar) {
    auto* card = new Card;
    card->setLayout(table_);
    table_->setContentsMargins(spacing::card, spacing::control, spacing::card, spacing::control);
    table_->setVerticalSpacing(3);
    setRow(0, {{},
               tr("Solved"),
               tr("Median\nplacements"),
               tr("Worst\nplacements"),
               tr("Median\nundos"),
               tr("Worst\nundos")});
    auto* figures = new QVBoxLayout(figures_);
    figures->setContentsMargins({});
    figures->addWidget(card);
    figures->addWidget(chart_, 1);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(figures_, 1);
    column->addLayout(makeControls(exports));
    connect(&comparison_, &Comparison::changed, this, &ComparisonView::refresh);
}

void ComparisonView::start(const PuzzleList& list, const std::vector<Strategy>& strategies) {
    list_ = list;
    strategies_ = strategies;
    restart();
}

QImage ComparisonView::picture() {
    return figures_->grab().toImage();
}

void ComparisonView::hideEvent(QHideEvent* event) {
    // Not when the window is only minimised.
    if (!event->spontaneous()) {
        comparison_.stop();
    }
}

QLayout* ComparisonView::makeControls(ExportCommands& exports) {
    for (int steps = 1000; steps <= 100'000'000; steps *= 10) {
        cap_->addItem(
            tr("At most %1 steps each", nullptr, Words::pluralOf(steps)).arg(Words::number(steps)),
            steps);
    }
    cap_->setCurrentIndex(cap_->findData(1'000'000));
    cap_->setObjectName("cap");
    cap_->setAccessibleName(tr("Cap on the steps of each search"));
    cap_->setFocusPolicy(Qt::TabFocus);
    connect(cap_, &QComboBox::activated, this, &ComparisonView::restart);
    status_->setObjectName("compared");
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    status_->setWordWrap(true);
    progress_->setTextVisible(false);
    progress_->setFixedHeight(6);
    progress_->setAccessibleName(tr("Progress"));
    cancel_ = buttonFor(
        makeAction(this, {"cancelComparison", tr("Cancel")}, [this] { comparison_.stop(); }));
    again_ =
        buttonFor(makeAction(this, {"compareAgain", tr("Run again")}, &ComparisonView::restart));
    save_ =
        buttonFor(makeAction(this, {"saveComparison", tr("Save as CSV…")},
                             [this, &exports] {
                                 exports.saveFile(tr("comparison.csv"), comparison_.csvWriter());
                             }),
                  Qt::ToolButtonTextOnly, ButtonKind::Primary);

    auto* row = new QHBoxLayout;
    row->addWidget(cap_);
    row->addWidget(status_, 2);
    row->addWidget(progress_, 1);
    for (QWidget* button : {cancel_, again_, save_}) {
        row->addWidget(button);
    }
    return row;
}

void ComparisonView::restart() {
    comparison_.start(list_, strategies_, cap_->currentData().toInt());
}

void ComparisonView::refresh() {
    const Comparison::Results& results = comparison_.results();
    const auto textOf = [&](const Statistic& figure) {
        const auto whole = static_cast<qint64>(figure.value);
        const QString number = figure.value == static_cast<double>(whole)
                                   ? Words::number(whole)
                                   : tr("%1.5").arg(Words::number(whole));
        return figure.isLowerBound ? tr("≥ %1").arg(number) : number;
    };
    QStringList names;
    for (const Strategy& strategy : strategies_) {
        names << SearchSource(strategy).title();
        QStringList row{names.last(), {}, {}, {}, {}, {}};
        if (results.searched > 0) {
            const TrialSummary& summary = results.summaries[names.size() - 1];
            row = {names.last(),
                   Words::number(summary.solved),
                   textOf(summary.placements.median),
                   textOf(summary.placements.worst),
                   textOf(summary.undos.median),
                   textOf(summary.undos.worst)};
        }
        setRow(static_cast<int>(names.size()), row);
    }
    chart_->present(names, results);

    const bool isRunning = comparison_.isRunning();
    const qint64 done = results.searched + results.skipped;
    status_->setText(status());
    progress_->setValue(static_cast<int>(done * 100 / std::max<qint64>(results.total, 1)));
    progress_->setVisible(isRunning);
    cancel_->setVisible(isRunning);
    again_->setVisible(!isRunning && done < results.total);
    save_->setVisible(!isRunning && results.searched > 0);
}

void ComparisonView::setRow(int row, const QStringList& texts) {
    for (int column = 0; column < texts.size(); ++column) {
        if (table_->itemAtPosition(row, column) == nullptr) {
            TextLabel* label = row == 0 ? makeCaption() : new TextLabel;
            label->setObjectName(QString("figure%1%2").arg(row).arg(column));
            label->setAlignment((column == 0 ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignBottom);
            table_->addWidget(label, row, column);
            table_->setColumnStretch(column, 1);
        }
        static_cast<QLabel*>(table_->itemAtPosition(row, column)->widget())->setText(texts[column]);
    }
}

QString ComparisonView::status() const {
    const Comparison::Results& results = comparison_.results();
    const bool hasStopped = std::ranges::any_of(
        results.summaries, [](const TrialSummary& summary) { return summary.stopped > 0; });
    return Words::paragraph(
        {tr("Searched: %1 of %2.")
             .arg(Words::number(results.searched), Words::number(results.total)),
         results.skipped > 0 ? tr("Damaged or clashing: %1.").arg(Words::number(results.skipped))
                             : QString(),
         hasStopped ? tr("≥ means that a search met the cap.") : QString()});
}

} // namespace ninefold

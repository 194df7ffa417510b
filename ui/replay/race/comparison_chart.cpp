#include "ui/replay/race/comparison_chart.h"

#include "core/words/words.h"
#include "ui/theme/rounded_box.h"
#include "ui/theme/theme.h"
#include "ui/widgets/widgets.h"

#include <cmath>

namespace ninefold {
namespace {

// Lines that lie on one another still show, since their dashes differ.
QPen penOf(const Theme& theme, std::size_t lane) {
    constexpr std::array tones{Tone::Plain, Tone::Warning, Tone::Good, Tone::Accent};
    constexpr std::array styles{Qt::DotLine, Qt::DashLine, Qt::DashDotLine, Qt::SolidLine};
    return {theme.ink(tones[lane % tones.size()]), 2.2, styles[lane % styles.size()]};
}

} // namespace

ComparisonChart::ComparisonChart() {
    setAccessibleName(tr("Puzzles solved against placements"));
}

void ComparisonChart::present(const QStringList& names, const Comparison::Results& results) {
    names_ = names;
    results_ = results;
    update();
}

QSize ComparisonChart::minimumSizeHint() const {
    return {400, fontMetrics().height() * 9};
}

void ComparisonChart::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    QPainter painter(this);
    drawRoundedBox(painter, rect(), theme.paper(), theme.thinLine());
    const int line = fontMetrics().height();
    const QRect plot = rect().adjusted(line * 5, line * 2, -line * 15, -line * 3);
    double most = 100;
    for (const TrialSummary& summary : results_.summaries) {
        most = std::max(most, summary.placements.worst.value);
    }
    // No puzzle worth a search takes fewer than ten placements.
    const int decades = static_cast<int>(std::ceil(std::log10(most))) - 1;
    const qint64 tallest = std::max<qint64>(results_.searched, 1);
    const auto pointOf = [&](double placements, qint64 solved) {
        return QPointF(plot.left() +
                           (std::log10(std::max(placements, 10.0)) - 1) / decades * plot.width(),
                       plot.bottom() - static_cast<double>(solved * plot.height()) /
                                           static_cast<double>(tallest));
    };

    painter.setFont(scaledFont(font(), 0.88));
    painter.setPen(theme.ink(Tone::Muted));
    painter.drawText(QRect(line, 0, width(), line * 3 / 2), Qt::AlignBottom, tr("Puzzles solved"));
    painter.drawText(QRect(plot.left(), plot.bottom() + line * 3 / 2, plot.width(), line),
                     Qt::AlignCenter, tr("Within so many placements (log scale)"));
    for (int decade = 1; decade <= decades + 1; ++decade) {
        const int x = qRound(pointOf(std::pow(10, decade), 0).x());
        painter.fillRect(x, plot.top(), 1, plot.height(), theme.thinLine());
        if (plot.width() / decades > line * 5 || decade % 2 == 1) {
            painter.drawText(QRect(x - line * 4, plot.bottom(), line * 8, line * 3 / 2),
                             Qt::AlignCenter, Words::number(std::llround(std::pow(10, decade))));
        }
    }
    for (const qint64 solved : {qint64{0}, tallest / 2, tallest}) {
        const int y = qRound(pointOf(0, solved).y());
        painter.fillRect(plot.left(), y, plot.width(), 1, theme.thinLine());
        painter.drawText(QRect(0, y - line, plot.left() - 6, line * 2),
                         Qt::AlignRight | Qt::AlignVCenter, Words::number(solved));
    }

    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t lane = 0; lane < results_.summaries.size(); ++lane) {
        const TrialSummary& summary = results_.summaries[lane];
        QPolygonF stairs;
        for (qint64 before = 0; const auto& [placements, solved] : summary.curve) {
            stairs << pointOf(placements, std::exchange(before, solved))
                   << pointOf(placements, solved);
        }
        // Beyond the cap, nothing is known of a strategy that met it.
        if (summary.stopped == 0) {
            stairs << QPointF(plot.right(), pointOf(0, summary.solved).y());
        }
        const QRect key(plot.right() + line * 2, plot.top() + static_cast<int>(lane) * line * 3 / 2,
                        line * 2, line);
        painter.setPen(penOf(theme, lane));
        painter.drawPolyline(stairs);
        painter.drawLine(key.left(), key.center().y(), key.right() - 6, key.center().y());
        painter.setPen(theme.ink(Tone::Plain));
        painter.drawText(key.translated(key.width(), 0), Qt::AlignVCenter | Qt::TextDontClip,
                         names_[static_cast<qsizetype>(lane)]);
    }
}

} // namespace ninefold

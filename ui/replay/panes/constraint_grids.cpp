#include "ui/replay/panes/constraint_grids.h"

#include "ui/theme/theme.h"
#include "ui/widgets/widgets.h"

#include <QHelpEvent>
#include <QToolTip>

namespace ninefold {
namespace {

Constraint constraintAt(int index) {
    if (index < cellCount) {
        return {Cell(index)};
    }
    return {{}, Digit(index % unitSize + 1), Unit((index - cellCount) / unitSize)};
}

} // namespace

ConstraintGrids::ConstraintGrids() {
    setAccessibleName(tr("Options of each constraint"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void ConstraintGrids::present(const Search& search, const Narration& narration) {
    narration_ = narration;
    const Position& position = search.position();
    const CellMap<DigitSet> domains = Propagation(position, {}, search.revisesArcs()).after();
    const Step& step = search.step();
    const bool hasChosen =
        search.depth() < search.fullDepth() && !search.call(search.depth()).isRefused;
    entries_.clear();
    for (int index = 0; index < gridCount * cellCount; ++index) {
        Entry& entry = entries_.emplace_back(Entry{constraintAt(index)});
        const auto& [cell, digit, unit] = entry.constraint;
        if (unit ? !position.digitsIn(*unit).contains(digit) : !position.grid()[cell]) {
            entry.options = entry.constraint.optionsIn(domains).size();
        }
        entry.hasChanged = step.hasCell() && entry.constraint.isMetBy({step.cell, step.digit});
        entry.isChosen =
            hasChosen && entry.constraint.isSameAs(search.call(search.depth()).constraint());
    }
    const auto chosen = std::ranges::find(entries_, true, &Entry::isChosen);
    setAccessibleDescription(chosen == entries_.end() ? QString() : describe(*chosen));
    update();
}

bool ConstraintGrids::event(QEvent* event) {
    for (int index = 0; event->type() == QEvent::ToolTip && index < std::ssize(entries_); ++index) {
        if (const auto* help = static_cast<QHelpEvent*>(event);
            areaOfEntry(index).contains(help->pos())) {
            QToolTip::showText(help->globalPos(), describe(entries_[index]), this,
                               areaOfEntry(index));
            return true;
        }
    }
    return QWidget::event(event);
}

void ConstraintGrids::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme(palette());
    const std::array titles{tr("Cell"), tr("Row, digit"), tr("Column, digit"), tr("Box, digit")};
    const int line = fontMetrics().height();
    QPainter painter(this);
    painter.setFont(scaledFont(font(), 0.8));
    for (int grid = 0; grid < gridCount; ++grid) {
        const QRect area = areaOfGrid(grid);
        painter.setPen(theme.ink(Tone::Muted));
        painter.drawText(QRect(area.left(), area.top() - line, area.width(), line),
                         Qt::AlignCenter | Qt::TextDontClip, titles[grid]);
        painter.fillRect(area, theme.paper());
        painter.setPen(theme.thinLine());
        for (int third = 0; third < boxSize * boxSize; ++third) {
            const int side = area.width() / boxSize;
            painter.drawRect(area.left() + third % boxSize * side,
                             area.top() + third / boxSize * side, side, side);
        }
    }
    QFont digits = font();
    digits.setPixelSize(std::max(areaOfEntry(0).height() * 4 / 5, 1));
    painter.setFont(digits);
    for (int index = 0; index < std::ssize(entries_); ++index) {
        paintEntry(painter, index);
    }
}

// Side by side, or two by two if that makes them larger.
QRect ConstraintGrids::areaOfGrid(int grid) const {
    const int line = fontMetrics().height();
    const auto sideWith = [&](int across) {
        return std::min(width() / across - 6, height() / (gridCount / across) - line - 3) /
               unitSize * unitSize;
    };
    const int across = sideWith(2) > sideWith(gridCount) ? 2 : gridCount;
    const int side = std::max(sideWith(across), unitSize);
    const int slot = width() / across;
    return {grid % across * slot + (slot - side) / 2, grid / across * (side + line + 3) + line,
            side, side};
}

QRect ConstraintGrids::areaOfEntry(int index) const {
    const QRect grid = areaOfGrid(index / cellCount);
    const Cell place(index % cellCount);
    const int side = grid.width() / unitSize;
    return {grid.topLeft() + QPoint(place.column(), place.row()) * side, QSize(side, side)};
}

QString ConstraintGrids::describe(const Entry& entry) const {
    const QString name = narration_.nameOf(entry.constraint);
    if (!entry.options) {
        return tr("%1: covered").arg(name);
    }
    return (entry.isChosen ? tr("%1, chosen. Options: %2") : tr("%1. Options: %2"))
        .arg(name)
        .arg(*entry.options);
}

// Just covered is a solid square, just uncovered a tinted count, and chosen a frame.
void ConstraintGrids::paintEntry(QPainter& painter, int index) const {
    const Theme theme(palette());
    const Entry& entry = entries_[index];
    const QRect area = areaOfEntry(index);
    const Tone tone = entry.options == 0 ? Tone::Error : Tone::Plain;
    if (entry.hasChanged) {
        painter.fillRect(area,
                         entry.options ? theme.tinted(Tone::Warning) : theme.ink(Tone::Accent));
    } else if (tone == Tone::Error) {
        painter.fillRect(area, theme.tinted(tone));
    }
    if (entry.options) {
        painter.setPen(theme.ink(tone));
        painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, QString::number(*entry.options));
    }
    if (entry.isChosen) {
        painter.setPen(QPen(theme.ink(tone == Tone::Error ? tone : Tone::Accent), 2));
        painter.drawRect(area);
    }
}

} // namespace ninefold

#include "ui/replay/tree/tree_layout.h"

namespace ninefold {

struct TreeLayout::Input {
    const TreeOutline* outline;
    const std::set<StepCount>* unfolded;
    Narration narration;
    QFontMetricsF metrics;
    std::vector<std::vector<int>> children;

    qreal gap() const { return metrics.height() * 0.6; }
    qreal nodeHeight() const { return metrics.height() * 1.4; }
    qreal pitch() const { return metrics.height() * 2.7; }
    /// The forced digit that alone follows a forced digit, or -1.
    int nextInRun(int node) const {
        const std::vector<int>& below = children[node];
        const bool goesOn =
            (*outline)[node].isForced && below.size() == 1 && (*outline)[below.front()].isForced;
        return goesOn ? below.front() : -1;
    }
    bool isFoldedRun(int node) const {
        const int parent = (*outline)[node].parent;
        return nextInRun(node) >= 0 && nextInRun(parent) != node &&
               !unfolded->contains((*outline)[node].placedAt);
    }
};

TreeLayout::TreeLayout(const TreeOutline& outline, const std::set<StepCount>& unfolded,
                       const Narration& narration, const QFontMetricsF& metrics) {
    Input input{&outline, &unfolded, narration, metrics,
                std::vector<std::vector<int>>(outline.size())};
    for (int node = 1; node < std::ssize(outline); ++node) {
        input.children[outline[node].parent].push_back(node);
    }
    place(input, 0, -1, 0);
    QRectF all;
    for (const TreeItem& item : items_) {
        all |= item.area;
    }
    shift(0, input.gap() - all.left());
    size_ = {all.width() + 2 * input.gap(), all.bottom() + input.gap()};
}

// With the node's centre at 0.
TreeLayout::Contour TreeLayout::place(const Input& input, int node, int parent, int row) {
    const TreeOutline& outline = *input.outline;
    qreal half = 0;
    if (input.isFoldedRun(node)) {
        const OutlineNode& first = outline[node];
        int count = 0;
        for (; input.nextInRun(node) >= 0; node = input.nextInRun(node)) {
            ++count;
        }
        const QString text = tr("+%1 forced").arg(count);
        half = items_[add(input, {TreeItem::Shape::ForcedRun, first, text}, row)].area.right();
    }
    const OutlineNode& own = outline[node];
    QString label = own.kind == OutlineNode::Kind::Rest
                        ? tr("and more")
                        : input.narration.labelOf(own.placed.cell, own.placed.digit);
    const int item =
        add(input, {.node = own, .text = node == 0 ? tr("start") : label, .parent = parent}, row);
    half = std::max(half, items_[item].area.right());

    Contour below;
    if (own.kind == OutlineNode::Kind::Folded && own.placements > 1) {
        const int triangle =
            add(input, {TreeItem::Shape::Triangle, own, Words::number(own.placements)}, row);
        below = {{items_[triangle].area.left(), items_[triangle].area.right()}};
    }
    qreal lastCentre = 0;
    for (const int child : input.children[node]) {
        const auto firstItem = static_cast<int>(items_.size());
        const Contour next = place(input, child, item, row + 1);
        for (std::size_t i = 0; i < std::min(below.size(), next.size()); ++i) {
            lastCentre = std::max(lastCentre, below[i].second + input.gap() - next[i].first);
        }
        shift(firstItem, lastCentre);
        for (std::size_t i = 0; i < next.size(); ++i) {
            if (i == below.size()) {
                below.emplace_back(next[i].first + lastCentre, 0);
            }
            below[i].second = next[i].second + lastCentre;
        }
    }
    shift(item + 1, -lastCentre / 2);
    Contour contour{{-half, half}};
    for (const auto& [left, right] : below) {
        contour.emplace_back(left - lastCentre / 2, right - lastCentre / 2);
    }
    return contour;
}

int TreeLayout::add(const Input& input, TreeItem item, int row) {
    const qreal line = input.metrics.height();
    const qreal text = input.metrics.horizontalAdvance(item.text);
    const qreal top = input.gap() + row * input.pitch();
    if (item.shape == TreeItem::Shape::Triangle) {
        const qreal width = text * 1.6 + line * 1.8;
        item.area = {-width / 2, top + input.nodeHeight(), width, line * 2.3};
    } else if (item.shape == TreeItem::Shape::ForcedRun) {
        item.area = {-text / 2 - 3, top - line * 1.1, text + 6, line};
    } else {
        item.area = {-(text + line) / 2, top, text + line, input.nodeHeight()};
    }
    items_.push_back(std::move(item));
    return static_cast<int>(items_.size()) - 1;
}

void TreeLayout::shift(int firstItem, qreal distance) {
    for (TreeItem& item : std::span(items_).subspan(firstItem)) {
        item.area.translate(distance, 0);
    }
}

} // namespace ninefold

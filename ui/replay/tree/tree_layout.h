#pragma once

#include "core/search/tree_outline.h"
#include "ui/replay/engine/narration.h"

#include <QFontMetricsF>
#include <QRectF>

namespace ninefold {

/// Something that is drawn in the search tree, and can be clicked.
struct TreeItem {
    enum class Shape : std::uint8_t {
        Node,
        /// All that was tried below a failure.
        Triangle,
        /// The label of an edge that stands for several forced digits.
        ForcedRun,
    };

    Shape shape = Shape::Node;
    /// For a triangle, the node above it; for a run, its first.
    OutlineNode node{};
    QString text{};
    /// The item that an edge leads from; -1 if none does.
    int parent = -1;
    QRectF area{};
};

/// Places an outline as textbooks draw a tree: each parent centred above its children, and each
/// subtree as near its neighbour as their edges allow.
class TreeLayout {
    Q_DECLARE_TR_FUNCTIONS(TreeLayout)

public:
    TreeLayout() = default;
    /// `unfolded` may name the first step of a run of forced digits, to show each of them.
    TreeLayout(const TreeOutline& outline, const std::set<StepCount>& unfolded,
               const Narration& narration, const QFontMetricsF& metrics);

    /// In the order of the search.
    const std::vector<TreeItem>& items() const { return items_; }
    /// From the origin, with a margin.
    QSizeF size() const { return size_; }

private:
    /// The left and right edge of a subtree, for each of its rows.
    using Contour = std::vector<std::pair<qreal, qreal>>;
    struct Input;

    Contour place(const Input& input, int node, int parent, int row);
    int add(const Input& input, TreeItem item, int row);
    void shift(int firstItem, qreal distance);

    std::vector<TreeItem> items_;
    QSizeF size_{1, 1};
};

} // namespace ninefold

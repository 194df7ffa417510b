#pragma once

#include "ui/replay/tree/tree_layout.h"
#include "ui/theme/theme.h"

class QPainter;

namespace ninefold {

/// Paints what of the tree lies in `area`, with the painter's font. A solved path is green.
void paintTree(QPainter& painter, const TreeLayout& layout, const QRectF& area, const Theme& theme,
               bool isSolved);

} // namespace ninefold

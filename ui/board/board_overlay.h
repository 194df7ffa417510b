#pragma once

class QPainter;

namespace ninefold {

class BoardView;

/// Paints what lies across cells: the grid, the links and the cursor.
void paintOverlay(QPainter& painter, const BoardView& view);

} // namespace ninefold

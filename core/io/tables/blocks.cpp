#include "core/io/tables/blocks.h"

#include "core/board/pattern.h"
#include "core/io/freeform/cells.h"
#include "core/io/limits.h"

#include <QRect>

#include <algorithm>
#include <set>

namespace ninefold {
namespace {

/// What a cell holds. The values from 1 to 9 are digits.
enum Content : std::uint8_t { Nothing = 0, BlankSign = 10, Styled = 11, Words = 12, Used = 13 };

Content contentOf(const std::string& text) {
    const std::string plain = plainForm(text);
    const std::string_view value = withoutFraction(plain);
    if (value.size() == 1 && !digitsIn(value).empty()) {
        return static_cast<Content>(value.front() - '0');
    }
    if (value.empty()) {
        return Styled;
    }
    return isBlankToken(value) && !hasAny(value, isLetter) ? BlankSign : Words;
}

constexpr bool isWritten(Content content) {
    return content != Nothing && content <= BlankSign;
}

/// What nine by nine cells hold.
struct Window {
    QPoint corner;
    int digits = 0;
    int blankSigns = 0;
    int styled = 0;
    int words = 0;
    int clashes = 0;

    QRect area() const { return {corner, QSize(unitSize, unitSize)}; }
    int score() const { return 4 * (digits + blankSigns) + styled - 8 * words - 12 * clashes; }
};

class BlockFinder {
public:
    explicit BlockFinder(const Table& table) {
        for (const auto& [place, text] : table.cells) {
            area_ |= isWritten(contentOf(text)) ? QRect(place.second, place.first, 1, 1) : QRect();
        }
        // A grid's edge may be empty, but not three lines deep. A page's table ends where it ends.
        const auto [lastRow, lastColumn] =
            table.cells.empty() ? Table::Place() : table.cells.rbegin()->first;
        const QRect bounds = table.line > 0
                                 ? QRect(0, 0, lastColumn + 1, lastRow + 1).united(area_)
                                 : QRect({}, area_.bottomRight() + QPoint(boxSize, boxSize));
        area_ = area_.adjusted(-boxSize, -boxSize, boxSize, boxSize) & bounds;
        const auto size = static_cast<std::size_t>(area_.width()) * area_.height();
        if (size > 4 * limits::tableCells) {
            refuse(Fault::TableTooLarge);
        }
        contents_.resize(size);
        for (const auto& [place, text] : table.cells) {
            const Content content = contentOf(text);
            set({place.second, place.first}, content);
            for (int i = 0; isWritten(content) && i < 4; ++i) {
                tiles_.emplace(place.first / unitSize - i / 2, place.second / unitSize - i % 2);
            }
        }
    }

    std::vector<Block> find() {
        std::vector<Window> windows;
        forEachCorner([&](QPoint corner) {
            dropLabels(corner, {1, 0});
            dropLabels(corner, {0, 1});
        });
        forEachCorner([&](QPoint corner) {
            if (const auto window = windowAt(corner)) {
                windows.push_back(*window);
            }
        });
        std::ranges::stable_sort(windows, std::greater(), &Window::score);
        std::vector<Block> blocks;
        for (const Window& window : windows) {
            // Another table of small numbers has many clashes, and no clear edge.
            if (windowAt(window.corner) && (window.clashes <= 4 || writtenAround(window) == 0)) {
                blocks.push_back(take(window));
            }
        }
        for (Block& block : blocks) {
            if (writtenAround({{block.corner.second, block.corner.first}}) > 1) {
                block.fault = {Fault::CrowdedBlock};
            }
        }
        std::ranges::sort(blocks, {}, &Block::corner);
        return blocks;
    }

private:
    std::size_t indexOf(QPoint place) const {
        return static_cast<std::size_t>(place.y() - area_.top()) * area_.width() + place.x() -
               area_.left();
    }
    Content at(QPoint place) const {
        return area_.contains(place) ? contents_[indexOf(place)] : Nothing;
    }
    void set(QPoint place, Content content) {
        if (area_.contains(place)) {
            contents_[indexOf(place)] = content;
        }
    }

    template <typename Visit>
    void forEachCorner(const Visit& visit) {
        for (const auto& [row, column] : tiles_) {
            for (const Cell cell : allCells) {
                const QPoint corner =
                    QPoint(column, row) * unitSize + QPoint(cell.column(), cell.row());
                if (area_.contains(Window{corner}.area())) {
                    visit(corner);
                }
            }
        }
    }

    int writtenIn(QPoint first, QPoint step, int length = unitSize) const {
        int count = 0;
        for (int i = 0; i < length; ++i) {
            count += isWritten(at(first + step * i)) ? 1 : 0;
        }
        return count;
    }

    int writtenAround(const Window& window) const {
        const QRect ring = window.area().adjusted(-1, -1, 1, 1);
        return writtenIn(ring.topLeft(), {1, 0}, unitSize + 1) +
               writtenIn(ring.topRight(), {0, 1}, unitSize + 1) +
               writtenIn(ring.bottomRight(), {-1, 0}, unitSize + 1) +
               writtenIn(ring.bottomLeft(), {0, -1}, unitSize + 1);
    }

    /// 1 to 9 in order, with exactly nine more lines beside them.
    void dropLabels(QPoint first, QPoint step) {
        for (int i = 0; i < unitSize; ++i) {
            if (at(first + step * i) != i + 1) {
                return;
            }
        }
        const QPoint inwards = step.transposed();
        const bool areLabels = writtenIn(first + inwards * unitSize, step) > 0 &&
                               writtenIn(first + inwards * (unitSize + 1), step) == 0;
        for (int i = 0; areLabels && i < unitSize; ++i) {
            set(first + step * i, Words);
        }
    }

    /// Nothing if it cannot be a grid, or shares a cell with one.
    std::optional<Window> windowAt(QPoint corner) const {
        Window window{corner};
        std::array<DigitSet, unitCount> seen{};
        for (const Cell cell : allCells) {
            const Content content = at(corner + QPoint(cell.column(), cell.row()));
            window.blankSigns += content == BlankSign ? 1 : 0;
            window.styled += content == Styled ? 1 : 0;
            window.words += content == Words ? 1 : 0;
            if (content == Used || window.words > unitSize) {
                return std::nullopt;
            }
            if (content != Nothing && content < BlankSign) {
                ++window.digits;
                for (const Unit unit : unitsOf(cell)) {
                    window.clashes += seen[unit.index()].contains(Digit(content)) ? 1 : 0;
                    seen[unit.index()].insert(Digit(content));
                }
            }
        }
        const bool isWholeTable = window.area() == area_ && window.words == 0;
        const bool isGrid = isWholeTable
                                ? window.digits > 0 && window.clashes <= window.digits / 2
                                : window.digits >= fewestClues - boxSize && window.score() > 0;
        return isGrid ? std::optional(window) : std::nullopt;
    }

    std::optional<ReadError> doubtAbout(const Window& window) const {
        QRect written;
        for (const Cell cell : allCells) {
            const QPoint place = window.corner + QPoint(cell.column(), cell.row());
            written |= isWritten(at(place)) ? QRect(place, place) : QRect();
        }
        // Where blanks are written out, an empty edge is a missing one.
        if (window.blankSigns >= unitSize && written != window.area()) {
            return written.height() < unitSize
                       ? ReadError{Fault::RowCount, 0, written.height()}
                       : ReadError{Fault::RowLength, 0, written.width(), {}, 1};
        }
        bool isUnclear = window.area() != area_ && std::max(written.width(), written.height()) <= 6;
        for (int y = written.bottom() - unitSize + 1; y <= written.top(); ++y) {
            for (int x = written.right() - unitSize + 1; x <= written.left(); ++x) {
                const auto rival = QPoint(x, y) == window.corner ? std::nullopt : windowAt({x, y});
                isUnclear = isUnclear || (rival && area_.contains(rival->area()) &&
                                          rival->score() >= window.score());
            }
        }
        return isUnclear ? std::optional(ReadError{Fault::EmptyEdge}) : std::nullopt;
    }

    Block take(const Window& window) {
        Block block{.corner = {window.corner.y(), window.corner.x()}, .fault = doubtAbout(window)};
        for (const Cell cell : allCells) {
            const QPoint place = window.corner + QPoint(cell.column(), cell.row());
            if (const Content content = at(place); content != Nothing && content < BlankSign) {
                block.digits.set(cell, Digit(content));
            } else if (content == Words && !block.oddCell) {
                block.oddCell = cell;
            }
            set(place, Used);
        }
        return block;
    }

    QRect area_;
    std::vector<Content> contents_;
    /// The squares of nine by nine in which a block may start. Most of a wide sheet is empty.
    std::set<Table::Place> tiles_;
};

} // namespace

std::vector<Block> findBlocks(const Table& table) {
    return BlockFinder(table).find();
}

} // namespace ninefold

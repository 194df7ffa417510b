#include "core/board/grid.h"

#include <algorithm>
#include <cstring>

namespace ninefold {

std::optional<Grid> Grid::fromLine(std::string_view line) {
    // Built in place and with no branch, so that the compiler can use vectors: collections hold
    // millions of lines.
    const auto read = [line] {
        std::optional<Grid> grid(std::in_place);
        std::uint8_t* __restrict values = grid->values_.data();
        std::uint8_t greatest = 0;
        for (int i = 0; i < cellCount; ++i) {
            const auto keep = static_cast<std::uint8_t>(-static_cast<int>(line[i] != '.'));
            values[i] = static_cast<std::uint8_t>((line[i] - '0') & keep);
            greatest = std::max(greatest, values[i]);
        }
        if (greatest > unitSize) {
            grid.reset();
        }
        return grid;
    };
    return line.size() == cellCount ? read() : std::nullopt;
}

std::string Grid::toLine(char blank) const {
    std::string line(cellCount, blank);
    std::ranges::transform(values_, line.begin(), [blank](std::uint8_t value) {
        return value == 0 ? blank : static_cast<char>('0' + value);
    });
    return line;
}

bool Grid::isFull() const {
    return std::memchr(values_.data(), 0, values_.size()) == nullptr;
}

int Grid::filledCount() const {
    return cellCount - static_cast<int>(std::ranges::count(values_, 0));
}

bool Grid::isPartOf(const Grid& other) const {
    return std::ranges::equal(values_, other.values_,
                              [](int own, int theirs) { return own == 0 || own == theirs; });
}

} // namespace ninefold

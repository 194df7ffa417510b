#include "core/board/geometry.h"

namespace ninefold {

std::string Cell::name() const {
    return {'r', static_cast<char>('1' + row()), 'c', static_cast<char>('1' + column())};
}

std::optional<Unit> sharedUnit(Cell first, Cell second) {
    for (const Unit unit : unitsOf(first)) {
        if (unit.contains(second)) {
            return unit;
        }
    }
    return std::nullopt;
}

} // namespace ninefold

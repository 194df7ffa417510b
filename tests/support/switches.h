#pragma once

#include "core/search/strategy.h"
#include "tests/support/reference.h"

namespace ninefold::test {

inline reference::Switches switchesOf(const Strategy& strategy) {
    return {std::string(strategy.cells->name), std::string(strategy.digits->name),
            std::string(strategy.inference->name), strategy.rejects};
}

} // namespace ninefold::test

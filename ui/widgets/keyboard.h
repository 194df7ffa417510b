#pragma once

#include <optional>

class QKeyEvent;

namespace ninefold {

/// The digit, from 0, that a key of the top row has on every layout, whatever it typed.
std::optional<int> digitRowKey(const QKeyEvent& event);

} // namespace ninefold

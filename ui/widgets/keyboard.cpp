#include "ui/widgets/keyboard.h"

#include <QKeyEvent>

namespace ninefold {
namespace {

/// A key's place as the PC keyboard numbers it, or 0.
int placeOf(const QKeyEvent& event) {
#if defined(Q_OS_WIN)
    return static_cast<int>(event.nativeScanCode());
#elif defined(Q_OS_MACOS)
    return 0;
#else
    // X11 and Wayland count from 8.
    return std::max(static_cast<int>(event.nativeScanCode()) - 8, 0);
#endif
}

} // namespace

std::optional<int> digitRowKey(const QKeyEvent& event) {
    const int number = placeOf(event) - 1;
    return number >= 1 && number <= 10 ? std::optional(number % 10) : std::nullopt;
}

} // namespace ninefold

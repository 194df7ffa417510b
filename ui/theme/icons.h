#pragma once

#include <QIcon>

namespace ninefold {

enum class Icon : std::uint8_t {

    Open,
    Save,
    Undo,
    Redo,
    Enter,
    Play,
    Watch,

    First,
    Back,
    Run,
    Pause,
    Forward,
    Last,
    Close,
    Share,
    List,
    Code,
    Expand,
    Collapse,

    Solved,
    Blank,
};

/// A line drawing that is crisp at any size and follows the application's palette.
QIcon iconOf(Icon icon);

QIcon applicationIcon();

} // namespace ninefold

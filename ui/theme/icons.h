#pragma once

#include <QIcon>

namespace ninefold {

enum class Icon : std::uint8_t {
    New,
    Open,
    Save,
    Copy,
    Undo,
    Redo,
    Enter,
    Play,
    Watch,
    Solve,
    Erase,
    First,
    Back,
    Run,
    Pause,
    Forward,
    Last,
    Close,
    Expand,
    Entry,
    Note,
    Corner,
    Colour,
    Solved,
    Blank,
};

/// A line drawing that is crisp at any size and follows the application's palette.
QIcon iconOf(Icon icon);

QIcon applicationIcon();

} // namespace ninefold

#pragma once

#include "ui/main_window.h"

namespace ninefold {

/// Owns the window, and puts a new one in its place when the language changes. The new one returns
/// to the puzzle as it would the next day.
class WindowHost : public QObject {
public:
    /// `start` brings the first puzzle.
    explicit WindowHost(const std::function<void(MainWindow&)>& start) { open(start); }

    MainWindow& window() { return *window_; }

private:
    void open(const std::function<void(MainWindow&)>& start);
    void reopen();

    std::unique_ptr<MainWindow> window_;
};

} // namespace ninefold

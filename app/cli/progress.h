#pragma once

#include <QDeadlineTimer>

#include <optional>

namespace ninefold::cli {

/// A line on standard error that counts puzzles, if that is a terminal and the run is long.
class Progress {
public:
    Progress();
    ~Progress() { erase(); }
    Q_DISABLE_COPY_MOVE(Progress)

    bool isDue() const { return due_.hasExpired(); }
    void show(qint64 puzzles, std::optional<int> percent);
    /// Makes way for other text.
    void erase();

private:
    QDeadlineTimer due_{QDeadlineTimer::Forever};
    int width_ = 0;
};

bool isTerminal(std::FILE* stream);

} // namespace ninefold::cli

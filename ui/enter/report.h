#pragma once

#include "core/board/puzzle.h"
#include "core/solver/answer.h"
#include "ui/common/theme.h"

#include <QCoreApplication>

#include <vector>

namespace ninefold {

/// The state of a puzzle in words: what the side panel and the status line say.
struct Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    /// A cell worth a look.
    struct Finding {
        Cell cell;
        QString text;

        bool operator==(const Finding&) const = default;
    };

    static Report on(const Puzzle& puzzle, std::optional<Verdict> verdict);

    Tone tone = Tone::Plain;
    QString heading{};
    QString body{};
    /// For the status line.
    QString summary{};
    std::vector<Finding> findings{};
};

} // namespace ninefold

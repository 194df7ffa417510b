#pragma once

#include "core/program/run/cannot_run.h"

#include <QMap>
#include <QStringList>

#include <chrono>
#include <functional>
#include <stop_token>

namespace ninefold {

/// A program and its arguments, which no shell ever sees.
struct CommandLine {
    QString program;
    QStringList arguments{};
    /// Added to our own.
    QMap<QString, QString> environment{};
};

/// How a run ended, and what it printed.
struct ProcessResult {
    enum class Kind : std::uint8_t {
        Exited,
        Crashed,
        OutOfTime,
        OutOfMemory,
        TooMuchOutput,
        Stopped
    };

    Kind kind = Kind::Exited;
    /// The exit status, or the signal of a crash.
    int code = 0;
    QByteArray output{};
    /// The start of standard error, and its end.
    QByteArray stderrStart{};
    QByteArray stderrEnd{};
    /// What it left in output.txt, in its working folder.
    QByteArray outputFile{};
    std::chrono::microseconds processorTime{};

    bool isClean() const { return kind == Kind::Exited && code == 0; }
};

/// What one run may use.
struct Limits {
    /// Of the processor. A program that only waits is stopped after twice as long and two seconds.
    std::chrono::milliseconds time{};
    /// Resident, in bytes.
    qint64 memory = std::numeric_limits<qint64>::max();
};

/// The input and limits for one run of a program.
struct RunOptions {
    /// Given on standard input, and perhaps as input.txt in a scratch working folder.
    QByteArray input{};
    bool hasInputFile = true;
    Limits limits{};
    std::stop_token stop{};
    /// Receives standard error as it arrives, and is also called regularly when there is none. It
    /// returns false to stop the program.
    std::function<bool(QByteArrayView)> listener{};
};

inline constexpr qint64 outputLimit = 1 << 16;

/// Runs a program to its end, on this thread, and leaves none of its children running. Throws
/// CannotRun if it does not start.
ProcessResult runProcess(const CommandLine& command, const RunOptions& options);

} // namespace ninefold

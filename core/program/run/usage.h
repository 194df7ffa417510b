#pragma once

#include <QtGlobal>

#include <chrono>

namespace ninefold {

/// What a process and its descendants have used so far.
struct Usage {
    /// Of the processor, in all threads.
    std::chrono::microseconds time{};
    /// The resident peak, in bytes.
    qint64 memory = 0;
};

#ifdef Q_OS_WIN
Usage usageOf(void* job);
#else
/// Of a running process, to a hundredth of a second. It is nothing where there is no /proc.
Usage usageOf(qint64 process);
/// The exact time of all our children that have ended. Programs are run one at a time, so the
/// difference belongs to the last.
std::chrono::microseconds timeOfEndedChildren();
#endif

} // namespace ninefold

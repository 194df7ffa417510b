#pragma once

#include "core/io/read_error.h"
#include "ui/tasks/notice.h"

namespace ninefold {

/// A file that is gone is also taken off the recent files.
Notice failureToOpen(const QString& path, const ReadError& error);
Notice failureToPaste(const ReadError& error);
QString titleForReading(bool isPasted, const QString& path);
Notice noticeOfCancelling(bool hasPuzzles);

} // namespace ninefold

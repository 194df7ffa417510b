#include "ui/session/reading_notices.h"

#include "ui/session/session.h"
#include "ui/storage/recent_files.h"

#include <QDir>
#include <QFileInfo>

namespace ninefold {

Notice failureToOpen(const QString& path, const ReadError& error) {
    const QString shown = QDir::toNativeSeparators(path);
    if (!QFileInfo::exists(path) && recent_files::forget(path)) {
        return {
            Tone::Error,
            Session::tr("%1 has been moved or deleted, so it is no longer among the recent files.")
                .arg(shown)};
    }
    return {Tone::Error, error.line > 0
                             ? Session::tr("Could not open %1, line %2: %3.")
                                   .arg(shown, QString::number(error.line), describe(error))
                             : Session::tr("Could not open %1: %2.").arg(shown, describe(error))};
}

Notice failureToPaste(const ReadError& error) {
    return {Tone::Warning, error.line > 0
                               ? Session::tr("Nothing was pasted. Line %1: %2.")
                                     .arg(QString::number(error.line), describe(error))
                               : Session::tr("Nothing was pasted: %1.").arg(describe(error))};
}

QString titleForReading(bool isPasted, const QString& path) {
    return isPasted ? Session::tr("Reading what was pasted…")
                    : Session::tr("Reading %1…").arg(QFileInfo(path).fileName());
}

Notice noticeOfCancelling(bool hasPuzzles) {
    return {Tone::Warning,
            hasPuzzles
                ? Session::tr("Reading was cancelled. These are the puzzles found until then.")
                : Session::tr("Reading was cancelled.")};
}

} // namespace ninefold

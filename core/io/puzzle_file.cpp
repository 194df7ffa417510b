#include "core/io/puzzle_file.h"

#include "core/io/puzzle_reader.h"

#include <QBuffer>
#include <QFileInfo>
#include <QSaveFile>

namespace ninefold {
namespace {

LoadResult loadFirst(QIODevice& device) {
    if (!device.open(QIODevice::ReadOnly)) {
        return ReadError{Fault::System, 0, 0, device.errorString()};
    }
    PuzzleReader reader(device);
    const Record first = *reader.next();
    const auto* found = std::get_if<FoundPuzzle>(&first);
    if (!found) {
        return errorOf(first);
    }
    const bool othersFollow = reader.next().has_value();
    const bool isAlone = !othersFollow && !reader.skippedText();
    return LoadedPuzzle{found->puzzle, isAlone ? found->format : std::nullopt, othersFollow};
}

} // namespace

LoadResult loadFile(const QString& path) {
    // Opening a named pipe could wait for ever.
    if (const QFileInfo info(path); info.exists() && !info.isFile()) {
        return ReadError{Fault::NotAFile};
    }
    QFile file(path);
    return loadFirst(file);
}

LoadResult loadText(const QString& text) {
    QBuffer buffer;
    buffer.setData(text.toUtf8());
    return loadFirst(buffer);
}

std::optional<WriteError> saveAtomically(const QString& path, const std::string& text) {
    QSaveFile file(path);

    // Qt 6.4's commit() does not notice a failure to flush, so the flush comes first.
    if (file.open(QIODevice::WriteOnly) &&
        file.write(text.data(), std::ssize(text)) == std::ssize(text) && file.flush() &&
        file.commit()) {
        return std::nullopt;
    }
    return WriteError{file.errorString()};
}

} // namespace ninefold

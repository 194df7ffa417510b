#include "ui/session/puzzle_list.h"

#include "core/io/line_file.h"
#include "core/io/puzzle_writer.h"
#include "ui/session/jobs.h"

namespace ninefold {

PuzzleList PuzzleList::whole(Progress& progress) const {
    if (!awaitWhole) {
        return *this;
    }
    const QString title = progress.stage().text;
    progress.begin(QCoreApplication::translate(
        "PuzzleList", "Waiting until all of the collection is read and rated…"));
    PuzzleList all = awaitWhole(progress);
    progress.begin(title);
    return all;
}

bool PuzzleList::write(Format format, QIODevice& file, Progress& progress) const {
    PuzzleWriter writer(format);
    const auto textOf = [&](const Item& item) {
        return format == Format::Line && item.surroundings
                   ? commentedLine(item.puzzle, *item.surroundings)
                   : writer.next(item.puzzle);
    };
    for (qint64 i = 0; i < size; ++i) {
        progress.advance(i, size);
        const auto item = at(i);
        if (progress.isCancelled() || (item && !writeAll(file, textOf(*item)))) {
            return false;
        }
    }
    return writeAll(file, writer.end());
}

} // namespace ninefold

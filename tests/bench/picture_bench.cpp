// Usage: bench-picture [FOLDER]
// Times ninefold-cli on a 12-megapixel photo. Then reads the folder's pictures, if it is given one
// with a LABELS.tsv: on each line a file's name, its 81 cells, and if some of those are entries,
// the clues alone, with tabs between.

#include "core/io/puzzle_file.h"
#include "tests/bench/measure.h"
#include "tests/support/handwriting.h"

#include <QGuiApplication>
#include <QProcess>
#include <QTemporaryFile>

#include <map>
#include <sys/resource.h>

using namespace ninefold;
using namespace ninefold::bench;

namespace {

bool timeLargePhoto() {
    // With grain, or it would decode faster than any real one.
    QImage photo = test::photographed(test::drawn({test::puzzleA()}), 100, 3000);
    test::Random random(1);
    for (uchar& level : std::span(photo.bits(), photo.sizeInBytes())) {
        level = static_cast<uchar>(std::clamp(level + random.below(25) - 12, 0, 255));
    }
    QTemporaryFile file;
    if (!file.open() || !photo.save(&file, "JPEG", 92) || !file.flush()) {
        return false;
    }
    photo = {};
    std::vector<double> times;
    for (int run = 0; run < 7; ++run) {
        QProcess process;
        times.push_back(millisecondsOf([&] {
            process.start(QCoreApplication::applicationDirPath() + "/../bin/ninefold-cli",
                          {"convert", "--to", "line", file.fileName()});
            process.waitForFinished();
        }));
        if (process.readAll().trimmed().toStdString() != test::puzzleA().toLine()) {
            return false;
        }
    }
    rusage children{};
    getrusage(RUSAGE_CHILDREN, &children);
    report("12 megapixels, whole process, median of 7", percentile(times, 0.5), "ms");
    report("    its peak of memory, at most", static_cast<double>(children.ru_maxrss) / 1024,
           "MiB");
    return true;
}

std::string fateOf(const test::PlantedMistake& mistake) {
    const LoadResult result = load(PuzzleSource::image(mistake.picture));
    const auto* loaded = std::get_if<LoadedPuzzle>(&result);
    if (loaded == nullptr) {
        return "with a planted mistake: not read";
    }
    return std::string("with a planted mistake: ") +
           (loaded->puzzle.digits()[mistake.cell] == mistake.digit ? "kept" : "changed") +
           (loaded->scan->doubtful.contains(mistake.cell) ? ", marked" : ", not marked");
}

void readFolder(const std::string& folder) {
    std::map<std::string, int> counts;
    std::vector<double> marks;
    test::Random random(1);
    std::ifstream labels(folder + "/LABELS.tsv");
    for (std::string line; std::getline(labels, line);) {
        const QStringList fields =
            QString::fromStdString(line).replace(u'?', u'.').split(u'\t', Qt::SkipEmptyParts);
        const auto digits = Grid::fromLine(fields.value(1).toStdString());
        if (!digits) {
            continue;
        }
        const LoadResult result = loadFile(QString::fromStdString(folder) + u'/' + fields[0]);
        const auto* loaded = std::get_if<LoadedPuzzle>(&result);
        if (loaded == nullptr) {
            ++counts["not read"];
            continue;
        }
        const bool isRight = loaded->puzzle.digits() == digits &&
                             loaded->puzzle.clues == Grid::fromLine(fields.back().toStdString());
        ++counts[std::string(isRight ? "right" : "wrong") + (loaded->scan->doubtful.empty()
                                                                 ? ", with no cell marked"
                                                                 : ", with cells marked")];
        if (isRight) {
            marks.push_back(loaded->scan->doubtful.size());
        }
        if (isRight && loaded->puzzle.entries.filledCount() > unitSize) {
            ++counts[fateOf(test::plantMistakeIn(*loaded, random))];
        }
    }
    if (!marks.empty()) {
        report("marked in a right reading, median", percentile(marks, 0.5), "cells");
    }
    for (const auto& [outcome, count] : counts) {
        report(outcome, count, "pictures");
    }
}

} // namespace

int main(int argc, char* argv[]) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    if (!timeLargePhoto()) {
        std::cerr << "The photo was not read rightly.\n";
        return 1;
    }
    if (argc > 1) {
        readFolder(argv[1]);
    }
}

// Usage: bench-recording
// Records an unedited solver in each language, on a puzzle that outlasts the limit on steps. The
// time runs from the start of the program until its steps are read and searched for a mistake.

#include "core/program/record/recorded_run.h"
#include "core/search/timeline.h"
#include "tests/bench/measure.h"
#include "tests/support/grids.h"

#include <QFile>

using namespace ninefold;
using namespace ninefold::bench;

namespace {

void measure(const Language& language, const QByteArray& source, std::string_view rules) {
    Runner runner({.language = &language, .source = source, .isEdited = true}, {});
    const RecordOptions options{*std::ranges::find(allRules, rules, &Rules::name),
                                std::chrono::seconds(20)};
    // This builds it.
    RecordedRun recorded = RecordedRun::record(runner, test::puzzleA(), options);
    const double recording =
        millisecondsOf([&] { recorded = RecordedRun::record(runner, test::puzzleB(), options); });
    Timeline timeline(Search::replay(recorded.recording));
    timeline.extend(endOfRun);
    const auto steps = static_cast<double>(timeline.frontier().stepNumber());
    report(std::string(language.title) + ": steps", steps, "");
    report(std::string(language.title) + ": steps a second", steps / recording, "thousand");
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    const double before = memoryFigure("VmHWM:");
    // There is no listing in C.
    QFile inC(NINEFOLD_FIXTURE_DIR "/programs/leetcode.c.txt");
    if (!inC.open(QIODevice::ReadOnly)) {
        return 1;
    }
    measure(languages::c, inC.readAll(), "leetcode");
    for (const Language& language : listedLanguages) {
        measure(language, Listing::program(strategies::candidates(), language)->text().toUtf8(),
                "2580");
    }
    report("added to the peak of memory, with the timeline", memoryFigure("VmHWM:") - before,
           "MiB");
}

#include "tests/bench/measure.h"
#include "tests/support/grids.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <QTemporaryFile>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace ninefold;
using namespace ninefold::bench;

namespace {

struct Cost {
    double milliseconds = 0;
    double mebibytes = 0;
    std::ptrdiff_t linesPrinted = 0;
};

// Not QProcess, which cannot tell how much memory a child used.
Cost runOn(QString command, const QString& puzzles) {
    QTemporaryFile output;
    output.open();
    const QByteArray script = "exec " + command.replace("{}", '\'' + puzzles + '\'').toLocal8Bit();
    rusage usage{};
    int status = 0;
    const double time = millisecondsOf([&] {
        const pid_t child = fork();
        if (child == 0) {
            const int input = open(qPrintable(puzzles), O_RDONLY);
            if (input < 0) {
                _exit(127);
            }
            dup2(input, STDIN_FILENO);
            dup2(output.handle(), STDOUT_FILENO);
            execl("/bin/sh", "sh", "-c", script.constData(), nullptr);
            _exit(127);
        }
        wait4(child, &status, 0, &usage);
    });
    if (!WIFEXITED(status) || WEXITSTATUS(status) > 1) {
        qFatal("this failed: %s", script.constData());
    }
    std::ifstream printed(output.fileName().toStdString());
    return {time, static_cast<double>(usage.ru_maxrss) / 1024,
            std::count(std::istreambuf_iterator<char>(printed), {}, '\n')};
}

// Speed depends on a puzzle's orientation, so the corpus is drawn from and shuffled.
void writeShuffled(const QString& corpus, int count, QFile& file) {
    std::vector<Grid> grids;
    std::ifstream lines(corpus.toStdString());
    for (std::string line; std::getline(lines, line);) {
        if (const auto grid = Grid::fromLine(line.substr(0, cellCount))) {
            grids.push_back(*grid);
        }
    }
    if (grids.empty()) {
        qFatal("no line of %s starts with a puzzle", qPrintable(corpus));
    }
    test::Random random(1);
    for (int i = 0; i < count; ++i) {
        file.write((random.shuffled(grids[random.below(grids.size())]).toLine() + '\n').c_str());
    }
    file.flush();
}

void compare(const QStringList& commands, const QString& puzzles, int count, int rounds) {
    std::vector<std::vector<double>> times(commands.size());
    std::vector<std::vector<double>> ratios(commands.size());
    std::vector<Cost> last(commands.size());
    QTemporaryFile single;
    single.open();
    single.write((test::puzzleA().toLine() + '\n').c_str());
    single.flush();
    for (int round = 0; round < rounds; ++round) {
        for (int i = 0; i < commands.size(); ++i) {
            // A program may have left the page cache while a slow one ran.
            runOn(commands[i], single.fileName());
            last[i] = runOn(commands[i], puzzles);
            times[i].push_back(last[i].milliseconds * 1000 / count);
            ratios[i].push_back(last[i].milliseconds / last[0].milliseconds);
        }
    }
    for (int i = 0; i < commands.size(); ++i) {
        std::cout << std::fixed << std::setprecision(3) << std::setw(12)
                  << percentile(times[i], 0.5) << " us" << std::setprecision(2) << std::setw(10)
                  << percentile(ratios[i], 0.5) << " x" << std::setw(8) << last[i].mebibytes
                  << " MiB" << std::setw(9) << last[i].linesPrinted << " lines  "
                  << commands[i].toStdString() << '\n'
                  << std::flush;
    }
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Times 'ninefold-cli check --threads 1' and other solvers as whole processes, in turns.\n"
        "Prints medians: time a puzzle, and time over Ninefold's.");
    parser.addHelpOption();
    parser.addOptions(
        {{"peer", "Another solver. It gets the puzzles on standard input, and as the file {}.",
          "COMMAND"},
         {"puzzles", "How many to draw from each corpus.", "N", "20000"},
         {"rounds", "How many turns each solver gets.", "N", "5"}});
    parser.addPositionalArgument("CORPUS...", "Files with a puzzle a line.");
    parser.process(application);
    const int count = parser.value("puzzles").toInt();
    const int rounds = parser.value("rounds").toInt();
    if (parser.positionalArguments().isEmpty() || count < 1 || rounds < 1) {
        parser.showHelp(2);
    }

    const QString own =
        '\'' + QCoreApplication::applicationDirPath() + "/../bin/ninefold-cli' check --threads 1";
    for (const QString& corpus : parser.positionalArguments()) {
        std::cout << QFileInfo(corpus).fileName().toStdString() << ", " << count << " puzzles\n";
        QTemporaryFile puzzles;
        puzzles.open();
        writeShuffled(corpus, count, puzzles);
        compare(QStringList{own} + parser.values("peer"), puzzles.fileName(), count, rounds);
    }
}

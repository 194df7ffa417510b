#include "ui/shell/preferences.h"
#include "ui/shell/termination_signals.h"
#include "ui/window_host.h"

#include <QApplication>
#include <QCommandLineParser>

#include <algorithm>
#include <csignal>
#include <memory>
#include <span>

namespace {

// QApplication aborts without a display, and these options need none.
bool onlyAsksForText(std::span<char*> arguments) {
    return std::ranges::any_of(arguments, [](std::string_view argument) {
        return argument == "-h" || argument == "--help" || argument == "--help-all" ||
               argument == "-v" || argument == "--version";
    });
}

[[noreturn]] void refuse(const QString& message) {
    std::fputs(qUtf8Printable("ninefold: " + message + u'\n'), stderr);
    std::exit(2);
}

QString strategyNames() {
    QStringList names;
    for (const ninefold::Preset& preset : ninefold::presets()) {
        names << QString::fromUtf8(preset.name);
    }
    return names.join(", ");
}

} // namespace

int main(int argc, char* argv[]) {
    const std::unique_ptr<QCoreApplication> application =
        onlyAsksForText({argv, argv + argc}) ? std::make_unique<QCoreApplication>(argc, argv)
                                             : std::make_unique<QApplication>(argc, argv);
    QCoreApplication::setOrganizationName("ninefold");
    QCoreApplication::setApplicationName("ninefold");
    QCoreApplication::setApplicationVersion(NINEFOLD_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(QString("Check, play and watch a Sudoku being solved."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions({
        {"watch", QString("Open in Watch, paused, with one of: %1.").arg(strategyNames()),
         "STRATEGY"},
        {"step", QString("Open in Watch, paused at step N."), "N", "0"},
    });
    parser.addPositionalArgument("FILE", QString("A puzzle file to open."), "[FILE]");
    parser.process(*application);
    const QStringList files = parser.positionalArguments();
    if (files.size() > 1) {
        parser.showHelp(2);
    }

    const auto strategy = ninefold::strategyNamed(parser.value("watch").toStdString());
    if (parser.isSet("watch") && !strategy) {
        refuse(QString("--watch takes one of %1, not '%2'")
                   .arg(strategyNames(), parser.value("watch")));
    }
    bool isNumber = false;
    const qint64 step = parser.value("step").toLongLong(&isNumber);
    if (!isNumber || step < 0) {
        refuse(
            QString("--step takes a whole number from 0 up, not '%1'").arg(parser.value("step")));
    }

    ninefold::setUpApplication();
#ifdef SIGXFSZ
    // A write past the limit on file size then fails with a message, as on a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    // It outlasts the window, whose end stops any solver that is running and removes its files.
    const ninefold::TerminationSignals termination;
    ninefold::WindowHost host([&](ninefold::MainWindow& window) {
        if (parser.isSet("watch") || parser.isSet("step")) {
            window.startWatching(files.value(0), strategy,
                                 std::min<qint64>(step, ninefold::endOfRun));
        } else {
            window.session().start(files.value(0));
        }
    });
    QObject::connect(&termination, &ninefold::TerminationSignals::received, &host,
                     [&] { host.window().session().shutDown([] { QCoreApplication::exit(); }); });
    return QApplication::exec();
}

#include "app/cli/command.h"

#include <QFile>
#include <QLocale>

#include <clocale>
#include <csignal>

#ifdef Q_OS_WIN
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#endif

namespace ninefold::cli {
namespace {

QString overview(const std::vector<Command>& commands) {
    QString text = "Usage: ninefold-cli COMMAND [OPTIONS] [FILE...]\n\nCommands:\n";
    for (const Command& command : commands) {
        text += "  " + command.name.leftJustified(10) + command.summary + u'\n';
    }
    return text + "\nWith no FILE, or with -, a command reads standard input.\n"
                  "'ninefold-cli COMMAND --help' gives a command's options.";
}

QString helpFor(const Command& command, const QCommandLineParser& parser) {
    // Qt's own usage line has no place for the command's name.
    const QString body = parser.helpText().section(u'\n', 1);
    return QString("Usage: ninefold-cli %1 [OPTIONS]%2\n%3\nExample:\n  %4")
        .arg(command.name, command.operands.isEmpty() ? QString() : u' ' + command.operands, body,
             command.example);
}

ExitStatus runCommand(const Command& command, const QStringList& words, Output& output) {
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions(command.options);
    parser.addOption({{"h", "help"}, "Show this help."});
    if (!parser.parse(words)) {
        throw Abort(
            QString("%1 See 'ninefold-cli %2 --help'.").arg(parser.errorText(), command.name));
    }
    if (parser.isSet("help")) {
        output.writeLine(helpFor(command, parser).toStdString());
        return ExitStatus::Done;
    }
    if (command.operands.isEmpty() && !parser.positionalArguments().isEmpty()) {
        throw Abort(QString("%1 reads no file, but was given '%2'")
                        .arg(command.name, parser.positionalArguments().front()));
    }
    return command.run(Arguments(parser), output);
}

ExitStatus dispatch(const QStringList& words, Output& output) {
    const std::vector commands{
        solveCommand(), checkCommand(),   countCommand(), convertCommand(),  traceCommand(),
        rateCommand(),  explainCommand(), hintCommand(),  generateCommand(), repairCommand(),
        codeCommand(),  judgeCommand(),   recordCommand()};
    if (words.isEmpty()) {
        printMessage(overview(commands));
        return ExitStatus::Failed;
    }
    const QString& name = words.front();
    if (name == "--help" || name == "-h") {
        output.writeLine(overview(commands).toStdString());
        return ExitStatus::Done;
    }
    if (name == "--version") {
        output.writeLine("ninefold-cli " NINEFOLD_VERSION);
        return ExitStatus::Done;
    }
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command == commands.end()) {
        throw Abort(QString("there is no command '%1'. See 'ninefold-cli --help'.").arg(name));
    }
    return runCommand(*command, words, output);
}

} // namespace
} // namespace ninefold::cli

int main(int argc, char* argv[]) {
    using namespace ninefold::cli;
    const QCoreApplication application(argc, argv);
    // Qt has just taken on the user's locale, which would translate the system's messages.
#ifdef LC_MESSAGES
    std::setlocale(LC_MESSAGES, "C");
#endif
    QLocale::setDefault(QLocale::c());
#ifdef SIGXFSZ
    // A write past the limit on file size then fails with a message, as on a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
#ifdef Q_OS_WIN
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
    }
    SetConsoleOutputCP(CP_UTF8);
#endif
    try {
        QFile standardOutput;
        if (!standardOutput.open(stdout, QIODevice::WriteOnly)) {
            throw Abort(standardOutput.errorString());
        }
        Output output(standardOutput, "standard output");
        const ExitStatus status = dispatch(QCoreApplication::arguments().mid(1), output);
        output.finish();
        return static_cast<int>(status);
    } catch (const Abort& abort) {
        if (!abort.message.isEmpty()) {
            printMessage("ninefold-cli: " + abort.message);
        }
    } catch (const std::bad_alloc&) {
        std::fputs("ninefold-cli: there is not enough memory\n", stderr);
    }
    return static_cast<int>(ExitStatus::Failed);
}

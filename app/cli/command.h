#pragma once

#include "app/cli/arguments.h"
#include "app/cli/output.h"

namespace ninefold::cli {

/// Ordered, so that the worst of several is their maximum.
enum class ExitStatus : std::uint8_t { Done = 0, Unsolved = 1, Failed = 2 };

/// One subcommand: its help text, its options and the function that runs it.
struct Command {
    QString name;
    QString summary;
    QString example;
    QList<QCommandLineOption> options;
    ExitStatus (*run)(const Arguments&, Output&);
    /// For the usage line; empty if it takes none.
    QString operands = "[FILE...]";
};

Command solveCommand();
Command checkCommand();
Command countCommand();
Command convertCommand();
Command traceCommand();
Command rateCommand();
Command explainCommand();
Command hintCommand();
Command generateCommand();
Command repairCommand();
Command codeCommand();
Command judgeCommand();
Command recordCommand();

} // namespace ninefold::cli

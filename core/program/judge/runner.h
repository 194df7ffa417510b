#pragma once

#include "core/program/judge/checked_run.h"
#include "core/program/run/build_directory.h"

#include <list>

namespace ninefold {

/// Runs one program on grids by any rules, on this thread, and builds it only as often as it must.
/// Its functions throw CannotRun.
class Runner {
    Q_DECLARE_TR_FUNCTIONS(Runner)

public:
    struct Options {
        Rules rules;
        Limits limits;
        /// For the sentences of a finding.
        CellNames names{};
        BuildKind kind = BuildKind::Plain;
        bool hasInputFile = true;
        QMap<QString, QString> environment{};
        /// As in RunOptions.
        std::function<bool(QByteArrayView)> listener{};
    };

    Runner(Program program, std::stop_token stop)
        : program_(std::move(program)), stop_(std::move(stop)) {}
    ~Runner() = default;
    Q_DISABLE_COPY_MOVE(Runner)

    const Program& program() const { return program_; }
    const std::stop_token& stop() const { return stop_; }

    /// What run() would start. It is valid until the next call.
    const Build& buildFor(const Grid& grid, const Rules& rules, BuildKind kind);
    /// Gives all the grids to one process, and checks the first that fails, or else the last.
    /// Being stopped is an error, unless there is a listener.
    CheckedRun run(const std::vector<Grid>& grids, const Options& options);

private:
    struct Built {
        std::unique_ptr<BuildDirectory> directory;
        std::variant<Build, CannotRun> outcome;
    };

    Program program_;
    std::stop_token stop_;
    /// The one last used comes first.
    std::list<Built> builds_;
};

} // namespace ninefold

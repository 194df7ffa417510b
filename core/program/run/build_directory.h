#pragma once

#include "core/program/run/program.h"

#include <QTemporaryDir>

namespace ninefold {

/// Plain is what a judge would run. Only C and C++ can be sanitized.
enum class BuildKind : std::uint8_t { Plain, Instrumented, Sanitized };

/// One way to build a program.
struct BuildRequest {
    /// The program's own, or that with another grid written into it.
    QByteArray source;
    BuildKind kind = BuildKind::Plain;
    /// It has no main part, and ours calls its solveSudoku as LeetCode does.
    bool needsDriver = false;

    bool operator==(const BuildRequest&) const = default;
};

/// A temporary folder in which a user's program is built. Its functions throw CannotRun.
class BuildDirectory {
    Q_DECLARE_TR_FUNCTIONS(BuildDirectory)

public:
    /// The program must outlive it.
    BuildDirectory(const Program& program, BuildRequest request, std::stop_token stop);

    /// The result is valid while this object lives.
    Build build() const;
    /// Takes our folders, and the user's, out of the paths in a message.
    QByteArray withShortPaths(QByteArray message) const;

    // For the builders.
    const Program& program() const { return *program_; }
    const BuildRequest& request() const { return request_; }
    /// Without a byte-order mark, so that text can go before it.
    QByteArray source() const;
    /// The folder of the user's file; empty for pasted source.
    QString home() const;
    /// The user's own file if it holds just this; or else a copy, by that name or by `name`.
    QString fileWith(const QByteArray& source, const QString& name = {}) const;
    /// Writes out a file of resources/runtime, and returns its path.
    QString runtimeFile(const QString& name) const;
    static QByteArray runtimeText(const QString& name);
    QString pathOf(const QString& name) const { return folder_.filePath(name); }
    /// Returns the compiler's warnings.
    QString compile(const CommandLine& compiler) const;
    /// The first of these programs that is installed.
    static QString tool(const QStringList& names);

private:
    QString write(const QString& name, const QByteArray& contents) const;

    const Program* program_;
    BuildRequest request_;
    std::stop_token stop_;
    QTemporaryDir folder_;
};

} // namespace ninefold

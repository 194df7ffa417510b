#pragma once

#include <QFile>
#include <QProcess>

namespace ninefold::test {

struct Outcome {
    /// -1 if the program crashed or hung.
    int status;
    QByteArray out;
    QByteArray err;
};

/// Wine shows the host's files too, though they are of no use there.
inline bool hasUnixFile(const QString& path) {
    return QSysInfo::kernelType() != "winnt" && QFile::exists(path);
}

inline QString programPath(const QString& name) {
    return qEnvironmentVariable("NINEFOLD_BIN_DIR") + u'/' + name;
}

inline Outcome finish(QProcess& process, const QByteArray& input = {}) {
    process.write(input);
    process.closeWriteChannel();
    const bool ended =
        process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

/// Runs the real ninefold-cli.
inline Outcome cli(const QStringList& arguments, const QByteArray& input = {}) {
    QProcess process;
    process.start(programPath("ninefold-cli"), arguments);
    return finish(process, input);
}

} // namespace ninefold::test

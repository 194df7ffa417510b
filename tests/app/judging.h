#pragma once

#include "tests/app/program.h"
#include "tests/support/programs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ninefold::test {

/// What `ninefold-cli judge --json` says of a program.
struct Judged {
    QString operator[](const char* key) const { return object[key].toString(); }
    /// For a message, if a check fails.
    QByteArray all() const { return run.out + run.err; }

    Outcome run;
    QJsonObject object;
};

/// Without the speed report, which would take most of the time.
inline Judged judged(const QByteArray& source, const QString& options = {},
                     const QString& name = "a $(b); c.py") {
    const Scratch folder;
    const Outcome run =
        cli(QStringList{"judge", "--json", "--no-speed-report"} +
            options.split(' ', Qt::SkipEmptyParts) + QStringList{folder.write(name, source)});
    return {run, QJsonDocument::fromJson(run.out).object()};
}

inline QByteArray listing(const QString& strategy, const QString& language = "python") {
    return cli({"code", "--strategy", strategy, "--language", language}).out;
}

} // namespace ninefold::test

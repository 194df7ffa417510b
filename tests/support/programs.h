#pragma once

#include "tests/support/files.h"
#include "tests/support/test_failure.h"

#include <QFile>
#include <QStandardPaths>

/// Solvers such as users bring.
namespace ninefold::test {

inline bool isInstalled(const QString& tool) {
    return !QStandardPaths::findExecutable(tool).isEmpty();
}

inline bool hasPython() {
    return isInstalled("python3") || isInstalled("python");
}

/// Whether a source file of this name can be built here. CI has every tool, so nothing skips there.
inline bool canBuild(const QString& name) {
    const QMap<QString, QString> tools{
        {"c", "gcc"}, {"cpp", "g++"}, {"java", "javac"}, {"js", "node"}};
    const QString tool = tools.value(name.section(u'.', -1));
    return qEnvironmentVariableIsSet("NINEFOLD_ALL_TOOLS") ||
           (tool.isEmpty() ? hasPython() : isInstalled(tool));
}

/// Other languages' tools are slow to start. Outside CI, record_test alone runs all of them.
inline bool isLeftToCi(const QString& name) {
    return !name.endsWith(u".py", Qt::CaseInsensitive) &&
           !qEnvironmentVariableIsSet("NINEFOLD_ALL_TOOLS");
}

/// Those that are not Python end in .txt, since they are not in our own style.
inline QByteArray fixtureProgram(const QString& name) {
    return contentsOf(fixture("programs/" + name + (name.endsWith(u".py") ? "" : ".txt")));
}

/// The number of the first line that holds this text, from 1.
inline int lineWith(const QByteArray& source, const QByteArray& text) {
    if (!source.contains(text)) {
        throw TestFailure(QString("the program has no '%1'").arg(text));
    }
    return static_cast<int>(source.first(source.indexOf(text)).count('\n')) + 1;
}

/// Replaces a piece that must be there.
inline QByteArray altered(QByteArray source, const QByteArray& from, const QByteArray& to) {
    if (!source.contains(from)) {
        throw TestFailure(QString("the program has no '%1'").arg(from));
    }
    return source.replace(from, to);
}

/// A Python program that never ends, with a child that has left its process group. Each writes its
/// process id into `folder`, as "parent" and "child".
inline QByteArray endlessProcessTree(const QString& folder) {
    return "import os, subprocess, sys, time\n"
           "name = 'child' if 'child' in sys.argv else 'parent'\n"
           "if name == 'parent':\n"
           "    subprocess.Popen([sys.executable, __file__, 'child'], start_new_session=True)\n"
           "open('" +
           folder.toUtf8() +
           "/' + name, 'w').write(str(os.getpid()))\n"
           "time.sleep(600)\n";
}

/// How many of that family are running.
int countRunningIn(const Scratch& folder);

} // namespace ninefold::test

#include "tests/support/files.h"

#include <QFile>

namespace ninefold::test {

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : "cannot read " + path.toUtf8();
}

QString fixture(const QString& name) {
    return qEnvironmentVariable("NINEFOLD_FIXTURE_DIR") + u'/' + name;
}

QString referenceFile(const QString& name) {
    const QString folder = qEnvironmentVariable("NINEFOLD_REFERENCE_DIR");
    return folder.isEmpty() ? QString() : folder + u'/' + name;
}

QString Scratch::write(const QString& name, const QByteArray& contents) const {
    QFile file(filePath(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) != contents.size()) {
        qFatal("cannot write %s", qPrintable(file.fileName()));
    }
    return file.fileName();
}

} // namespace ninefold::test

#include "ui/storage/kept_programs.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace ninefold {

QString KeptPrograms::newName() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

std::vector<KeptProgram> KeptPrograms::readAll() const {
    std::vector<KeptProgram> programs;
    for (const QFileInfo& file : QDir(path()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        if (auto program = read(file.completeBaseName())) {
            programs.push_back(std::move(*program));
        }
    }
    return programs;
}

std::optional<WriteError> KeptPrograms::write(const KeptProgram& program) const {
    folder_.create();
    QDir().mkdir(path());
    makePrivate(path());
    // In Base64, so that a byte-order mark and line endings come back as they were.
    const QByteArray bytes =
        QJsonDocument(QJsonObject{{"path", program.path},
                                  {"original", QString(program.original.toBase64())},
                                  {"source", QString(program.source.toBase64())}})
            .toJson();
    return saveAtomically(pathOf(program.name), [&](QFileDevice& file) {
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
        return file.write(bytes) == bytes.size();
    });
}

void KeptPrograms::removeIfUnchanged(const KeptProgram& program) const {
    if (const auto stored = read(program.name); stored && stored->source == program.source) {
        remove(program.name);
    }
}

void KeptPrograms::remove(const QString& name) const {
    QFile::remove(pathOf(name));
}

std::optional<KeptProgram> KeptPrograms::read(const QString& name) const {
    QFile file(pathOf(name));
    const QJsonObject members =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "").object();
    if (!members.contains(u"source")) {
        return std::nullopt;
    }
    const auto bytesOf = [&](QStringView key) {
        return QByteArray::fromBase64(members[key].toString().toLatin1());
    };
    return KeptProgram{name, members[u"path"].toString(), bytesOf(u"original"), bytesOf(u"source"),
                       QFileInfo(file).lastModified()};
}

} // namespace ninefold

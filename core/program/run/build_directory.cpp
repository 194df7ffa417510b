#include "core/program/run/build_directory.h"

#include "core/words/words.h"

#include <QStandardPaths>

namespace ninefold {

BuildDirectory::BuildDirectory(const Program& program, BuildRequest request, std::stop_token stop)
    : program_(&program), request_(std::move(request)), stop_(std::move(stop)) {
    if (!folder_.isValid() || !QDir().mkdir(pathOf("source"))) {
        throw CannotRun(tr("A scratch folder could not be made: %1.").arg(folder_.errorString()));
    }
}

Build BuildDirectory::build() const {
    return program_->language ? program_->language->build(*this) : Build{{program_->path}};
}

QByteArray BuildDirectory::withShortPaths(QByteArray message) const {
    for (const QString& folder : {pathOf("source"), folder_.path(), home()}) {
        if (folder.size() > 1) {
            message.replace(QFile::encodeName(folder + u'/'), "");
        }
    }
    return message;
}

QByteArray BuildDirectory::source() const {
    constexpr QByteArrayView mark = "\xEF\xBB\xBF";
    return request_.source.mid(request_.source.startsWith(mark) ? mark.size() : 0);
}

QString BuildDirectory::home() const {
    return program_->path.isEmpty() ? QString() : QFileInfo(program_->path).path();
}

QString BuildDirectory::fileWith(const QByteArray& source, const QString& name) const {
    const bool isOnDisk = !program_->isEdited && request_.source == program_->source &&
                          source == this->source() && name.isEmpty();
    return isOnDisk ? program_->path
                    : write("source/" + (name.isEmpty() ? program_->name() : name), source);
}

QString BuildDirectory::runtimeFile(const QString& name) const {
    return write(name, runtimeText(name));
}

QByteArray BuildDirectory::runtimeText(const QString& name) {
    QFile file(":/runtime/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString BuildDirectory::compile(const CommandLine& compiler) const {
    const QString name = program_->name();
    const ProcessResult result =
        runProcess(compiler, {.limits = {std::chrono::minutes(1)}, .stop = stop_});
    if (result.kind == ProcessResult::Kind::Stopped) {
        throw CannotRun(tr("It was stopped before %1 was compiled.").arg(name));
    }
    if (result.kind == ProcessResult::Kind::OutOfTime) {
        throw CannotRun(tr("Compiling %1 took more than a minute.").arg(name));
    }
    QString printed =
        QString::fromLocal8Bit(withShortPaths(result.output + result.stderrStart)).trimmed();
    if (!result.isClean()) {
        throw CannotRun(Words::paragraph({tr("%1 does not compile.").arg(name),
                                          program_->isUtf8() ? "" : program_->encodingAdvice()}),
                        printed);
    }
    return printed;
}

QString BuildDirectory::tool(const QStringList& names) {
    for (const QString& name : names) {
        if (QString path = QStandardPaths::findExecutable(name); !path.isEmpty()) {
            return path;
        }
    }
    throw CannotRun(
        tr("This program needs %1, which is not installed or not on the PATH.").arg(names.front()));
}

QString BuildDirectory::write(const QString& name, const QByteArray& contents) const {
    QFile file(pathOf(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(contents) < 0 || !file.flush()) {
        throw CannotRun(tr("A scratch file could not be written: %1.").arg(file.errorString()));
    }
    return file.fileName();
}

} // namespace ninefold

#include "core/program/run/program.h"

#include "core/program/source/source_facts.h"

#include <QDir>

namespace ninefold {

Program Program::read(const QString& path) {
    const QFileInfo info(path);
    Program program{.path = info.absoluteFilePath(), .language = languageOf(path)};
    if (!info.isFile()) {
        throw CannotRun(tr("There is no file %1.").arg(QDir::toNativeSeparators(path)));
    }
    if (program.language == nullptr) {
        if (!info.isExecutable()) {
            throw CannotRun(tr("%1 is not an executable, and its name does not end in .py, .js, "
                               ".c, .cpp or .java.")
                                .arg(program.name()));
        }
        return program;
    }
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw CannotRun(tr("%1 could not be read: %2.").arg(program.name(), file.errorString()));
    }
    program.source = file.read(sizeLimit + 1);
    if (program.source.size() > sizeLimit) {
        throw CannotRun(
            tr("%1 is larger than 1 MiB, the limit for source code.").arg(program.name()));
    }
    return program;
}

std::optional<Program> Program::pasted(const QByteArray& source) {
    const auto syntax = guessSyntax(std::string_view(source.constData(), source.size()));
    if (!syntax) {
        return std::nullopt;
    }
    return Program{.language = &languageOf(*syntax), .source = source, .isEdited = true};
}

QString Program::name() const {
    return path.isEmpty() ? "solution." + suffixOf(*language) : QFileInfo(path).fileName();
}

bool Program::isUtf8() const {
    return source.isValidUtf8();
}

QString Program::encodingAdvice() const {
    return tr("%1 is not UTF-8 text. Save it as UTF-8 in the editor that made it.").arg(name());
}

SourceTokens Program::tokens() const {
    return tokensOf(source, language ? language->syntax : Syntax::C);
}

} // namespace ninefold

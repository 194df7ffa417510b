#pragma once

#include "core/program/run/language.h"

#include <QCoreApplication>

namespace ninefold {

/// A user's solver: a source file, pasted source, or an executable.
struct Program {
    Q_DECLARE_TR_FUNCTIONS(Program)

public:
    static constexpr qint64 sizeLimit = 1 << 20;

    /// Throws CannotRun.
    static Program read(const QString& path);
    /// Its language is guessed; nothing if the text does not look like a program.
    static std::optional<Program> pasted(const QByteArray& source);

    /// The file's own name, or a usual one for its language.
    QString name() const;
    bool isUtf8() const;
    /// Says that it is not, and what to do.
    QString encodingAdvice() const;
    /// The source must outlive them. An executable has none.
    SourceTokens tokens() const;

    /// Absolute; empty for pasted source.
    QString path{};
    /// Null for an executable.
    const Language* language = nullptr;
    /// As it is in the file, unless it has been edited since.
    QByteArray source{};
    bool isEdited = false;
};

} // namespace ninefold

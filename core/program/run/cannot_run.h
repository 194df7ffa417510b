#pragma once

#include <QString>

#include <exception>

namespace ninefold {

/// Why a program could not be read, built or started.
struct CannotRun : std::exception {
    explicit CannotRun(QString sentence, QString printed = {})
        : text(std::move(sentence)), details(std::move(printed)) {}

    QString text;
    /// What a compiler printed.
    QString details;
};

} // namespace ninefold

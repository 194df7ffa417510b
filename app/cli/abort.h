#pragma once

#include <QCoreApplication>

#include <exception>

namespace ninefold::cli {

/// The translation context of the command line.
struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

/// Ends the program with exit status 2, and with the message unless that is empty.
struct Abort : std::exception {
    explicit Abort(QString reason) : message(std::move(reason)) {}
    QString message;
};

} // namespace ninefold::cli

#pragma once

#include "app/cli/output.h"
#include "core/logic/path.h"

#include <QJsonObject>

namespace ninefold::cli {

/// Writes each puzzle's steps one after another, as text or as JSON.
class PathPrinter {
public:
    PathPrinter(Output& output, bool asJson) : output_(&output), asJson_(asJson) {}

    /// In the place of steps; with the cells that it is about, if any.
    void printWord(std::string_view word, CellSet cells = {});
    void printPath(const LogicalPath& path);

private:
    void begin();
    void printObject(QJsonObject object);

    Output* output_;
    bool asJson_;
    qint64 puzzle_ = 0;
};

} // namespace ninefold::cli

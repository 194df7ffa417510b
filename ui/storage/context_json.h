#pragma once

#include "ui/storage/kept_puzzle.h"

#include <QJsonObject>

/// The JSON of a kept puzzle's context: its undo history, origins and all else that does not belong
/// in a file to share. Later releases must read all that this writes; docs/storage.md describes it.
namespace ninefold::context_json {

/// Everything but the name, the puzzle and its time.
QJsonObject contextOf(const KeptPuzzle& kept);
/// Accepts any context, and leaves out what makes no sense in it.
KeptPuzzle keptFrom(Puzzle puzzle, int secondsPlayed, const QJsonObject& context);

QJsonObject scanToJson(const Scan& scan);
std::optional<Scan> scanFrom(const QJsonValue& json);

/// What turns `from` into `to`. It has the time played only if that is given.
QJsonObject difference(const Puzzle& from, const Puzzle& to, std::optional<int> seconds = {});
Puzzle patched(Puzzle puzzle, const QJsonObject& difference);
int secondsIn(const QJsonValue& difference, int otherwise = 0);

} // namespace ninefold::context_json

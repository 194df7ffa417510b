#pragma once

// Options and helpers for the commands that run a user's program.

#include "app/cli/arguments.h"
#include "core/program/judge/runner.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace ninefold::cli {

QCommandLineOption rulesOption();
std::optional<Rules> rulesIn(const Arguments& arguments);

QCommandLineOption timeLimitOption(const QString& description);
std::optional<std::chrono::milliseconds> timeLimitIn(const Arguments& arguments);

/// Reads the program, calls `work` with it, and turns its CannotRun into Abort. A signal that would
/// end ninefold-cli meanwhile stops the work first, since the program and its children do not get
/// it.
void runUserProgram(const QString& path, const std::function<void(Runner&)>& work);

} // namespace ninefold::cli

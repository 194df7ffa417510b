#pragma once

// How each language is built. Whatever they add to a source leaves its line numbers as they were.

#include "core/program/run/language.h"

namespace ninefold {

Build buildPython(const BuildDirectory& directory);
Build buildJavaScript(const BuildDirectory& directory);
/// C and C++.
Build buildNative(const BuildDirectory& directory);
Build buildJava(const BuildDirectory& directory);

} // namespace ninefold

#pragma once

// What can be told about a program without running it. Comments never count.

#include "core/program/source/tokens.h"

#include <string>

namespace ninefold {

/// The language of pasted text; nothing if it does not look like a program.
std::optional<Syntax> guessSyntax(std::string_view source);

/// Whether it has code that reads standard input, a file or its arguments.
bool readsInput(const SourceTokens& tokens);

/// Whether a string in it holds this text.
bool hasString(const SourceTokens& tokens, std::string_view text);

/// For Java: the name of the public class, or else empty.
std::string_view publicClassIn(const SourceTokens& tokens);

/// For C++: the class in which a function is first named, with the namespaces and classes around
/// it; or empty for a free function.
std::string classAround(const SourceTokens& tokens, std::string_view function);

} // namespace ninefold

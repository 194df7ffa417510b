#pragma once

// Recognises the parts of C, C++, Java and JavaScript that the instrumenter needs. There is no
// full parser: each function knows the usual shapes, and says no to the rest. A range is from
// `first` up to, but without, `last`.

#include "core/program/source/tokens.h"

#include <set>
#include <string>

namespace ninefold {

/// An array, or a member that is one, with indices after it: the `this.board` of
/// `this.board[r][c]`.
struct IndexedName {
    std::string text;
    int indexCount = 0;
    /// The token after the last index.
    int end = 0;
};

std::optional<IndexedName> indexedNameAt(const SourceTokens& tokens, int at);

/// If the brace at `at` opens the body of a function that can take hooks: its name, perhaps empty.
std::optional<std::string_view> functionOpenedAt(const SourceTokens& tokens, int at);

/// The index after a simple statement and its semicolon, which JavaScript may leave out.
int endOfStatement(const SourceTokens& tokens, int first, int last);

/// The variable that the head of a `for` loop counts with, between its brackets; or empty.
std::string_view loopVariableIn(const SourceTokens& tokens, int first, int last);

/// The names that C++ declares as references.
std::set<std::string_view> referencesIn(const SourceTokens& tokens);

/// Whether the code may change an element of an array.
bool mayWriteElement(const SourceTokens& tokens, int first, int last,
                     const std::set<std::string_view>& references);

/// Whether it is like `a[i][j] = b[i][j]`, which copies a board and places nothing.
bool copiesElement(const SourceTokens& tokens, int first, int last);

} // namespace ninefold

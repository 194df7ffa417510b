#pragma once

#include "core/program/run/process.h"
#include "core/program/source/site.h"
#include "core/program/source/tokens.h"

#include <array>

namespace ninefold {

class BuildDirectory;

/// A program that is ready to run.
struct Build {
    CommandLine command;
    /// The name that its error messages have for the user's source.
    QString sourceName{};
    /// Of an instrumented build. Python sends its own when it runs.
    std::vector<Site> sites{};
    /// What the compiler printed.
    QString warnings{};
};

/// How to build, run and highlight programs in one language. Every member must be given.
struct Language {
    /// On the command line, and in the settings.
    std::string_view name;
    const char* title;
    /// File extensions, with spaces between; the usual one first.
    const char* suffixes;
    Syntax syntax;
    /// Compiles or checks the source. Throws CannotRun.
    Build (*build)(const BuildDirectory& directory);
    /// A judge allows it this many times its time limit, and then so many seconds more.
    int timeFactor;
    int extraSeconds;
    /// The line that prints `board`, for a program whose board the hooks cannot find.
    const char* boardLine;
    /// For syntax colours: what starts a comment, and words with spaces between.
    const char* comment;
    const char* keywords;

    bool isNative() const { return syntax == Syntax::C || syntax == Syntax::Cpp; }
};

namespace languages {
extern const Language python, javascript, c, cpp, java;
}

/// The languages in which resources/code has listings of the strategies.
inline constexpr std::array listedLanguages{std::cref(languages::python),
                                            std::cref(languages::javascript),
                                            std::cref(languages::cpp), std::cref(languages::java)};

inline std::string_view nameOf(const Language& language) {
    return language.name;
}

QString suffixOf(const Language& language);
/// By the file's extension, in any case; null for any other file.
const Language* languageOf(const QString& path);
const Language& languageOf(Syntax syntax);

/// The source must outlive them.
inline SourceTokens tokensOf(const QByteArray& source, Syntax syntax) {
    return {std::string_view(source.constData(), source.size()), syntax};
}

} // namespace ninefold

#include "core/program/run/language.h"

#include "core/program/run/builders.h"

#include <QFileInfo>

namespace ninefold {
namespace {

constexpr std::array allLanguages{&languages::python, &languages::javascript, &languages::c,
                                  &languages::cpp, &languages::java};

constexpr auto cKeywords = "auto bool break case char class const constexpr continue do else false "
                           "for if include int long namespace return static struct switch true "
                           "using void while";

} // namespace

const Language languages::python{
    .name = "python",
    .title = "Python",
    .suffixes = "py",
    .syntax = Syntax::Python,
    .build = buildPython,
    .timeFactor = 3,
    .extraSeconds = 2,
    .boardLine = R"(print([row[-9:] for row in board[-9:]], file=__import__("sys").stderr))",
    .comment = "#",
    .keywords = "False None True and as break class continue def elif else for from global if "
                "import in is lambda nonlocal not or pass return try while with yield",
};

const Language languages::javascript{
    .name = "javascript",
    .title = "JavaScript",
    .suffixes = "js cjs mjs",
    .syntax = Syntax::JavaScript,
    .build = buildJavaScript,
    .timeFactor = 3,
    .extraSeconds = 2,
    .boardLine = "process.stderr._handle?.setBlocking?.(true); "
                 R"(console.error(board.slice(-9).map((row) => row.slice(-9)).join(" "));)",
    .comment = "//",
    .keywords = "break class const continue else false for function if in let new null of return "
                "true undefined var while",
};

const Language languages::c{
    .name = "c",
    .title = "C",
    .suffixes = "c",
    .syntax = Syntax::C,
    .build = buildNative,
    .timeFactor = 1,
    .extraSeconds = 0,
    .boardLine = "{ char nf_line[82] = {0}; for (int nf_i = 0, nf_first = 0; nf_i < 81; nf_i++) { "
                 "int nf_cell = board[nf_first + nf_i / 9][nf_first + nf_i % 9]; "
                 "nf_line[nf_i] = nf_cell > 9 ? nf_cell : '0' + nf_cell; } "
                 R"(fprintf(stderr, "%s\n", nf_line); } /* From [1][1]? Set nf_first = 1. */)",
    .comment = "//",
    .keywords = cKeywords,
};

const Language languages::cpp{
    .name = "cpp",
    .title = "C++",
    .suffixes = "cpp cc cxx",
    .syntax = Syntax::Cpp,
    .build = buildNative,
    .timeFactor = 1,
    .extraSeconds = 0,
    .boardLine = c.boardLine,
    .comment = "//",
    .keywords = cKeywords,
};

const Language languages::java{
    .name = "java",
    .title = "Java",
    .suffixes = "java",
    .syntax = Syntax::Java,
    .build = buildJava,
    .timeFactor = 2,
    .extraSeconds = 1,
    .boardLine = R"({ String nfLine = ""; for (int nfI = 0, nfFirst = board.length - 9; nfI < 81; )"
                 "nfI++) nfLine += board[nfFirst + nfI / 9][nfFirst + nfI % 9]; "
                 "System.err.println(nfLine); }",
    .comment = "//",
    .keywords = "boolean break char class continue else false final for if import int long new "
                "null private public return static throws true void while",
};

QString suffixOf(const Language& language) {
    return QString(language.suffixes).section(u' ', 0, 0);
}

const Language* languageOf(const QString& path) {
    const auto* found = std::ranges::find_if(allLanguages, [&](const Language* language) {
        return QString(language->suffixes).split(u' ').contains(QFileInfo(path).suffix().toLower());
    });
    return found == allLanguages.end() ? nullptr : *found;
}

const Language& languageOf(Syntax syntax) {
    return **std::ranges::find(allLanguages, syntax, &Language::syntax);
}

} // namespace ninefold

#include "core/io/freeform/markup.h"

#include "core/board/geometry.h"
#include "core/io/characters.h"

#include <QRegularExpression>

#include <algorithm>

namespace ninefold {

std::string_view unquoted(std::string_view line) {
    // Only one space goes with each mark: a tab or a further space may be a cell.
    while (trimmed(line, " ").starts_with('>')) {
        line.remove_prefix(line.find('>') + 1);
        line.remove_prefix(line.starts_with(' ') ? 1 : 0);
    }
    return line;
}

std::optional<std::string_view> commentIn(std::string_view line, bool isInBlockComment) {
    line = trimmed(line, " ");
    // A row may use # for its blanks.
    const bool isRow = line.starts_with('#') &&
                       std::ssize(line) - std::ranges::count(line, ' ') == unitSize &&
                       line.find_first_not_of("#123456789 ") == std::string_view::npos;
    // "#2A((" and "#(" open an array in Lisp.
    const std::size_t afterRank = line.find_first_not_of("12Aa", 1);
    const bool isArray = line.starts_with('#') && afterRank < line.size() && line[afterRank] == '(';
    // A row of a sheet may start with an error, or with an empty field.
    for (const std::string_view error :
         {"#DIV/0!", "#N/A", "#NAME?", "#NUM!", "#REF!", "#VALUE!"}) {
        if (line.starts_with(error)) {
            return std::nullopt;
        }
    }
    const bool isLisp = (line.starts_with("; ") || line.starts_with(";; ")) &&
                        line.find(';', 2) == std::string_view::npos;
    if (isLisp || line.starts_with("///") || line.starts_with("## ")) {
        return line.substr(std::min(line.find_first_not_of(line.front()), line.size()));
    }
    for (const std::string_view mark : {"#", "//", "%", "-- ", isInBlockComment ? "* " : "#"}) {
        if (line.starts_with(mark) && !isRow && !isArray) {
            return line.substr(mark.size());
        }
    }
    const std::string_view indented = trimmed(line);
    return indented != line && (indented.starts_with("//") || indented.starts_with("* "))
               ? commentIn(indented, isInBlockComment)
               : std::nullopt;
}

std::string withoutMarkup(std::string_view line) {
    static const QRegularExpression marks(
        R"(`|#[12]?a?(?=\()|\s#\pL.*|&nbsp;|\\hline|\\+\s*$|\\\\|(?<=,)\s*&\s*$|\bSome\(|(?<=Some\(\d)\))"
        R"(|/\*[^*]*\*/|^\s*/\*+ | \*/\s*$|</?(br|pre|code|tt|p|b|div)\b[^<>]{0,80}>|\[/?(code|pre|tt|b|quote)\b[^\[\]]{0,80}\])",
        QRegularExpression::CaseInsensitiveOption);
    for (const std::string_view mark : {"//", " # "}) {
        if (const std::size_t at = line.find(mark);
            at != std::string_view::npos && (mark == "//" || hasAny(line.substr(at), isLetter))) {
            line = line.substr(0, at);
        }
    }
    // Bold, unless stars are the row's blanks.
    if (const std::string_view text = trimmed(line);
        text.size() >= unitSize + 4 && text.starts_with("**") && text.ends_with("**") &&
        std::ranges::count(text, '*') == 4) {
        line = trimmed(text, "*");
    }
    if (line.find_first_of("`&\\/<[(#") == std::string_view::npos) {
        return std::string(line);
    }
    QString text = QString::fromUtf8(line);
    // A LaTeX table on one line is a matrix with other signs.
    static const QRegularExpression table(R"(\\begin\{\w+\}(?:\{[^}]*\})?(.*?)\\end\{)");
    if (const auto match = table.match(text); match.hasMatch()) {
        text = match.captured(1).replace(R"(\\)", ";").replace(u'&', u',');
    }
    return text.replace(marks, " ").toStdString();
}

} // namespace ninefold

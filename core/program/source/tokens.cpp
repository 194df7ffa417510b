#include "core/program/source/tokens.h"

#include <algorithm>
#include <array>
#include <string>

namespace ninefold {
namespace {

bool isDigitByte(char byte) {
    return byte >= '0' && byte <= '9';
}

bool isNameByte(char byte) {
    return isDigitByte(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
           byte == '_' || byte == '$' || static_cast<unsigned char>(byte) >= 0x80;
}

/// Measures the piece of source at the start of `rest`.
struct Scanner {
    std::string_view rest;
    Syntax syntax;

    std::size_t upTo(std::string_view end, std::size_t from) const {
        const std::size_t found = rest.find(end, from);
        return found == std::string_view::npos ? rest.size() : found + end.size();
    }

    std::size_t spaceOrComment() const {
        if (syntax == Syntax::Python ? rest.starts_with('#')
                                     : rest.starts_with("//") || rest.starts_with("#!")) {
            return upTo("\n", 0);
        }
        if (syntax != Syntax::Python && rest.starts_with("/*")) {
            return upTo("*/", 2);
        }
        return std::min(rest.find_first_not_of(" \t\r\n\f\\"), rest.size());
    }

    /// A string that is not closed ends with its line, unless it may span lines.
    std::size_t quoted(std::string_view quote) const {
        const bool spansLines = quote.size() > 1 || quote == "`";
        // A regular expression may have a slash between square brackets.
        bool isInClass = false;
        for (std::size_t at = quote.size(); at < rest.size(); at += rest[at] == '\\' ? 2 : 1) {
            isInClass = quote == "/" && (isInClass ? rest[at] != ']' : rest[at] == '[');
            if (!isInClass && rest.substr(at).starts_with(quote)) {
                return at + quote.size();
            }
            if (rest[at] == '\n' && !spansLines) {
                return at;
            }
        }
        return rest.size();
    }

    std::size_t directive() const {
        std::size_t end = upTo("\n", 0);
        while (end < rest.size() &&
               (rest.substr(0, end).ends_with("\\\n") || rest.substr(0, end).ends_with("\\\r\n"))) {
            end = upTo("\n", end);
        }
        // A comment that starts here may go on for lines.
        return std::min(end, rest.substr(0, end).find("/*"));
    }

    std::size_t word() const {
        const bool isNumber = isDigitByte(rest.front());
        const auto* end = std::ranges::find_if(rest, [&](char byte) {
            return !isNameByte(byte) &&
                   (!isNumber || (byte != '.' && (byte != '\'' || syntax != Syntax::Cpp)));
        });
        return end - rest.begin();
    }

    std::size_t symbol() const {
        // ">>" is left as two, since it may close two templates.
        constexpr std::array longer{">>>=", "===", "!==", "<<=", ">>=", "...", "==", "!=", "<=",
                                    ">=",   "&&",  "||",  "++",  "--",  "+=",  "-=", "*=", "/=",
                                    "%=",   "&=",  "|=",  "^=",  "->",  "=>",  "::", "<<", "??"};
        const auto* found =
            std::ranges::find_if(longer, [&](const char* text) { return rest.starts_with(text); });
        return found == longer.end() ? 1 : std::string_view(*found).size();
    }

    std::pair<SourceToken::Kind, std::size_t> token(const SourceToken& previous) const {
        using enum SourceToken::Kind;
        const char first = rest.front();
        const bool followsValue = previous.kind == Symbol ? previous.isOneOf(") ] } ++ --")
                                                          : !previous.isOneOf("return typeof");
        if (rest.starts_with(R"(""")") || (syntax == Syntax::Python && rest.starts_with("'''"))) {
            return {String, quoted(rest.substr(0, 3))};
        }
        if (first == '"' || first == '\'' || first == '`' ||
            (first == '/' && syntax == Syntax::JavaScript && !followsValue)) {
            return {String, quoted(rest.substr(0, 1))};
        }
        if (syntax == Syntax::Cpp && rest.starts_with("R\"")) {
            const std::size_t open = upTo("(", 2);
            return {String, upTo(')' + std::string(rest.substr(2, open - 3)) + '"', open)};
        }
        if (first == '#' && (syntax == Syntax::C || syntax == Syntax::Cpp)) {
            return {Directive, directive()};
        }
        if (isNameByte(first)) {
            return {isDigitByte(first) ? Number : Name, word()};
        }
        return {Symbol, symbol()};
    }
};

} // namespace

bool SourceToken::isOneOf(std::string_view words) const {
    for (std::size_t at = 0; at < words.size();) {
        const std::size_t end = std::min(words.find(' ', at), words.size());
        if (words.substr(at, end - at) == text) {
            return true;
        }
        at = end + 1;
    }
    return false;
}

SourceTokens::SourceTokens(std::string_view source, Syntax syntax)
    : source_(source), syntax_(syntax) {
    Scanner scanner{source, syntax};
    for (int line = 1; !scanner.rest.empty();) {
        std::size_t length = scanner.spaceOrComment();
        if (length == 0) {
            const auto [kind, size] = scanner.token((*this)[this->size() - 1]);
            length = size;
            tokens_.push_back({kind, scanner.rest.substr(0, length), line});
        }
        line += static_cast<int>(std::ranges::count(scanner.rest.substr(0, length), '\n'));
        scanner.rest.remove_prefix(length);
    }
    pairBrackets();
}

const SourceToken& SourceTokens::operator[](int index) const {
    static constexpr SourceToken outside;
    return index >= 0 && index < size() ? tokens_[index] : outside;
}

int SourceTokens::after(int index) const {
    return std::max(index, (*this)[index].partner) + 1;
}

std::optional<int> SourceTokens::find(int first, int last, std::string_view words) const {
    for (int at = first; at < last; at = after(at)) {
        if ((*this)[at].isOneOf(words)) {
            return at;
        }
    }
    return std::nullopt;
}

bool SourceTokens::has(int first, int last, std::string_view words) const {
    return std::any_of(begin() + first, begin() + last,
                       [&](const SourceToken& token) { return token.isOneOf(words); });
}

std::size_t SourceTokens::startOf(int index) const {
    return index < size() ? tokens_[index].text.data() - source_.data() : source_.size();
}

std::string_view SourceTokens::textOf(int first, int last) const {
    return first < last ? source_.substr(startOf(first), endOf(last - 1) - startOf(first))
                        : std::string_view();
}

void SourceTokens::pairBrackets() {
    // Those who walk the brackets recurse, so deeper ones count as unbalanced.
    constexpr std::size_t deepest = 200;
    constexpr std::string_view brackets = "([{)]}";
    std::vector<int> open;
    for (int at = 0; at < size(); ++at) {
        const std::size_t kind =
            tokens_[at].text.size() == 1 ? brackets.find(tokens_[at].text) : std::string_view::npos;
        if (kind < 3) {
            open.push_back(at);
            isBalanced_ = isBalanced_ && open.size() < deepest;
        } else if (kind < 6 && !open.empty() &&
                   tokens_[open.back()].text[0] == brackets[kind - 3]) {
            tokens_[open.back()].partner = at;
            tokens_[at].partner = open.back();
            open.pop_back();
        } else if (kind < 6) {
            isBalanced_ = false;
        }
    }
    isBalanced_ = isBalanced_ && open.empty();
}

} // namespace ninefold

#include "core/program/source/source_facts.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace ninefold {

std::optional<Syntax> guessSyntax(std::string_view source) {
    // The first sign that is found decides, so the surest come first.
    static const std::array<std::pair<Syntax, QRegularExpression>, 5> signs{{
        {Syntax::Python,
         QRegularExpression(R"((?m)^\s*def \w+\(|^from \w+ import |^import sys\s*$|\bin range\()")},
        {Syntax::Cpp, QRegularExpression(R"(#\s*include\s*<(bits/.*|\w+)>|\bstd::|\bpublic:|)"
                                         R"(\busing namespace\b|\bvector\s*<)")},
        {Syntax::Java, QRegularExpression(R"(\bimport java\.|\bSystem\.(out|in)\b|)"
                                          R"(\b(char|int)\s*\[\]\s*\[\]|\bString\s*\[\])")},
        {Syntax::C, QRegularExpression(R"(#\s*include\s*<|\b(void|int|bool)\s+\w+\s*\()")},
        {Syntax::JavaScript,
         QRegularExpression(R"(\bfunction\b\s*\w*\s*\(|\)\s*=>|\brequire\s*\(|\bconsole\.log\b)")},
    }};
    const QString text = QString::fromUtf8(source);
    const auto* found =
        std::ranges::find_if(signs, [&](const auto& sign) { return text.contains(sign.second); });
    return found == signs.end() ? std::nullopt : std::optional(found->first);
}

bool readsInput(const SourceTokens& tokens) {
    for (int at = 0; at < tokens.size(); ++at) {
        const SourceToken& token = tokens[at];
        const bool isCall =
            tokens[at + 1].is("(") &&
            token.isOneOf("input open fopen scanf scanf_s fscanf getchar gets fgets fread getline");
        const bool isArgument = token.isOneOf("argv args") &&
                                (tokens[at - 1].is(".") || tokens[at + 1].is("[")) &&
                                !tokens[at + 2].is("]");
        if (isCall || isArgument || (token.is("System") && tokens[at + 2].is("in")) ||
            (token.is("stdin") &&
             (tokens[at - 1].isOneOf(". import") || tokens.syntax() != Syntax::JavaScript)) ||
            token.isOneOf("cin ifstream fileinput readFileSync FileReader")) {
            return true;
        }
    }
    return false;
}

bool hasString(const SourceTokens& tokens, std::string_view text) {
    return std::ranges::any_of(tokens, [&](const SourceToken& token) {
        return token.kind == SourceToken::Kind::String &&
               token.text.find(text) != std::string_view::npos;
    });
}

std::string_view publicClassIn(const SourceTokens& tokens) {
    const auto modifier = tokens.find(0, tokens.size(), "public");
    const auto keyword =
        modifier ? tokens.find(*modifier, tokens.size(), "class enum interface record") : modifier;
    return keyword ? tokens[*keyword + 1].text : std::string_view();
}

std::string classAround(const SourceTokens& tokens, std::string_view function) {
    const auto named = std::ranges::find(tokens, function, &SourceToken::text) - tokens.begin();
    std::string scopes;
    bool isClass = false;
    for (int at = 0; at < named; ++at) {
        const auto brace = tokens[at].isOneOf("class struct namespace") && tokens[at + 1].isName()
                               ? tokens.find(at, tokens.size(), "{ ; (")
                               : std::nullopt;
        if (brace && tokens[*brace].is("{") && tokens[*brace].partner > named) {
            scopes.append("::").append(tokens[at + 1].text);
            isClass = !tokens[at].is("namespace");
        }
    }
    return isClass ? scopes : std::string();
}

} // namespace ninefold

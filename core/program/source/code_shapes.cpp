#include "core/program/source/code_shapes.h"

namespace ninefold {
namespace {

constexpr std::string_view assignments = "= += -= *= /= %= &= |= ^= <<= >>=";

int startOfDeclaration(const SourceTokens& tokens, int at) {
    while (at > 0 && !tokens[at - 1].isOneOf("; { } ( [") &&
           tokens[at - 1].kind != SourceToken::Kind::Directive) {
        at = tokens[at - 1].partner >= 0 ? tokens[at - 1].partner : at - 1;
    }
    return at;
}

// The name that a lambda or a function expression is given: `const solve = (at) => {`.
std::string_view assignedName(const SourceTokens& tokens, int at) {
    const auto sign = tokens.find(startOfDeclaration(tokens, at), at, "= :");
    return sign && tokens[*sign - 1].isName() ? tokens[*sign - 1].text : std::string_view();
}

bool endsLineOfJavaScript(const SourceToken& before, const SourceToken& next) {
    if (next.line == before.line) {
        return false;
    }
    const bool endsValue = before.kind == SourceToken::Kind::Symbol
                               ? before.isOneOf(") ] } ++ --")
                               : !before.isOneOf("const let var new typeof await in instanceof");
    const bool startsStatement = next.kind == SourceToken::Kind::Symbol
                                     ? next.isOneOf("++ -- !")
                                     : !next.isOneOf("in instanceof") && next.text[0] != '`';
    return before.isOneOf("return break continue") || (endsValue && startsStatement);
}

} // namespace

std::optional<IndexedName> indexedNameAt(const SourceTokens& tokens, int at) {
    if (!tokens[at].isName() || tokens[at - 1].isOneOf(". -> :: new") ||
        tokens[at].isOneOf("auto const let var return delete of in typeof yield await throw")) {
        return std::nullopt;
    }
    int next = at + 1;
    while (tokens[next].isOneOf(". ->") && tokens[next + 1].isName() && !tokens[next + 2].is("(")) {
        next += 2;
    }
    IndexedName name{.text = {}, .end = next};
    for (int part = at; part < next; ++part) {
        name.text += tokens[part].text;
    }
    for (;; ++name.indexCount) {
        if (tokens[name.end].is("[") && !tokens[name.end + 1].is("]")) {
            name.end = tokens.after(name.end);
        } else if (tokens[name.end].is(".") && tokens[name.end + 1].isOneOf("get at") &&
                   tokens.syntax() != Syntax::C) {
            name.end = tokens.after(name.end + 2);
        } else {
            return name.indexCount > 0 ? std::optional(name) : std::nullopt;
        }
    }
}

std::optional<std::string_view> functionOpenedAt(const SourceTokens& tokens, int at) {
    if (tokens[at - 1].isOneOf("=> ->")) {
        return assignedName(tokens, at);
    }
    // Past `const`, `throws IOException` or `-> bool`, to the parameters.
    int close = at - 1;
    while (tokens[close].isName() || tokens[close].isOneOf(", . -> ::")) {
        --close;
    }
    if (!tokens[close].is(")") ||
        (close != at - 1 &&
         !tokens[close + 1].isOneOf("const noexcept override mutable throws ->"))) {
        return std::nullopt;
    }
    const int name = tokens[close].partner - 1;
    const int start = startOfDeclaration(tokens, name);
    // An anonymous class, a record and a `switch` expression have the same shape.
    if (tokens.find(start, name + 1, "constexpr consteval switch") ||
        (tokens.syntax() == Syntax::Java && tokens.find(start, name, "new record"))) {
        return std::nullopt;
    }
    if (tokens[name].isOneOf("] function")) {
        return assignedName(tokens, name);
    }
    return tokens[name].isName() ? std::optional(tokens[name].text) : std::nullopt;
}

int endOfStatement(const SourceTokens& tokens, int first, int last) {
    for (int at = first; at < last; at = tokens.after(at)) {
        if (at > first && tokens.syntax() == Syntax::JavaScript &&
            endsLineOfJavaScript(tokens[at - 1], tokens[at])) {
            return at;
        }
        if (tokens[at].is(";")) {
            return at + 1;
        }
    }
    return last;
}

std::string_view loopVariableIn(const SourceTokens& tokens, int first, int last) {
    const auto sign =
        tokens.find(first, last, tokens.syntax() == Syntax::JavaScript ? "= ; of in" : "= ; :");
    const bool isPlain = sign && !tokens[*sign].is(";") && tokens[*sign - 1].isName() &&
                         !tokens[*sign - 2].isOneOf(". ->");
    return isPlain ? tokens[*sign - 1].text : std::string_view();
}

std::set<std::string_view> referencesIn(const SourceTokens& tokens) {
    std::set<std::string_view> names;
    for (int at = 0; tokens.syntax() == Syntax::Cpp && at < tokens.size(); ++at) {
        if (tokens[at].is("&") && tokens[at + 1].isName() && tokens[at + 2].isOneOf("= : , )")) {
            names.insert(tokens[at + 1].text);
        }
    }
    return names;
}

bool mayWriteElement(const SourceTokens& tokens, int first, int last,
                     const std::set<std::string_view>& references) {
    for (int at = first; at < last; at = tokens[at].is("{") ? tokens.after(at) : at + 1) {
        const SourceToken& before = tokens[at - 1];
        const bool followsElement = before.isOneOf("] )") || references.contains(before.text) ||
                                    tokens[at - 2].isOneOf("* . ->");
        const bool counts = tokens[at].isOneOf("++ --");
        if (((tokens[at].isOneOf(assignments) || counts) && followsElement) ||
            (counts && tokens[at + 2].is("[")) ||
            (tokens[at + 1].is("(") &&
             tokens[at].isOneOf("set setCharAt swap fill splice memcpy memset arraycopy"))) {
            return true;
        }
    }
    return false;
}

bool copiesElement(const SourceTokens& tokens, int first, int last) {
    const auto target = indexedNameAt(tokens, first);
    if (!target || !tokens[target->end].is("=")) {
        return false;
    }
    const auto indicesOf = [&](const IndexedName& name, int at) {
        return tokens.textOf(tokens.find(at, name.end, "[").value_or(at), name.end);
    };
    const auto origin = indexedNameAt(tokens, target->end + 1);
    return origin && origin->end >= last - 1 &&
           indicesOf(*origin, target->end + 1) == indicesOf(*target, first);
}

} // namespace ninefold

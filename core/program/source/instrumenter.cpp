#include "core/program/source/instrumenter.h"

#include "core/program/source/code_shapes.h"
#include "core/program/source/edits.h"

#include <QRegularExpression>

#include <map>
#include <utility>

namespace ninefold {
namespace {

/// Macros such as `rep(i, 9)`, and whether the first argument of each is its variable.
std::map<std::string, bool, std::less<>> loopMacrosIn(const SourceTokens& tokens) {
    static const QRegularExpression loop(
        R"(^#\s*define\s+(\w+)\(\s*(\w+)[^)]*\)\s*for\s*\(([^;]*\b\2\s*=)?[^{]*$)");
    std::map<std::string, bool, std::less<>> macros;
    for (const SourceToken& token : tokens) {
        if (token.kind != SourceToken::Kind::Directive) {
            continue;
        }
        if (const auto match = loop.match(QString::fromUtf8(token.text)); match.hasMatch()) {
            macros[match.captured(1).toStdString()] = match.hasCaptured(3);
        }
    }
    return macros;
}

/// Walks the statements. Each function takes the index where its part starts, and the end of the
/// block around it; those that return an index return the one after their part.
class Instrumenter {
public:
    explicit Instrumenter(const SourceTokens& tokens)
        : tokens_(&tokens), references_(referencesIn(tokens)), loopMacros_(loopMacrosIn(tokens)) {}

    Instrumented run() && {
        if (tokens_->isBalanced() && is(Syntax::JavaScript)) {
            statements(0, tokens_->size());
        } else if (tokens_->isBalanced()) {
            declarations(0, tokens_->size());
        }
        return {std::move(edits_).appliedTo(tokens_->source()), std::move(sites_)};
    }

private:
    const SourceToken& token(int at) const { return (*tokens_)[at]; }
    bool is(Syntax syntax) const { return tokens_->syntax() == syntax; }
    bool isNative() const { return is(Syntax::C) || is(Syntax::Cpp); }
    void before(int at, std::string text) { edits_.insert(tokens_->startOf(at), std::move(text)); }
    void behind(int at, std::string text) { edits_.insert(tokens_->endOf(at), std::move(text)); }

    int addSite(Site::Kind kind, int first, int last) {
        constexpr std::size_t longest = 400;
        sites_.push_back(
            {kind, token(first).line, token(last - 1).line, loop_, QString::fromUtf8(function_),
             QString::fromUtf8(tokens_->textOf(first, last).substr(0, longest)).simplified()});
        return static_cast<int>(sites_.size()) - 1;
    }

    /// A call without its closing bracket.
    std::string openCall(std::string_view hook, int site) const {
        const std::string_view javaOrScript = is(Syntax::Java) ? "ninefold.Hooks." : "ninefold.";
        return std::string(isNative() ? "ninefold_" : javaOrScript).append(hook) + '(' +
               std::to_string(site);
    }

    std::string call(std::string_view hook, int site, const std::string& more = {}) const {
        return openCall(hook, site) + (more.empty() ? "" : ", ") + more + "); ";
    }

    /// Shows the recorder an array that may be the board: with `offer` just before it is written,
    /// and with `look` where it is only read.
    std::string show(std::string hook, int site, int at) const {
        const auto name = indexedNameAt(*tokens_, at);
        if (!name || name->indexCount > 2) {
            return {};
        }
        // C has no overloading.
        if (is(Syntax::C)) {
            hook += name->indexCount == 2 ? "_rows" : "_cells";
        }
        return call(hook, site, name->text);
    }

    /// Outside functions nothing runs, but the size of an array may be the bug.
    void declarations(int first, int last) {
        for (int at = first, start = first; at < last; at = tokens_->after(at)) {
            if (token(at).is(";") && token(at - 1).text != ")") {
                addSite(Site::Kind::Statement, start, at);
            } else if (token(at).is("{") && !token(at - 1).isOneOf("= ]") &&
                       !functionOpenedAt(*tokens_, at)) {
                declarations(at + 1, token(at).partner);
            } else if (token(at).opens()) {
                functionsIn(at, tokens_->after(at));
            }
            const bool isBody = token(at).is("{") && !token(at - 1).isOneOf("= ]");
            if (isBody || token(at).isOneOf("; :") ||
                token(at).kind == SourceToken::Kind::Directive) {
                start = tokens_->after(at);
            }
        }
    }

    void functionsIn(int first, int last) {
        for (int at = first; at < last; ++at) {
            if (const auto name =
                    token(at).is("{") ? functionOpenedAt(*tokens_, at) : std::nullopt) {
                const auto outer = std::pair(function_, std::exchange(loop_, -1));
                function_ = name->empty() ? function_ : *name;
                at = block(at) - 1;
                std::tie(function_, loop_) = outer;
            }
        }
    }

    void statements(int first, int last) {
        while (first < last) {
            first = statement(first, last);
        }
    }

    int block(int at) {
        statements(at + 1, token(at).partner);
        return tokens_->after(at);
    }

    /// In braces of its own, so that hooks can join a single statement.
    int body(int at, int last, const std::string& opening = {}) {
        if (at >= last) {
            return last;
        }
        before(at, "{ " + opening);
        int end = at;
        while (token(end).kind == SourceToken::Kind::Directive) {
            ++end;
        }
        end = statement(end, last);
        behind(end - 1, " }");
        return end;
    }

    int statement(int at, int last) {
        // A long chain of `else if` must not use up our stack.
        constexpr int deepest = 400;
        ++depth_;
        const int end = depth_ < deepest ? statementByKind(at, last) : last;
        --depth_;
        return end;
    }

    int statementByKind(int at, int last) {
        const SourceToken& first = token(at);
        const bool hasHead = token(at + 1).is("(");
        if (first.is("{")) {
            return block(at);
        }
        if (first.is("if")) {
            return choice(at, last);
        }
        const bool isLabel = first.isName() && token(at + 1).is(":") && !first.is("default");
        if (const int keyword = isLabel ? at + 2 : at; startsLoop(keyword)) {
            return loop(at, keyword, last);
        }
        if (first.isOneOf("switch try catch finally synchronized")) {
            const int brace = hasHead ? tokens_->after(at + 1) : at + 1;
            if (token(brace).is("{")) {
                const int end = block(brace);
                return token(end).isOneOf("catch finally") ? statement(end, last) : end;
            }
        }
        if (isLabel || first.isOneOf("case default")) {
            const int colon = tokens_->find(at, last, ": -> ;").value_or(last - 1);
            return token(colon).is("->") ? body(colon + 1, last) : colon + 1;
        }
        if (first.is(";") || first.kind == SourceToken::Kind::Directive) {
            return at + 1;
        }
        if (!isNative() && first.isOneOf("class function async export")) {
            if (const auto brace = tokens_->find(at, last, "{ ; =");
                brace && token(*brace).is("{")) {
                functionsIn(*brace, tokens_->after(*brace));
                return tokens_->after(*brace);
            }
        }
        return simple(at, endOfStatement(*tokens_, at, last));
    }

    bool startsLoop(int at) const {
        return token(at).is("do") ||
               ((token(at).isOneOf("for while") || loopMacros_.contains(token(at).text)) &&
                token(token(at + 1).is("await") ? at + 2 : at + 1).is("("));
    }

    int choice(int at, int last) {
        const int open = token(at + 1).is("(") ? at + 1 : at + 2;
        const int close = token(open).partner;
        if (close < open) {
            return last;
        }
        // A declaration cannot be wrapped, and Java must see where a variable is assigned.
        const bool isPlain = open == at + 1 && !tokens_->has(open, close, "= ; { instanceof");
        for (int name = open; isPlain && name < close && !startsLambda(name); ++name) {
            // What is before a dot may be null, unless the condition has got that far.
            if (!token(name + 1).isOneOf(". ->") || token(name).is("this")) {
                before(at, show("look", -1, name));
            }
        }
        isPlain ? condition(open + 1, close) : functionsIn(open, close);
        const int end = body(close + 1, last);
        return token(end).is("else") && end < last ? body(end + 1, last) : end;
    }

    // Its parameters are not in scope before the statement.
    bool startsLambda(int at) const { return token(at).is(is(Syntax::Java) ? "->" : "=>"); }

    void condition(int first, int last) {
        const auto joint = tokens_->find(first, last, is(Syntax::Cpp) ? "&& || and or" : "&& ||");
        const int group = token(first).is("!") ? first + 1 : first;
        if (joint && !tokens_->find(first, last, "? , => ??")) {
            condition(first, *joint);
            condition(*joint + 1, last);
        } else if (token(group).is("(") && token(group).partner == last - 1) {
            condition(group + 1, last - 1);
        } else if (first < last) {
            before(first, openCall("test", addSite(Site::Kind::Condition, first, last)) + ", (");
            behind(last - 1, isNative() ? ") ? 1 : 0)" : "))");
        }
    }

    /// `at` is its label if it has one, and `keyword` the loop itself.
    int loop(int at, int keyword, int last) {
        const bool isDo = token(keyword).is("do");
        const int open = token(keyword + 1).is("await") ? keyword + 2 : keyword + 1;
        const int start = isDo ? keyword + 1 : tokens_->after(open);
        const int site = addSite(Site::Kind::Loop, keyword, start);
        const std::string run = "ninefold_run" + std::to_string(site);
        before(at, (is(Syntax::JavaScript) ? "{ const " : "{ int ") + run + " = " +
                       call("begin", site));

        const std::string_view variable = isDo ? "" : variableOfLoop(keyword, open);
        std::string opening =
            call("next", site, run + ", " + std::string(variable.empty() ? "-1" : variable));
        if (mayWriteElement(*tokens_, keyword, start, references_)) {
            opening += call("wrote", site);
        }
        const int outer = std::exchange(loop_, site);
        int end = body(start, last, opening);
        loop_ = outer;
        sites_[site].lastLine = token(end - 1).line;
        if (isDo && token(end).is("while")) {
            end = tokens_->after(end + 1);
            end += token(end).is(";") ? 1 : 0;
        }
        // Java refuses a statement that cannot be reached.
        const bool mayEnd = !is(Syntax::Java) || (!isDo && !isEndless(open));
        behind(end - 1, (mayEnd ? "; " + call("end", site, run) : "") + "}");
        return end;
    }

    std::string_view variableOfLoop(int keyword, int open) const {
        if (const auto macro = loopMacros_.find(token(keyword).text); macro != loopMacros_.end()) {
            return macro->second && token(open + 1).isName() ? token(open + 1).text : "";
        }
        return token(keyword).is("for") ? loopVariableIn(*tokens_, open + 1, token(open).partner)
                                        : "";
    }

    bool isEndless(int open) const {
        const int test = tokens_->find(open + 1, token(open).partner, ";").value_or(open) + 1;
        return token(test).is(";") || (token(test).is("true") && token(test + 1).isOneOf("; )"));
    }

    int simple(int first, int end) {
        const int last = token(end - 1).is(";") ? end - 1 : end;
        const bool isJump = token(first).isOneOf("return break continue");
        // Nothing may come before "use strict", or before a call of another constructor.
        if (token(first).kind == SourceToken::Kind::String ||
            (token(first).isOneOf("this super") && token(first + 1).is("("))) {
            return end;
        }
        const int site = addSite(isJump ? Site::Kind::Jump : Site::Kind::Statement, first, last);
        before(first, call("at", site));
        if (token(first).is("return") && tokens_->find(first, last, "&& || == != === !== !") &&
            !tokens_->find(first, last, "? ,") && !tokens_->has(first, last, "= => { instanceof")) {
            condition(first + 1, last);
        } else if (isJump || token(first).isOneOf("throw yield goto") ||
                   !mayWriteElement(*tokens_, first, last, references_)) {
            lookAtAlias(site, first, last);
            functionsIn(first, last);
        } else {
            write(site, first, end);
        }
        return end;
    }

    /// For `row = board[r]` and `cell = &board[r][c]`, through which it may be written later.
    void lookAtAlias(int site, int first, int last) {
        if (const auto sign = tokens_->find(first, last, "=")) {
            before(first, show("look", site, token(*sign + 1).is("&") ? *sign + 2 : *sign + 1));
        }
    }

    /// Also `a[r][c] = b[r][d] = d` and `used[d] = 1, board[r][c] = d, solve()`.
    void write(int site, int first, int end) {
        const bool isExpression =
            token(first).isOneOf("++ --") ||
            (token(first).isName() && !token(first + 1).isName() &&
             !token(first + 1).isOneOf("< :: * &") && !token(first).isOneOf("const let var auto"));
        lookAtAlias(site, first, end);
        for (int at = first; isExpression && at < end && !copiesElement(*tokens_, first, end);
             at = tokens_->after(at)) {
            if (at == first || token(at - 1).isOneOf(", = ++ --")) {
                before(first, show("offer", site, at));
            }
        }
        functionsIn(first, end);
        for (int at = first; isExpression && !is(Syntax::Java) && at < end;
             at = tokens_->after(at)) {
            if (token(at).is(",")) {
                behind(at, ' ' + openCall("wrote", site) + "),");
                if (token(at + 1).line != sites_[site].line) {
                    site = addSite(Site::Kind::Statement, at + 1, end);
                }
            }
        }
        behind(end - 1, (token(end - 1).is(";") ? " " : "; ") + call("wrote", site));
    }

    const SourceTokens* tokens_;
    std::set<std::string_view> references_;
    std::map<std::string, bool, std::less<>> loopMacros_;
    Edits edits_;
    std::vector<Site> sites_;
    std::string_view function_;
    int loop_ = -1;
    int depth_ = 0;
};

} // namespace

Instrumented instrument(const SourceTokens& tokens) {
    return Instrumenter(tokens).run();
}

} // namespace ninefold

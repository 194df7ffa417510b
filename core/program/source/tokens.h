#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace ninefold {

enum class Syntax : std::uint8_t { Python, JavaScript, C, Cpp, Java };

/// A word, literal or symbol of source code. It points into the source, which must outlive it.
struct SourceToken {
    /// A directive is a whole line of the C preprocessor. End stands for what lies outside.
    enum class Kind : std::uint8_t { Name, Number, String, Symbol, Directive, End };

    Kind kind = Kind::End;
    std::string_view text{};
    /// From 1.
    int line = 0;
    /// For a bracket, the index of the matching one; or else -1.
    int partner = -1;

    bool isName() const { return kind == Kind::Name; }
    bool is(std::string_view wanted) const { return text == wanted; }
    /// `words` has spaces between.
    bool isOneOf(std::string_view words) const;
    bool opens() const { return partner >= 0 && isOneOf("( [ {"); }
};

/// The tokens of a program, without its comments. Any bytes are accepted.
class SourceTokens {
public:
    SourceTokens(std::string_view source, Syntax syntax);

    Syntax syntax() const { return syntax_; }
    std::string_view source() const { return source_; }
    int size() const { return static_cast<int>(tokens_.size()); }
    /// Any index will do, so that callers can look around without checking.
    const SourceToken& operator[](int index) const;
    auto begin() const { return tokens_.begin(); }
    auto end() const { return tokens_.end(); }
    /// Whether every bracket has its partner.
    bool isBalanced() const { return isBalanced_; }

    /// The index after a token, or after the whole group if it opens one.
    int after(int index) const;
    /// The first of `words` from `first` up to `last`, outside brackets.
    std::optional<int> find(int first, int last, std::string_view words) const;
    /// Whether one of `words` is in the range, or in the program, in brackets too.
    bool has(int first, int last, std::string_view words) const;
    bool has(std::string_view words) const { return has(0, size(), words); }

    std::size_t startOf(int index) const;
    std::size_t endOf(int index) const { return startOf(index) + (*this)[index].text.size(); }
    /// The source from `first` up to, but without, `last`.
    std::string_view textOf(int first, int last) const;

private:
    void pairBrackets();

    std::string_view source_;
    Syntax syntax_;
    std::vector<SourceToken> tokens_;
    bool isBalanced_ = true;
};

} // namespace ninefold

#pragma once

#include <QString>

namespace ninefold {

/// A place in a program that reports to the recorder when it runs. Sites are known by their index.
struct Site {
    /// A jump is `return`, `break` or `continue`. A condition is one operand of `&&` or `||`, or a
    /// whole test that has neither.
    enum class Kind : std::uint8_t { Statement, Jump, Condition, Loop };

    Kind kind = Kind::Statement;
    /// From 1.
    int line = 0;
    /// For a loop, the line where its body ends.
    int lastLine = 0;
    /// The innermost loop around it in the same function, or -1.
    int loop = -1;
    /// Empty outside any function.
    QString function{};
    /// The source; for a loop, only its head.
    QString text{};
};

} // namespace ninefold

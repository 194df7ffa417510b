#pragma once

#include <string>
#include <vector>

/// Recursive solvers as a student would write them. They share no code with core/, and take and
/// give grids as 81 characters with dots for blanks.
namespace ninefold::reference {

struct TracedStep {
    /// "reject", "place", "undo", "solved" or "exhausted".
    std::string kind;
    int cell = 0;
    int digit = 0;
    /// Trial digits on the board after the step.
    int depth = 0;

    bool operator==(const TracedStep&) const = default;
};

/// By their names on the command line.
struct Switches {
    std::string cells = "reading";
    std::string digits = "ascending";
    std::string inference = "none";
    bool rejects = false;
};

/// The first `limit` steps of a search.
std::vector<TracedStep> trace(const std::string& grid, const Switches& switches,
                              std::size_t limit = 1'000'000);

/// The digits of each cell, none for a filled one: those that fit, or those that AC-3 leaves.
std::vector<std::vector<int>> domains(const std::string& grid, bool areReduced);

/// The first `limit` solutions in ascending order.
std::vector<std::string> solutions(const std::string& grid, std::size_t limit);

/// Every cell that shares a line or a box with an equal digit.
std::vector<int> clashingCells(const std::string& grid);

} // namespace ninefold::reference

#include "tests/support/reference.h"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

namespace ninefold::reference {
namespace {

int cellInUnit(int unit, int i) {
    if (unit < 9) {
        return unit * 9 + i;
    }
    if (unit < 18) {
        return i * 9 + unit - 9;
    }
    const int box = unit - 18;
    return (box / 3 * 3 + i / 3) * 9 + box % 3 * 3 + i % 3;
}

bool fits(const std::string& grid, int cell, int digit) {
    for (const int unit : {cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3}) {
        for (int i = 0; i < 9; ++i) {
            const int other = cellInUnit(unit, i);
            if (other != cell && grid[other] == '0' + digit) {
                return false;
            }
        }
    }
    return true;
}

using Domains = std::vector<std::vector<int>>;
/// Each a cell and a digit.
using Options = std::vector<std::pair<int, int>>;

std::vector<int> emptyPeers(const std::string& grid, int cell) {
    std::vector<int> peers;
    for (int other = 0; other < 81; ++other) {
        const bool isPeer = other / 9 == cell / 9 || other % 9 == cell % 9 ||
                            (other / 27 == cell / 27 && other % 9 / 3 == cell % 9 / 3);
        if (isPeer && other != cell && grid[other] == '.') {
            peers.push_back(other);
        }
    }
    return peers;
}

/// The options of each empty cell, in reading order.
std::vector<Options> optionsOfCells(const std::string& grid, const Domains& domains,
                                    std::vector<int>& cells) {
    std::vector<Options> all;
    for (int cell = 0; cell < 81; ++cell) {
        if (grid[cell] == '.') {
            cells.push_back(cell);
            all.emplace_back();
            for (const int digit : domains[cell]) {
                all.back().emplace_back(cell, digit);
            }
        }
    }
    return all;
}

/// The places of each digit that a unit lacks.
std::vector<Options> optionsOfUnits(const std::string& grid, const Domains& domains) {
    std::vector<Options> all;
    for (int unit = 0; unit < 27; ++unit) {
        for (int digit = 1; digit <= 9; ++digit) {
            Options places;
            bool isMissing = true;
            for (int i = 0; i < 9; ++i) {
                const int cell = cellInUnit(unit, i);
                isMissing = isMissing && grid[cell] != '0' + digit;
                if (std::ranges::count(domains[cell], digit) > 0) {
                    places.emplace_back(cell, digit);
                }
            }
            if (isMissing) {
                all.push_back(places);
            }
        }
    }
    return all;
}

Options choose(const std::string& grid, const Domains& domains, const std::string& rule) {
    std::vector<int> cells;
    std::vector<Options> ofCells = optionsOfCells(grid, domains, cells);
    if (rule == "reading") {
        return ofCells.front();
    }
    if (rule == "degree") {
        const auto rank = [&](int cell) {
            return std::pair(domains[cell].size(), -std::ssize(emptyPeers(grid, cell)));
        };
        return ofCells[std::ranges::min_element(cells, {}, rank) - cells.begin()];
    }
    std::vector<Options> all = ofCells;
    if (rule != "fewest") {
        std::ranges::copy(optionsOfUnits(grid, domains), std::back_inserter(all));
    }
    const auto single = std::ranges::find(all, 1U, &Options::size);
    if (rule == "singles" && single != all.end()) {
        return *single;
    }
    return std::ranges::min(rule == "cover" ? all : ofCells, {}, &Options::size);
}

struct Tracer {
    std::string grid;
    Switches switches;
    std::size_t limit;
    std::vector<TracedStep> steps{};

    Options options(int filled) const {
        const int first = static_cast<int>(grid.find('.'));
        Options found;
        // The plainest searches take the most steps, and need no other cell's domain.
        if (switches.cells == "reading" && switches.digits == "ascending" &&
            switches.inference == "none") {
            for (int digit = 1; digit <= 9; ++digit) {
                if (switches.rejects || fits(grid, first, digit)) {
                    found.emplace_back(first, digit);
                }
            }
            return found;
        }
        const Domains left = domains(grid, switches.inference == "ac3");
        const auto isStuck = [&](int cell) { return grid[cell] == '.' && left[cell].empty(); };
        if ((switches.inference == "ac3" &&
             std::ranges::any_of(std::views::iota(0, 81), isStuck)) ||
            (switches.inference == "forward" && filled >= 0 &&
             std::ranges::any_of(emptyPeers(grid, filled), isStuck))) {
            return {};
        }
        found = choose(grid, left, switches.cells);
        if (switches.digits == "lcv") {
            std::ranges::stable_sort(found, {}, [&](const std::pair<int, int>& option) {
                return std::ranges::count_if(emptyPeers(grid, option.first), [&](int peer) {
                    return std::ranges::count(left[peer], option.second) > 0;
                });
            });
        }
        return found;
    }

    bool solve(int depth, int filled) {
        if (grid.find('.') == std::string::npos) {
            steps.push_back({"solved", 0, 0, depth});
            return true;
        }
        // NOLINTNEXTLINE(readability-use-anyofallof): the textbook's shape
        for (const auto& [cell, digit] : options(filled)) {
            if (!fits(grid, cell, digit)) {
                steps.push_back({"reject", cell, digit, depth});
                continue;
            }
            grid[cell] = static_cast<char>('0' + digit);
            steps.push_back({"place", cell, digit, depth + 1});
            if (steps.size() > limit || solve(depth + 1, cell)) {
                return true;
            }
            grid[cell] = '.';
            steps.push_back({"undo", cell, digit, depth});
        }
        return false;
    }
};

void collect(std::string& grid, std::size_t limit, std::vector<std::string>& found) {
    const std::size_t cell = grid.find('.');
    if (cell == std::string::npos) {
        found.push_back(grid);
        return;
    }
    for (int digit = 1; digit <= 9 && found.size() < limit; ++digit) {
        if (fits(grid, static_cast<int>(cell), digit)) {
            grid[cell] = static_cast<char>('0' + digit);
            collect(grid, limit, found);
            grid[cell] = '.';
        }
    }
}

} // namespace

std::vector<std::vector<int>> domains(const std::string& grid, bool areReduced) {
    Domains all(81);
    for (int cell = 0; cell < 81; ++cell) {
        for (int digit = 1; digit <= 9 && grid[cell] == '.'; ++digit) {
            if (fits(grid, cell, digit)) {
                all[cell].push_back(digit);
            }
        }
    }
    for (bool hasChanged = areReduced; std::exchange(hasChanged, false);) {
        for (int cell = 0; cell < 81; ++cell) {
            for (const int peer :
                 all[cell].size() == 1 ? emptyPeers(grid, cell) : std::vector<int>()) {
                hasChanged |= std::erase(all[peer], all[cell].front()) > 0;
            }
        }
    }
    return all;
}

std::vector<TracedStep> trace(const std::string& grid, const Switches& switches,
                              std::size_t limit) {
    Tracer tracer{grid, switches, limit};
    if (!tracer.solve(0, -1)) {
        tracer.steps.push_back({"exhausted"});
    }
    tracer.steps.resize(std::min(tracer.steps.size(), limit));
    return tracer.steps;
}

std::vector<std::string> solutions(const std::string& grid, std::size_t limit) {
    std::vector<std::string> found;
    if (clashingCells(grid).empty()) {
        std::string board = grid;
        collect(board, limit, found);
    }
    return found;
}

std::vector<int> clashingCells(const std::string& grid) {
    std::vector<int> cells;
    for (int cell = 0; cell < 81; ++cell) {
        if (grid[cell] != '.' && !fits(grid, cell, grid[cell] - '0')) {
            cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace ninefold::reference

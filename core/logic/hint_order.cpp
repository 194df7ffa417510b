#include "core/logic/hint_order.h"

#include "core/logic/techniques/table.h"

namespace ninefold {
namespace {

using techniques::Findings;

struct HintRow {
    std::string_view name;
    /// It may find other techniques too. Null for those that are left to the scale's order.
    techniques::Finder* find = nullptr;
    bool assumesUniqueness = false;
};

// A pattern comes before any that has it as a special case, or it would never be named.
constexpr auto hintRows = [] {
    using namespace techniques;
    return std::to_array<HintRow>({
        {"Last empty cell", lastCell},
        {"Hidden single", hiddenSingle},
        {"Naked single", nakedSingle},
        {"Direct pointing", directPointing},
        {"Direct hidden pair", directHiddenPair},
        {"Pointing", pointing},
        {"Claiming", claiming},
        {"Naked pair", nakedPair},
        {"Hidden pair", hiddenPair},
        {"Naked triple", nakedTriple},
        {"Hidden triple", hiddenTriple},
        {"X-wing", xWing},
        {"Remote pair", remotePair},
        {"Skyscraper", twoStrongLinks},
        {"Two-string kite", twoStrongLinks},
        {"XY-wing", xyWing},
        {"W-wing", wWing},
        {"Unique rectangle", uniqueLoop, true},
        {"Bivalue universal grave", bivalueGrave, true},
        {"Swordfish", swordfish},
        {"Turbot fish", twoStrongLinks},
        {"Empty rectangle", emptyRectangle},
        {"XYZ-wing", xyzWing},
        {"Finned X-wing", finnedXWing},
        {"Simple colouring", simpleColouring},
        {"Hidden rectangle", hiddenRectangle, true},
        {"Naked quad", nakedQuad},
        {"Hidden quad", hiddenQuad},
        {"Two grouped strong links", twoStrongLinks},
        {"Unique loop", uniqueLoop, true},
        {"Finned swordfish", finnedSwordfish},
        {"Jellyfish", jellyfish},
        {"XY-chain", xyChain},
        {"Three strong links", threeStrongLinks},
        {"Three grouped strong links", threeStrongLinks},
        {"WXYZ-wing", wxyzWing},
        {"ALS-XZ", alsXz},
        {"X-chain"},
        {"Mixed cycle"},
        {"Mixed chain"},
        {"Aligned triple exclusion"},
        {"Nishio"},
        {"Cell forcing chain"},
        {"Unit forcing chain"},
        {"Dynamic cell chain"},
        {"Dynamic unit chain"},
        {"Dynamic contradiction"},
    });
}();

Findings findingsOf(const HintRow& row, Findings::Keep keep, const CandidateGrid& grid,
                    const Answer& answer) {
    Findings found(keep, row.name);
    if (row.find != nullptr && (!row.assumesUniqueness || answer.verdict == Verdict::Unique)) {
        row.find(grid, found);
    }
    return found;
}

} // namespace

std::span<const std::string_view> hintTechniques() {
    static constexpr auto names = [] {
        std::array<std::string_view, hintRows.size()> all;
        std::ranges::transform(hintRows, all.begin(), &HintRow::name);
        return all;
    }();
    return names;
}

std::optional<Deduction> easiestUpTo(std::size_t last, const CandidateGrid& grid,
                                     const Answer& answer, const std::stop_token& stop) {
    for (const HintRow& row : std::span(hintRows).first(last + 1)) {
        if (row.find == nullptr) {
            return nextDeduction(grid, answer, stop);
        }
        if (auto deduction = findingsOf(row, Findings::Keep::Best, grid, answer).takeBest()) {
            return deduction;
        }
    }
    return std::nullopt;
}

std::optional<Deduction> easiestDeduction(const CandidateGrid& grid, const Answer& answer,
                                          const std::stop_token& stop) {
    return easiestUpTo(hintRows.size() - 1, grid, answer, stop);
}

std::vector<Deduction> allDeductions(const CandidateGrid& grid, const Answer& answer,
                                     const std::stop_token& stop) {
    std::vector<Deduction> all;
    for (const HintRow& row : hintRows) {
        if (!stop.stop_requested()) {
            std::ranges::move(findingsOf(row, Findings::Keep::All, grid, answer).takeAll(),
                              std::back_inserter(all));
        }
    }
    if (auto deduction = all.empty() ? nextDeduction(grid, answer, stop) : std::nullopt) {
        all.push_back(std::move(*deduction));
    }
    return all;
}

} // namespace ninefold

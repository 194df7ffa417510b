#include "core/search/heuristics.h"

#include "core/board/digit_counts.h"
#include "core/board/translatable.h"

namespace ninefold {
namespace {

Choice firstEmpty(const Domains& domains) {
    const Cell cell = domains.emptyCells().first();
    return {{cell}, domains[cell]};
}

Choice smallestDomain(const Domains& domains) {
    Choice best;
    int fewest = unitSize + 1;
    for (const Cell cell : domains.emptyCells()) {
        if (const DigitSet digits = domains[cell]; digits.size() < fewest) {
            fewest = digits.size();
            best = {{cell}, digits};
            if (fewest == 0) {
                break;
            }
        }
    }
    return best;
}

Choice highestDegree(const Domains& domains) {
    Choice best{.options = DigitSet::all(), .score = -1};
    for (const Cell cell : domains.emptyCells()) {
        const DigitSet digits = domains[cell];
        if (digits.size() > best.options.size()) {
            continue;
        }
        const int degree = (peersOf(cell) & domains.emptyCells()).size();
        if (digits.size() < best.options.size() || degree > best.score) {
            best = {{cell}, digits, degree};
        }
    }
    return best;
}

Choice placesOf(Digit digit, Unit unit, const CellMap<DigitSet>& domains) {
    const Constraint constraint{cellsOf(unit).front(), digit, unit};
    return {constraint, constraint.optionsIn(domains)};
}

Choice singleOrSmallest(const Domains& domains) {
    for (const Cell cell : domains.emptyCells()) {
        if (domains[cell].size() == 1) {
            return {{cell}, domains[cell]};
        }
    }
    const CellMap<DigitSet> all = domains.all();
    for (const Unit unit : allUnits) {
        if (const DigitSet once = digitCountsOf(all, unit).once; !once.empty()) {
            return placesOf(once.lowest(), unit, all);
        }
    }
    return smallestDomain(domains);
}

Choice fewestOptions(const Domains& domains) {
    Choice best = smallestDomain(domains);
    const CellMap<DigitSet> all = domains.all();
    for (const Unit unit : allUnits) {
        // Only a count below the best matters, so none is taken higher.
        const int limit = best.options.size();
        std::array<DigitSet, unitSize> inMoreThan{};
        for (const Cell cell : cellsOf(unit)) {
            for (int count = limit - 1; count > 0; --count) {
                inMoreThan[count] |= inMoreThan[count - 1] & all[cell];
            }
            inMoreThan[0] |= all[cell];
        }
        const DigitSet missing = DigitSet::all() - domains.position().digitsIn(unit);
        for (int count = 0; count < best.options.size(); ++count) {
            if (const DigitSet rarest = missing - inMoreThan[count]; !rarest.empty()) {
                best = placesOf(rarest.lowest(), unit, all);
            }
        }
    }
    return best;
}

int peersWithDigit(const Domains& domains, Candidate option) {
    int count = 0;
    for (const Cell peer : peersOf(option.cell) & domains.emptyCells()) {
        count += domains[peer].contains(option.digit) ? 1 : 0;
    }
    return count;
}

std::optional<Cell> checkPeers(Domains& domains, std::optional<Cell> filled) {
    for (const Cell peer : filled ? peersOf(*filled) & domains.emptyCells() : CellSet()) {
        if (domains[peer].empty()) {
            return peer;
        }
    }
    return std::nullopt;
}

// An arc removes a digit only from the peer of a cell that has no other. So AC-3 comes to the same
// as taking each such digit as used in its units, which needs no queue.
std::optional<Cell> makeArcsConsistent(Domains& domains, std::optional<Cell> /*filled*/) {
    Position assumed = domains.position();
    CellMap<DigitSet> reduced;
    CellSet open = domains.emptyCells();
    for (CellSet before; before != open;) {
        before = open;
        for (const Cell cell : before) {
            const DigitSet digits = reduced[cell] = assumed.fitting(cell);
            if (digits.empty()) {
                return cell;
            }
            if (digits.size() == 1) {
                assumed.place(cell, digits.lowest());
                open.erase(cell);
            }
        }
    }
    domains.reduceTo(reduced);
    return std::nullopt;
}

constexpr auto overCandidates = QT_TRANSLATE_NOOP("Strategy", "for digit in candidates(cell):");

constexpr std::array cellTable{
    CellRule{"reading", QT_TRANSLATE_NOOP("Strategy", "Reading order"), firstEmpty,
             QT_TRANSLATE_NOOP("Strategy", "%1 is the first empty cell."),
             QT_TRANSLATE_NOOP("Strategy", "cell = first empty cell"), overCandidates},
    CellRule{"fewest", QT_TRANSLATE_NOOP("Strategy", "Fewest (MRV)"), smallestDomain,
             QT_TRANSLATE_NOOP("Strategy", "%1 has the smallest domain: %2."),
             QT_TRANSLATE_NOOP("Strategy", "cell = the one with fewest candidates"),
             overCandidates},
    CellRule{"degree", QT_TRANSLATE_NOOP("Strategy", "MRV and degree"), highestDegree,
             QT_TRANSLATE_NOOP("Strategy", "%1 has the smallest domain, %2, and of such cells the "
                                           "most empty peers: %3."),
             QT_TRANSLATE_NOOP("Strategy", "cell = the one with fewest candidates,\n  and of "
                                           "those, with most empty peers"),
             overCandidates},
    CellRule{"singles", QT_TRANSLATE_NOOP("Strategy", "Singles first"), singleOrSmallest,
             QT_TRANSLATE_NOOP("Strategy", "A single goes first, or else the smallest domain. Here "
                                           "that is %1, with %2."),
             QT_TRANSLATE_NOOP("Strategy", "cell, digits = a naked single,\n  or else a hidden "
                                           "single,\n  or else the fewest candidates"),
             QT_TRANSLATE_NOOP("Strategy", "for digit in digits:")},
    CellRule{
        "cover", QT_TRANSLATE_NOOP("Strategy", "Exact cover"), fewestOptions,
        QT_TRANSLATE_NOOP("Strategy", "Of all unmet constraints, %1 has the fewest options: %2."),
        QT_TRANSLATE_NOOP("Strategy", "constraint = the unmet one with fewest options:\n  an "
                                      "empty cell, or a digit that a unit lacks"),
        QT_TRANSLATE_NOOP("Strategy", "for cell, digit in options(constraint):"), true},
};

constexpr std::array digitTable{
    DigitOrder{"ascending", QT_TRANSLATE_NOOP("Strategy", "1 to 9"), nullptr},
    DigitOrder{"lcv", QT_TRANSLATE_NOOP("Strategy", "Least harm (LCV)"), peersWithDigit,
               QT_TRANSLATE_NOOP("Strategy", "In order of the peers that would lose it: %1."),
               QT_TRANSLATE_NOOP("Strategy", "sort by how many peers would lose the digit")},
};

constexpr std::array inferenceTable{
    Inference{"none", QT_TRANSLATE_NOOP("Strategy", "None"), nullptr},
    Inference{"forward", QT_TRANSLATE_NOOP("Strategy", "Forward check"), checkPeers,
              QT_TRANSLATE_NOOP("Strategy", "if each empty peer has a candidate:")},
    Inference{"ac3", QT_TRANSLATE_NOOP("Strategy", "Arcs (AC-3)"), makeArcsConsistent,
              QT_TRANSLATE_NOOP("Strategy", "if ac3(the arcs from its empty peers to cell):"),
              true},
};

} // namespace

std::span<const CellRule> cellRules() {
    return cellTable;
}

std::span<const DigitOrder> digitOrders() {
    return digitTable;
}

std::span<const Inference> inferences() {
    return inferenceTable;
}

} // namespace ninefold

#include "core/logic/evidence.h"

#include "core/board/conflicts.h"
#include "core/logic/techniques/family.h"

#include <algorithm>
#include <span>

namespace ninefold {
namespace {

using reason::Claim;
using reason::Inference;

Claim claimOf(Candidate candidate) {
    return {CellSet(candidate.cell), candidate.digit};
}

class Gatherer {
public:
    explicit Gatherer(const LogicStep& step) : grid_(&step.before), deduction_(&step.deduction) {}

    Evidence gather() {
        std::visit(*this, deduction_->reason);
        return std::move(found_);
    }

    void operator()(const reason::LastCell& last) { found_.units = {last.unit}; }

    void operator()(const reason::OnlyPlace& only) {
        const auto [cell, digit] = *deduction_->place;
        useUnit(only.unit, DigitSet(digit));
        CellSet open = (grid_->emptyCells() & setOf(only.unit)).without(cell);
        for (const Cell other : open) {
            found_.ruledOut.push_back({other, digit});
        }
        // Those that block the most come first, so that few are named.
        while (const auto blocker = widestBlocker(digit, open)) {
            found_.cells.insert(*blocker);
            open -= peersOf(*blocker);
        }
    }

    void operator()(const reason::OnlyDigit& /*only*/) {
        const Cell cell = deduction_->place->cell;
        found_.premises[cell] = DigitSet::all();
        for (const Digit digit : allDigits) {
            if (const auto blocker = findBlocker(grid_->grid(), cell, digit)) {
                found_.cells.insert(*blocker);
            }
        }
    }

    void operator()(const reason::Confinement& confinement) {
        const DigitSet digit(confinement.digit);
        for (const Unit source : confinement.sources) {
            useUnit(source, digit);
            show(grid_->placesOf(confinement.digit, source), digit);
        }
        found_.units.insert(found_.units.end(), confinement.covers.begin(),
                            confinement.covers.end());
        if (confinement.singleIn) {
            useSingleIn(*confinement.singleIn);
        }
    }

    void operator()(const reason::Subset& subset) {
        show(subset.cells, subset.digits);
        useUnit(subset.unit, subset.hidden ? subset.digits : DigitSet());
        if (!subset.hidden) {
            useCells(subset.cells);
        } else if (deduction_->place) {
            useSingleIn(subset.unit);
        }
    }

    void operator()(const reason::Chain& chain) {
        const Claim* previous = nullptr;
        for (const auto& [from, to, unit] : chain.links) {
            show(from.cells, DigitSet(from.digit));
            show(to.cells, DigitSet(to.digit));
            for (const Cell cell : from.cells) {
                found_.takenAsFalse.push_back({cell, from.digit});
            }
            if (unit) {
                rely(setOf(*unit), DigitSet(from.digit));
            } else {
                rely(from.cells, DigitSet::all());
            }
            if (previous) {
                found_.links.push_back({*previous, from, false});
            }
            found_.links.push_back({from, to, true});
            previous = &to;
        }
        if (chain.isLoop) {
            found_.links.push_back({chain.links.back().to, chain.links.front().from, false});
        }
    }

    void operator()(const reason::Wing& wing) {
        useCells(wing.pincers | CellSet(wing.pivot));
        for (const Cell pincer : wing.pincers) {
            const Digit shared = ((*grid_)[pincer] - DigitSet(wing.digit)).lowest();
            found_.links.push_back(
                {claimOf({wing.pivot, shared}), claimOf({pincer, shared}), false});
            found_.links.push_back(
                {claimOf({pincer, shared}), claimOf({pincer, wing.digit}), true});
        }
    }

    void operator()(const reason::LargeWing& wing) {
        useCells(wing.cells | CellSet(wing.pair));
        for (const Digit digit : wing.linking) {
            for (const Cell cell : wing.cells & grid_->placesOf(digit)) {
                found_.links.push_back(
                    {claimOf({wing.pair, digit}), claimOf({cell, digit}), false});
            }
        }
    }

    void operator()(const reason::Escape& escape) {
        rely(escape.cells, DigitSet::all());
        if (!escape.swapping.empty()) {
            found_.cells = escape.cells;
        }
        for (const auto [cell, digit] : escape.ways) {
            show(CellSet(cell), DigitSet(digit));
        }
        if (!escape.subset.cells.empty()) {
            (*this)(escape.subset);
        }
    }

    void operator()(const reason::AlignedPair& aligned) {
        useCells(aligned.pair | aligned.excluders);
    }

    void operator()(const reason::Contradiction& contradiction) {
        const std::vector<Inference>& proof = contradiction.proof;
        const bool isNested =
            std::ranges::count(proof, Inference::Kind::Suppose, &Inference::kind) > 1;
        for (auto line = proof.begin(); line != proof.end(); ++line) {
            addPremises(*line, found_.premises);
            // The branches of a nested proof, all drawn at once, would cover the board.
            if (!isNested || line == proof.begin()) {
                draw(*line, {proof.begin(), line});
            }
        }
    }

    void operator()(const reason::FreeChoice& /*choice*/) {}

private:
    void show(CellSet cells, DigitSet digits) {
        found_.cells |= cells;
        const std::vector<Candidate> shown = techniques::candidatesIn(*grid_, cells, digits);
        found_.candidates.insert(found_.candidates.end(), shown.begin(), shown.end());
    }

    void rely(CellSet cells, DigitSet digits) {
        for (const Cell cell : cells) {
            found_.premises[cell] |= digits;
        }
    }

    void useCells(CellSet cells) {
        show(cells, DigitSet::all());
        rely(cells, DigitSet::all());
    }

    void useUnit(Unit unit, DigitSet digits) {
        if (std::ranges::count(found_.units, unit) == 0) {
            found_.units.push_back(unit);
        }
        rely(setOf(unit), digits);
    }

    void useSingleIn(Unit unit) {
        const auto [cell, digit] = *deduction_->place;
        useUnit(unit, DigitSet(digit));
        found_.ruledOut =
            techniques::candidatesIn(*grid_, setOf(unit).without(cell), DigitSet(digit));
    }

    std::optional<Cell> widestBlocker(Digit digit, CellSet open) const {
        std::optional<Cell> widest;
        int most = 0;
        for (const Cell cell : allCells) {
            if (const int blocked = (peersOf(cell) & open).size();
                grid_->grid()[cell] == digit && blocked > most) {
                widest = cell;
                most = blocked;
            }
        }
        return widest;
    }

    /// Shows a line of a proof, with a link from the latest line that it needs.
    void draw(const Inference& line, std::span<const Inference> earlier) {
        if (line.kind == Inference::Kind::NoPlace) {
            useUnit(line.unit, {});
            return;
        }
        if (line.kind == Inference::Kind::NoDigit) {
            found_.cells.insert(line.candidate.cell);
            return;
        }
        show(CellSet(line.candidate.cell), DigitSet(line.candidate.digit));
        Premises needed;
        addPremises(line, needed);
        const auto cause =
            std::ranges::find_if(earlier.rbegin(), earlier.rend(), [&](const Inference& other) {
                CandidateGrid after = *grid_;
                after.place(other.candidate);
                return std::ranges::any_of(allCells, [&](Cell cell) {
                    return !(((*grid_)[cell] - after[cell]) & needed[cell]).empty();
                });
            });
        if (cause != earlier.rend()) {
            found_.links.push_back({claimOf(cause->candidate), claimOf(line.candidate), true});
        }
    }

    const CandidateGrid* grid_;
    const Deduction* deduction_;
    Evidence found_;
};

} // namespace

void addPremises(const Inference& line, Premises& premises) {
    switch (line.kind) {
    case Inference::Kind::Suppose:
        break;
    case Inference::Kind::OnlyDigit:
    case Inference::Kind::NoDigit:
        premises[line.candidate.cell] = DigitSet::all();
        break;
    case Inference::Kind::OnlyPlace:
    case Inference::Kind::NoPlace:
        for (const Cell cell : cellsOf(line.unit)) {
            premises[cell].insert(line.candidate.digit);
        }
        break;
    }
}

void addPremises(const Premises& more, Premises& premises) {
    for (const Cell cell : allCells) {
        premises[cell] |= more[cell];
    }
}

Evidence evidenceOf(const LogicStep& step) {
    return Gatherer(step).gather();
}

Focus focusOf(const LogicStep& step) {
    const Reason& why = step.deduction.reason;
    if (const auto* confinement = std::get_if<reason::Confinement>(&why)) {
        return {confinement->sources};
    }
    if (std::holds_alternative<reason::Contradiction>(why)) {
        return {{}, CellSet(step.deduction.remove.front().cell)};
    }
    const Evidence evidence = evidenceOf(step);
    if (!evidence.units.empty() && !std::holds_alternative<reason::Escape>(why)) {
        return {evidence.units};
    }
    return {{}, evidence.candidates.empty() ? CellSet(step.deduction.place->cell) : evidence.cells};
}

} // namespace ninefold

#include "core/logic/evidence.h"

#include "core/board/conflicts.h"
#include "core/logic/techniques/helpers.h"

#include <algorithm>
#include <span>

namespace ninefold {
namespace {

using reason::Claim;
using reason::Inference;

Claim claimOf(Candidate candidate) {
    return {CellSet(candidate.cell), candidate.digit};
}

class EvidenceCollector {
public:
    EvidenceCollector(const LogicStep& step, std::optional<int> line)
        : grid_(&step.before), deduction_(&step.deduction), line_(line) {}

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
        found_.secondGroup = confinement.fins;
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
        int number = 0;
        for (const auto& [from, to, unit] : chain.links) {
            const bool isLit = line_ == number++;
            found_.lit |= isLit ? from.cells | to.cells : CellSet();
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
                found_.links.push_back({*previous, from, false, isLit});
            }
            found_.links.push_back({from, to, true, isLit});
            previous = &to;
        }
        if (chain.isLoop) {
            found_.links.push_back({chain.links.back().to, chain.links.front().from, false});
        }
    }

    void operator()(const reason::Wing& wing) {
        useCells(wing.pincers | CellSet(wing.pivot));
        found_.secondGroup = wing.pincers;
        for (const Cell pincer : wing.pincers) {
            const Digit shared = ((*grid_)[pincer] - DigitSet(wing.digit)).lowest();
            found_.links.push_back(
                {claimOf({wing.pivot, shared}), claimOf({pincer, shared}), false});
            found_.links.push_back(
                {claimOf({pincer, shared}), claimOf({pincer, wing.digit}), true});
        }
    }

    void operator()(const reason::LinkedSets& sets) {
        useCells(sets.first | sets.second);
        found_.secondGroup = sets.second;
        for (const Digit digit : sets.linking) {
            for (const Cell cell : sets.second & grid_->placesOf(digit)) {
                found_.links.push_back(
                    {{sets.first & grid_->placesOf(digit), digit}, claimOf({cell, digit}), false});
            }
        }
    }

    void operator()(const reason::Colouring& colouring) {
        show(colouring.first | colouring.second, colouring.digits);
        found_.secondGroup = colouring.second;
        for (const auto& [from, to, unit] : colouring.links) {
            unit ? rely(setOf(*unit), colouring.digits)
                 : rely(from.cells | to.cells, DigitSet::all());
            found_.links.push_back({from, to, true});
        }
    }

    void operator()(const reason::HiddenRectangle& rectangle) {
        const auto& [row, column, box] = unitsOf(rectangle.opposite);
        useCells(CellSet(rectangle.pair));
        show(rectangle.sides() | CellSet(rectangle.opposite), DigitSet(rectangle.digit));
        rely(setOf(row) | setOf(column), DigitSet(rectangle.digit));
        found_.secondGroup = rectangle.sides();
        for (const Cell side : rectangle.sides()) {
            found_.links.push_back({claimOf({rectangle.opposite, rectangle.digit}),
                                    claimOf({side, rectangle.digit}), true});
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
            found_.secondGroup = escape.subset.cells - escape.cells;
        }
    }

    void operator()(const reason::Aligned& aligned) {
        useCells(aligned.cells | aligned.excluders);
        found_.secondGroup = aligned.excluders;
    }

    void operator()(const reason::Contradiction& contradiction) {
        follow(contradiction.proof, true);
    }

    void operator()(const reason::Forcing& forcing) {
        const Candidate first = forcing.proof.front().candidate;
        if (forcing.kind == reason::Forcing::Kind::Cell) {
            rely(CellSet(first.cell), DigitSet::all());
        } else if (forcing.kind == reason::Forcing::Kind::Unit) {
            useUnit(forcing.unit, DigitSet(first.digit));
        }
        follow(forcing.proof, false);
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

    // All the branches of a nested proof at once would cover the board. One that is over leaves
    // only the denial of what it supposed.
    void follow(const std::vector<Inference>& proof, bool nests) {
        std::vector<Inference> known;
        std::vector<std::size_t> open;
        for (int i = 0; i < std::ssize(proof); ++i) {
            const Inference& line = proof[i];
            addPremises(line, found_.premises);
            if (line.supposes()) {
                known.erase(nests ? known.end() : known.begin(), known.end());
                open.push_back(known.size());
            }
            known.push_back(line);
            const bool endsCase = i + 1 == std::ssize(proof) || (!nests && proof[i + 1].supposes());
            for (std::size_t count = 1; (line_ ? line_ == i : endsCase) && count <= known.size();
                 ++count) {
                draw(known[count - 1], std::span(known).first(count - 1),
                     line_ && count == known.size());
            }
            if (line.closes()) {
                known.erase(known.begin() + static_cast<std::ptrdiff_t>(open.back()) + 1,
                            known.end());
                known.back().kind = Inference::Kind::SupposeNot;
                open.pop_back();
            }
        }
    }

    /// Shows a line of a proof, with a link from the latest line that it needs; or if lit, from
    /// each.
    void draw(const Inference& line, std::span<const Inference> earlier, bool isLit) {
        const auto [cell, digit] = line.candidate;
        const CellSet subject = line.kind == Inference::Kind::NoPlace
                                    ? grid_->placesOf(digit, line.unit)
                                    : CellSet(cell);
        found_.lit |= isLit ? subject : CellSet();
        if (line.kind == Inference::Kind::NoPlace ||
            (isLit && line.kind == Inference::Kind::OnlyPlace)) {
            useUnit(line.unit, {});
        }
        if (line.kind != Inference::Kind::NoPlace) {
            show(subject, line.closes() ? DigitSet() : DigitSet(digit));
        }
        if (!line.isTrue() && !line.closes()) {
            found_.takenAsFalse.push_back(line.candidate);
        }
        found_.cells |= line.pattern.cells;

        std::optional<Evidence::Link> latest;
        std::vector<Candidate> needed = gapsFor(line);
        for (const Inference& cause : earlier) {
            std::erase_if(needed, [&](Candidate gap) {
                if (!rulesOut(cause, gap)) {
                    return false;
                }
                latest = {claimOf(cause.candidate), claimOf(line.candidate), line.isTrue()};
                if (isLit) {
                    found_.links.push_back({latest->from, claimOf(gap), false, true});
                }
                if (isLit && gap != line.candidate) {
                    found_.ruledOut.push_back(gap);
                }
                return true;
            });
        }
        if (latest && !isLit && !line.closes()) {
            found_.links.push_back(*latest);
        }
    }

    /// The candidates that earlier lines must have ruled out.
    std::vector<Candidate> gapsFor(const Inference& line) const {
        if (line.kind == Inference::Kind::Clashes) {
            return {line.candidate};
        }
        Premises premises;
        addPremises(line, premises);
        std::vector<Candidate> gaps =
            techniques::candidatesIn(*grid_, CellSet::all(), DigitSet::all());
        std::erase_if(gaps, [&](Candidate candidate) {
            return !premises[candidate.cell].contains(candidate.digit) ||
                   (line.isTrue() && candidate == line.candidate);
        });
        return gaps;
    }

    static bool rulesOut(const Inference& line, Candidate other) {
        const auto [cell, digit] = line.candidate;
        if (!line.isTrue()) {
            return line.candidate == other;
        }
        return digit == other.digit ? peersOf(cell).contains(other.cell) : cell == other.cell;
    }

    const CandidateGrid* grid_;
    const Deduction* deduction_;
    std::optional<int> line_;
    Evidence found_;
};

} // namespace

void addPremises(const Inference& line, Premises& premises) {
    switch (line.kind) {
    case Inference::Kind::Suppose:
    case Inference::Kind::SupposeNot:
    case Inference::Kind::Clashes:
        break;
    case Inference::Kind::ByPattern:
        for (const Cell cell : line.pattern.clearedCells) {
            premises[cell] |= line.pattern.clearedDigits;
        }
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

Evidence evidenceOf(const LogicStep& step, std::optional<int> line) {
    return EvidenceCollector(step, line).gather();
}

Focus focusOf(const LogicStep& step) {
    const Reason& why = step.deduction.reason;
    if (const auto* confinement = std::get_if<reason::Confinement>(&why)) {
        return {confinement->sources};
    }
    if (std::holds_alternative<reason::Contradiction>(why)) {
        return {{}, CellSet(step.deduction.remove.front().cell)};
    }
    if (const auto* forcing = std::get_if<reason::Forcing>(&why)) {
        return forcing->kind == reason::Forcing::Kind::Unit
                   ? Focus{{forcing->unit}}
                   : Focus{{}, CellSet(forcing->proof.front().candidate.cell)};
    }
    const Evidence evidence = evidenceOf(step);
    if (!evidence.units.empty() && !std::holds_alternative<reason::Escape>(why)) {
        return {evidence.units};
    }
    return {{}, evidence.candidates.empty() ? CellSet(step.deduction.place->cell) : evidence.cells};
}

} // namespace ninefold

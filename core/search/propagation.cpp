#include "core/search/propagation.h"

namespace ninefold {

Propagation::Propagation(const Position& position, std::optional<Candidate> placed,
                         bool revisesArcs)
    : before_(placed && revisesArcs ? Propagation(position, std::nullopt, true).after()
                                    : position.candidates()) {
    CellSet empty = emptyCellsOf(position.grid());
    if (placed) {
        empty.erase(placed->cell);
        before_[placed->cell] = {};
    }
    after_ = before_;
    if (revisesArcs) {
        revise(empty, placed);
    }
    for (const Cell peer : placed ? peersOf(placed->cell) : CellSet()) {
        if (!revisesArcs) {
            after_[peer].erase(placed->digit);
        }
        removedFromPeers_ += (before_[peer] - after_[peer]).contains(placed->digit) ? 1 : 0;
    }
}

int Propagation::removedCount() const {
    int count = 0;
    for (const Cell cell : allCells) {
        count += (before_[cell] - after_[cell]).size();
    }
    return count;
}

CellMap<DigitSet> Propagation::domainsAfter(int revision) const {
    CellMap<DigitSet> domains = before_;
    for (const Revision& each : std::span(revisions_).first(revision + 1)) {
        if (each.removed) {
            domains[each.arc.cell].erase(*each.removed);
        }
    }
    return domains;
}

std::span<const Arc> Propagation::queueAfter(int revision) const {
    return std::span(arcs_)
        .first(revision < 0 ? firstQueued_ : revisions_[revision].queued)
        .subspan(revision + 1);
}

void Propagation::enqueueArcsTo(Cell cell, CellSet from) {
    for (const Cell other : peersOf(cell) & from) {
        arcs_.push_back({other, cell});
    }
}

void Propagation::revise(CellSet empty, std::optional<Candidate> placed) {
    for (const Cell cell : placed ? CellSet(placed->cell) : empty) {
        enqueueArcsTo(cell, empty);
        if (!placed && !emptied_ && after_[cell].empty()) {
            emptied_ = cell;
        }
    }
    firstQueued_ = static_cast<int>(arcs_.size());
    while (!emptied_ && revisions_.size() < arcs_.size()) {
        const auto [cell, peer] = arcs_[revisions_.size()];
        const DigitSet support = empty.contains(peer) ? after_[peer] : DigitSet(placed->digit);
        std::optional<Digit> removed;
        if (support.size() == 1 && after_[cell].contains(support.lowest())) {
            removed = support.lowest();
            after_[cell] -= support;
            if (after_[cell].empty()) {
                emptied_ = cell;
            } else {
                enqueueArcsTo(cell, empty.without(peer));
            }
        }
        revisions_.push_back({{cell, peer}, removed, static_cast<int>(arcs_.size())});
    }
}

} // namespace ninefold

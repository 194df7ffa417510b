#pragma once

#include "core/search/domains.h"

#include <span>
#include <vector>

namespace ninefold {

/// Asks whether each digit of `cell` leaves `peer` another.
struct Arc {
    Cell cell{};
    Cell peer{};

    bool operator==(const Arc&) const = default;
};

/// One round of AC-3's loop.
struct Revision {
    Arc arc{};
    std::optional<Digit> removed{};
    /// How many arcs have joined the queue by its end, those already taken included.
    int queued = 0;
};

/// What a placement does to the domains. It is worked out from the board when it is to be shown, so
/// a search stores none of it. With arcs it is AC-3 as resources/code/arcs.py runs it.
class Propagation {
public:
    /// `position` is the board before `placed`. With nothing placed, AC-3 starts with every arc.
    Propagation(const Position& position, std::optional<Candidate> placed, bool revisesArcs);

    /// A cell that is filled, or being filled, has nothing in either.
    const CellMap<DigitSet>& before() const { return before_; }
    const CellMap<DigitSet>& after() const { return after_; }
    /// The cell at which AC-3 failed.
    std::optional<Cell> emptied() const { return emptied_; }
    /// How many candidates went from the peers of the placement, and how many in all.
    int removedFromPeers() const { return removedFromPeers_; }
    int removedCount() const;

    const std::vector<Revision>& revisions() const { return revisions_; }
    CellMap<DigitSet> domainsAfter(int revision) const;
    /// The arcs that wait, the next first; after -1, those that AC-3 starts with.
    std::span<const Arc> queueAfter(int revision) const;

private:
    void enqueueArcsTo(Cell cell, CellSet from);
    void revise(CellSet empty, std::optional<Candidate> placed);

    CellMap<DigitSet> before_;
    CellMap<DigitSet> after_;
    std::optional<Cell> emptied_;
    int removedFromPeers_ = 0;
    std::vector<Arc> arcs_;
    int firstQueued_ = 0;
    std::vector<Revision> revisions_;
};

} // namespace ninefold

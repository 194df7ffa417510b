#include "core/search/tree_outline.h"

#include "core/search/navigation.h"

namespace ninefold {

TreeOutliner::TreeOutliner(Timeline& timeline, Search shown, std::set<StepCount> unfolded)
    : timeline_(&timeline), shown_(std::move(shown)), unfolded_(std::move(unfolded)),
      cursor_(timeline.copies().front()), entered_{{0, 0}}, outline_(1) {}

bool TreeOutliner::proceed() {
    if (skip_) {
        if (!skip_->proceed()) {
            return false;
        }
        cursor_ = skip_->current();
        skip_.reset();
    } else if (cursor_.stepNumber() < shown_.stepNumber()) {
        cursor_.advance(1);
    } else {
        addUntried();
        return true;
    }
    followCursor();
    return false;
}

// A recorded program may undo any digit, so the stacks are compared level by level.
void TreeOutliner::followCursor() {
    int same = 0;
    while (same < cursor_.depth() && same + 1 < std::ssize(entered_) &&
           outline_[entered_[same + 1].node].placedAt == cursor_.call(same).placedAt) {
        ++same;
    }
    for (; same + 1 < std::ssize(entered_); entered_.pop_back()) {
        outline_[entered_.back().node].placements =
            cursor_.counters().placements - entered_.back().placementsBefore;
    }
    for (int level = same; level < cursor_.depth() && !skip_; ++level) {
        enter(level);
    }
}

void TreeOutliner::enter(int level) {
    using enum OutlineNode::Kind;
    const Call& call = cursor_.call(level);
    const OutlineNode parent = outline_[entered_.back().node];
    Position before = cursor_.position();
    before.erase(call.cell, call.digit);
    OutlineNode node{.parent = entered_.back().node,
                     .level = level,
                     .placed = {call.cell, call.digit},
                     .placedAt = call.placedAt,
                     .isForced = cursor_.strategy() ? call.isForced()
                                                    : before.fitting(call.cell).size() == 1};
    const bool isFirst = entered_.back().children++ == 0;
    if (level < shown_.depth() && shown_.call(level).placedAt == call.placedAt) {
        node.kind = OnPath;
    } else if (entered_.back().children > unitSize) {
        node.kind = Rest;
        // Up to the undo before the child that is on the path; or else to the parent's.
        const StepCount last =
            level < shown_.depth() ? shown_.call(level).placedAt - 1 : shown_.stepNumber();
        skip_.emplace(*timeline_,
                      parent.kind == OnPath ? reachStep(last) : reachUndoOf(cursor_, level - 1),
                      cursor_);
    } else if (unfolded_.contains(call.placedAt) ||
               (parent.kind == Unfolded && node.isForced && isFirst)) {
        node.kind = Unfolded;
    } else {
        node.kind = Folded;
        skip_.emplace(*timeline_, reachUndoOf(cursor_, level), cursor_);
    }
    const bool isPlacing = cursor_.step().kind == StepKind::Place;
    entered_.push_back(
        {static_cast<int>(outline_.size()), cursor_.counters().placements - (isPlacing ? 1 : 0)});
    outline_.push_back(node);
}

void TreeOutliner::addUntried() {
    const int calls = shown_.strategy() ? std::min(shown_.depth() + 1, shown_.fullDepth()) : 0;
    for (int level = 0; level < calls; ++level) {
        const Call& call = shown_.call(level);
        for (const Candidate option : call.optionsAmong(call.untried & call.fitting)) {
            outline_.push_back({OutlineNode::Kind::Untried, entered_[level].node, level, option});
        }
    }
}

} // namespace ninefold

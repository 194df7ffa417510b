#include "ui/replay/engine/reasoning.h"

#include "ui/replay/engine/search_source.h"

namespace ninefold {

QString Reasoning::of(const Search& search, const LineEvent& lineEvent) const {
    if (!search.knowsCandidates()) {
        return {};
    }
    switch (lineEvent.event) {
    case LineKind::Choose:
    case LineKind::NextDigit:
        return ofChoice(search, lineEvent.level);
    case LineKind::Place:
        return Words::paragraph({ofChoice(search, lineEvent.level), ofEffect(search)});
    case LineKind::Begin:
    case LineKind::Erase:
        return ofEffect(search);
    default:
        return {};
    }
}

// The search keeps only the outcome, so the choice is made again.
QString Reasoning::ofChoice(const Search& search, int level) const {
    const Strategy& strategy = *search.strategy();
    const Call& call = search.call(level);
    Position position = search.position();
    if (level < search.depth()) {
        position.erase(call.cell, call.digit);
    }
    Domains domains(position, emptyCellsOf(position.grid()));
    if (strategy.inference->infer != nullptr) {
        strategy.inference->infer(domains, std::nullopt);
    }
    QStringList options;
    QStringList costs;
    for (const Candidate option : call.optionsAmong(call.fitting)) {
        options << (call.unit ? narration.names.of(option.cell) : Words::of(option.digit));
        if (strategy.digits->cost != nullptr) {
            costs << tr("%1 (%2)").arg(options.last()).arg(strategy.digits->cost(domains, option));
        }
    }
    options.sort();
    // Not every reason uses all three.
    const QString why = strategyText(strategy.cells->reason)
                            .replace("%1", narration.nameOf(call.constraint()))
                            .replace("%2", u'{' + options.join(", ") + u'}')
                            .replace("%3", QString::number(strategy.cells->choose(domains).score));
    return Words::paragraph({why, costs.size() > 1
                                      ? strategyText(strategy.digits->reason).arg(Words::all(costs))
                                      : QString()});
}

QString Reasoning::ofEffect(const Search& search) const {
    const Propagation propagation = search.propagation();
    const int all = propagation.removedCount();
    const int direct = propagation.removedFromPeers();
    if (all == 0) {
        return {};
    }
    if (search.step().kind == StepKind::Undo) {
        return tr("Candidates that come back: %1.").arg(all);
    }
    if (search.step().kind == StepKind::Start) {
        return tr("Candidates that AC-3 removes before the first call: %1.").arg(all);
    }
    const auto stuck = search.stuckAt();
    return Words::paragraph(
        {all > direct ? tr("Candidates removed: %1 from its peers, and %2 more by arcs.")
                            .arg(direct)
                            .arg(all - direct)
                      : tr("Candidates removed: %1.").arg(all),
         stuck ? tr("That leaves nothing for %1.").arg(narration.nameOf(*stuck)) : QString()});
}

} // namespace ninefold

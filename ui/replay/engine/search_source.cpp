#include "ui/replay/engine/search_source.h"

#include <cassert>

namespace ninefold {

QString strategyText(const char* text) {
    return QCoreApplication::translate("Strategy", text);
}

std::vector<SearchSource> SearchSource::ofPresets() {
    std::vector<SearchSource> sources;
    for (const Preset& preset : presets()) {
        sources.emplace_back(preset.strategy);
    }
    return sources;
}

Search SearchSource::start(const Grid& clues) const {
    assert(recorded_ ? recorded_->recording->clues == clues : !hasConflict(clues));

    return recorded_ ? Search::replay(recorded_->recording) : *Search::start(clues, *strategy_);
}

StepCount SearchSource::lookAhead() const {
    constexpr StepCount forSlowest = 5'000'000;
    if (recorded_) {
        return endOfRun;
    }
    return strategy_->preset() ? strategy_->preset()->lookAhead : forSlowest;
}

QString SearchSource::title() const {
    if (recorded_) {
        return recorded_->fileName;
    }
    const Preset* preset = strategy_->preset();
    if (preset != nullptr) {
        return strategyText(preset->title);
    }
    // The first setting of the other two switches is the one that goes without saying.
    QStringList parts{strategyText(strategy_->cells->title)};
    if (strategy_->digits != digitOrders().data()) {
        parts << strategyText(strategy_->digits->title);
    }
    if (strategy_->inference != inferences().data()) {
        parts << strategyText(strategy_->inference->title);
    }
    return parts.join(" + ");
}

QString SearchSource::method() const {
    if (recorded_) {
        return {};
    }
    const Preset* preset = strategy_->preset();
    return preset ? strategyText(preset->method)
                  : tr("Next cell: %1. Digit order: %2. Look ahead: %3.")
                        .arg(strategyText(strategy_->cells->title),
                             strategyText(strategy_->digits->title),
                             strategyText(strategy_->inference->title));
}

} // namespace ninefold

#pragma once

#include "core/program/record/recorded_run.h"

namespace ninefold {

/// Translates a text of a preset or a heuristic.
QString strategyText(const char* text);

/// Where the steps of a search come from: a strategy, or the recording of a user's program.
class SearchSource {
    Q_DECLARE_TR_FUNCTIONS(SearchSource)

public:
    explicit SearchSource(const Strategy& strategy = strategies::textbook())
        : strategy_(strategy) {}
    explicit SearchSource(std::shared_ptr<const RecordedRun> recorded)
        : recorded_(std::move(recorded)) {}
    static std::vector<SearchSource> ofPresets();

    /// It has one of these two.
    const std::optional<Strategy>& strategy() const { return strategy_; }
    const RecordedRun* recorded() const { return recorded_.get(); }

    /// The clues must not clash, and must be those of the recording if there is one.
    Search start(const Grid& clues) const;
    StepCount lookAhead() const;

    /// What the strategy does, or the name of the program's file.
    QString title() const;
    /// Empty for a program.
    QString method() const;

    bool operator==(const SearchSource&) const = default;

private:
    std::optional<Strategy> strategy_;
    std::shared_ptr<const RecordedRun> recorded_;
};

} // namespace ninefold

#pragma once

#include "ui/replay/engine/narration.h"

namespace ninefold {

/// Says why a strategy took its cell and its digit, and what a step does to the candidates.
class Reasoning {
    Q_DECLARE_TR_FUNCTIONS(Reasoning)

public:
    Narration narration;

    /// Empty if there is nothing to add to the line's own sentence.
    QString of(const Search& search, const LineEvent& lineEvent) const;

private:
    QString ofChoice(const Search& search, int level) const;
    QString ofEffect(const Search& search) const;
};

} // namespace ninefold

#pragma once

#include "ui/session/keeper.h"

namespace ninefold {

/// How far the puzzles of collections have got among Your Puzzles. A game's file is read only when
/// it is asked about.
class PlayedGames : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Untouched, Started, Solved };

    explicit PlayedGames(const Keeper& keeper);

    State stateOf(const Origin& place) const;

signals:
    void changed();

private:
    const Keeper* keeper_;
    /// The newest name for each puzzle's tag. Unset until it is needed again.
    mutable std::optional<QHash<QString, QString>> names_;
    mutable QHash<QString, State> states_;
};

} // namespace ninefold

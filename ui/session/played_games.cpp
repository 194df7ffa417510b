#include "ui/session/played_games.h"

namespace ninefold {

PlayedGames::PlayedGames(const Keeper& keeper) : keeper_(&keeper) {
    connect(keeper_, &Keeper::listChanged, this, [this] {
        names_.reset();
        emit changed();
    });
}

PlayedGames::State PlayedGames::stateOf(const Origin& place) const {
    if (!names_) {
        names_.emplace();
        const QStringList newestFirst = keeper_->names();
        for (qsizetype i = newestFirst.size() - 1; i >= 0; --i) {
            names_->insert(KeptFolder::lastTagOf(newestFirst[i]), newestFirst[i]);
        }
    }
    const QString name = names_->value(KeptFolder::puzzleTag(place));
    if (!name.isEmpty() && !states_.contains(name)) {
        const auto found = keeper_->read(name);
        const auto* work = std::get_if<Work>(&found);
        if (work && work->puzzle.hasWork() && !work->puzzle.revealed) {
            states_[name] = isSolved(work->puzzle) ? State::Solved : State::Started;
        }
    }
    return states_[name];
}

} // namespace ninefold

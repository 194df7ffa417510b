// The part of Autosaver that deletes, renames and restores puzzles of the list.

#include "ui/storage/autosaver.h"
#include "ui/storage/folder_maintenance.h"
#include "ui/storage/kept_name.h"

#include <QFile>

#include <cassert>

namespace ninefold {

bool Autosaver::isOpenElsewhere(const QString& name) {
    locks_.erase(folder_.pathOf(name));
    const bool isLocked = SharedLock::isLocked(folder_.pathOf(name));
    updateLocks();
    return isLocked;
}

void Autosaver::remove(const QString& name) {
    assert(name != currentName());

    const auto found = read(name);
    needsPurge_ = true;
    if (const auto* kept = std::get_if<KeptPuzzle>(&found)) {
        removed_.push_back({name, *kept});
        discard(takeOffList(name));
    } else if (const QString path = folder_.pathOf(name);
               QFile::rename(path, path + folder_maintenance::deletedEnding.toString())) {
        removed_.push_back({name});
    }
    emit listChanged(name);
}

QString Autosaver::retitle(const QString& name, const std::string& title) {
    assert(name != currentName());
    auto found = read(name);
    auto* kept = std::get_if<KeptPuzzle>(&found);
    if (kept == nullptr || kept->state.puzzle.title == title) {
        return name;
    }
    Puzzle next = kept->state.puzzle;
    next.title = title;
    kept->state.edit(next, tr("Title"));
    kept->name = kept_name::make(kept_name::timeOf(name), kept->state);
    write({*kept, takeOffList(name)});
    emit listChanged(name, kept->name);
    return kept->name;
}

QString Autosaver::restore() {
    assert(canRestore());

    Removed back = std::move(removed_.back());
    removed_.pop_back();
    QString name = back.name;
    if (back.kept) {
        name = back.kept->name = kept_name::make(kept_name::timeOf(back.name), back.kept->state);
        write({*back.kept});
    } else {
        const QString path = folder_.pathOf(name);
        QFile::rename(path + folder_maintenance::deletedEnding.toString(), path);
    }
    emit listChanged({}, name);
    return name;
}

bool Autosaver::purge() {
    if (!std::exchange(needsPurge_, false)) {
        return false;
    }
    removed_.clear();
    updateLocks();
    writes_.retryAll();
    removeUnused();
    return true;
}

} // namespace ninefold

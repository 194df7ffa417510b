#include "ui/storage/autosaver.h"

#include "core/words/words.h"
#include "ui/storage/folder_maintenance.h"
#include "ui/storage/kept_name.h"
#include "ui/storage/kept_state.h"

#include <QDir>

#include <algorithm>

namespace ninefold {

namespace {

Notice noticeOfDamage(const StoredPuzzle& stored, const DocumentState& arriving) {
    QStringList sentences{
        Autosaver::tr("One of the files in which this puzzle is kept was damaged.")};
    if (stored.lostHistory) {
        sentences << Autosaver::tr("Its undo history is lost.");
    }
    if (stored.lostOrigins && !arriving.file.exists() && !arriving.collection.exists()) {
        sentences << Autosaver::tr("Its link to the file that it came from is lost.");
    }
    sentences << Autosaver::tr("The board is as you left it.");
    return {.tone = Tone::Warning, .text = Words::paragraph(sentences), .isLasting = true};
}

} // namespace

Autosaver::Autosaver(Document& document, Notifier& notifier, const QString& dataFolder,
                     std::chrono::milliseconds delay)
    : document_(&document), notifier_(&notifier), folder_(dataFolder),
      windowLock_(folder_.path() + "/window.lock") {
    timer_.setSingleShot(true);
    timer_.setInterval(delay);
    connect(&timer_, &QTimer::timeout, this, &Autosaver::saveNow);
    connect(document_, &Document::changed, this, &Autosaver::schedule);
    // Or a crash would take back all the time spent thinking since the last move.
    clockTimer_.setInterval(
        std::max<std::chrono::milliseconds>(100 * delay, std::chrono::seconds(1)));
    connect(&clockTimer_, &QTimer::timeout, this, &Autosaver::schedule);
    connect(&document.stopwatch(), &Stopwatch::changed, this, [this] {
        document_->stopwatch().isRunning() ? clockTimer_.start() : clockTimer_.stop();
        schedule();
    });
}

void Autosaver::removeUnused() {
    writes_.add("unused", [folder = folder_, inUse = pastedInUse()] {
        folder_maintenance::removeUnused(folder, inUse);
        return std::nullopt;
    });
}

QStringList Autosaver::names() const {
    QStringList all = folder_.names() + unwrittenNames();
    all.removeIf([&](const QString& name) { return gone_.contains(name); });
    std::ranges::sort(all, std::greater());
    all.erase(std::ranges::unique(all).begin(), all.end());
    return all;
}

std::variant<KeptPuzzle, ReadError> Autosaver::read(const QString& name) const {
    if (const auto held = unwritten_.find(name); held != unwritten_.end()) {
        return held->second.kept;
    }
    auto found = folder_.read(name);
    if (auto* stored = std::get_if<StoredPuzzle>(&found)) {
        return std::move(stored->kept);
    }
    return std::get<ReadError>(found);
}

KeptPuzzle Autosaver::snapshot() const {
    return {saved_.name, document_->state(), document_->secondsPlayed(), view_};
}

void Autosaver::setView(KeptView view) {
    view_ = view;
    schedule();
}

void Autosaver::follow(const KeptPuzzle& next) {
    saved_ = toKeep(next);
    view_ = next.view;
    isStoredDamaged_ = false;
    isKnownAsLast_ = false;
    needsPurge_ = needsPurge_ || saved_.state.collection.isPasted;
    updateLocks();
    // Compare with what is stored: it may be opened in another mode, or at another place in its
    // collection.
    if (const auto held = unwritten_.find(saved_.name); held != unwritten_.end()) {
        saved_ = held->second.kept;
    } else if (const auto found = saved_.name.isEmpty() ? ReadError() : folder_.read(saved_.name);
               const auto* stored = std::get_if<StoredPuzzle>(&found)) {
        saved_ = toKeep(stored->kept);
        isStoredDamaged_ = stored->isDamaged;
        if (isStoredDamaged_) {
            notifier_->notify(noticeOfDamage(*stored, next.state));
        }
    }
}

void Autosaver::saveNow() {
    timer_.stop();
    saveDocument(toKeep(snapshot()));
    for (const QString& key : unwrittenPasted_.keys() + unwrittenNames()) {
        writes_.retry(key);
    }
    if (!std::exchange(isKnownAsLast_, true)) {
        // This holds no work, so its failure is nothing to warn of.
        writes_.add("last", [folder = folder_, last = saved_] { return folder.writeLast(last); });
    }
}

void Autosaver::saveDocument(KeptPuzzle now) {
    const QString old = saved_.name;
    const bool hasChanged = now != saved_;
    // A change of only the time or the view does not move the puzzle to the top of the list.
    const bool isWorkedOn = old.isEmpty() || now.state.puzzle != saved_.state.puzzle ||
                            now.state.steps != saved_.state.steps ||
                            now.state.file != saved_.state.file;
    saved_ = std::move(now);
    isKnownAsLast_ = isKnownAsLast_ && !hasChanged;
    if (!belongsOnList(saved_.state)) {
        if (!old.isEmpty()) {
            saved_.name.clear();
            discard(takeOffList(old));
            emit listChanged(old);
        }
        return;
    }
    if (!hasChanged && isListed(old) && !isStoredDamaged_) {
        return;
    }
    if (isWorkedOn) {
        latestChange_ = std::max(QDateTime::currentDateTimeUtc(), latestChange_.addMSecs(1));
    }
    saved_.name =
        kept_name::make(isWorkedOn ? latestChange_ : kept_name::timeOf(old), saved_.state);
    isStoredDamaged_ = false;
    isKnownAsLast_ = false;
    write({saved_, takeOffList(old)});
    emit listChanged(old, saved_.name);
}

void Autosaver::keepPasted(const QString& id, const QByteArray& encoded) {
    unwrittenPasted_[id] = encoded;
    writes_.add(
        id, [folder = folder_, id, encoded] { return folder.writePasted(id, encoded); },
        [this, id](const std::optional<WriteError>& error) {
            if (!error) {
                unwrittenPasted_.remove(id);
                updateLocks();
            }
            reportAttempt(error);
        });
}

QStringList Autosaver::unwrittenNames() const {
    QStringList found;
    for (const auto& [name, unwritten] : unwritten_) {
        found << name;
    }
    return found;
}

void Autosaver::giveUp() {
    writes_.drop(saved_.name);
    if (const auto held = unwritten_.extract(std::exchange(saved_.name, {}))) {
        for (const QString& earlier : held.mapped().replaces) {
            gone_.remove(earlier);
        }
        updateLocks();
        emit listChanged();
    }
}

void Autosaver::giveUpPasted(const QString& id) {
    writes_.drop(id);
    unwrittenPasted_.remove(id);
}

// Not restarted by further edits, or steady typing would put the write off for ever.
void Autosaver::schedule() {
    if (!timer_.isActive()) {
        timer_.start();
    }
}

bool Autosaver::isListed(const QString& name) const {
    return unwritten_.contains(name) ||
           (!name.isEmpty() && !gone_.contains(name) && QFile::exists(folder_.pathOf(name)));
}

// Returns every name under which a state of that puzzle may be on the disk.
QStringList Autosaver::takeOffList(const QString& name) {
    if (name.isEmpty()) {
        return {};
    }
    gone_.insert(name);
    writes_.drop(name);
    const auto held = unwritten_.extract(name);
    return QStringList{name} + (held ? held.mapped().replaces : QStringList());
}

void Autosaver::discard(const QStringList& names) {
    updateLocks();
    for (const QString& name : names) {
        writes_.add(
            "remove " + name, [folder = folder_, name] { return folder.remove(name); },
            [this, name](const std::optional<WriteError>& error) {
                if (error && std::ranges::count(removed_, name, &Removed::name) > 0) {
                    notifier_->notify(
                        {.tone = Tone::Error,
                         .text =
                             tr("The puzzle's file could not be deleted: %1.").arg(error->reason),
                         .subject = "deleting"});
                }
                // If it is still there, another window has it open, and it is that one's version.
                if (!error && gone_.remove(name) && isListed(name)) {
                    emit listChanged({}, name);
                }
            });
    }
}

void Autosaver::write(const Unwritten& unwritten) {
    const QString name = unwritten.kept.name;
    unwritten_[name] = unwritten;
    writes_.add(
        name, [folder = folder_, kept = unwritten.kept] { return folder.write(kept); },
        [this, name](const std::optional<WriteError>& error) {
            if (!error) {
                discard(unwritten_.extract(name).mapped().replaces);
            }
            reportAttempt(error);
        });
}

void Autosaver::reportAttempt(const std::optional<WriteError>& error) {
    if (error && !std::exchange(isFailing_, true)) {
        notifier_->notify({Tone::Error,
                           tr("Your work cannot be kept in %1: %2. Please save it yourself.")
                               .arg(QDir::toNativeSeparators(folder_.path()), error->reason),
                           {},
                           true,
                           "keeping"});
    } else if (!error && isAllWritten() && std::exchange(isFailing_, false)) {
        notifier_->notify({.tone = Tone::Good,
                           .text = tr("Your work is being kept again."),
                           .subject = "keeping"});
    }
}

QSet<QString> Autosaver::pastedInUse() const {
    QSet<QString> ids;
    const auto add = [&](const DocumentState& state) {
        if (state.collection.isPasted) {
            ids << state.collection.path;
        }
    };
    // A resumed game may be stored with another collection than it has now.
    add(document_->state());
    add(saved_.state);
    for (const auto& [name, unwritten] : unwritten_) {
        add(unwritten.kept.state);
    }
    for (const Removed& each : removed_) {
        add(each.kept.value_or(KeptPuzzle()).state);
    }
    return ids;
}

void Autosaver::updateLocks() {
    QStringList names{saved_.name};
    for (const auto& [name, unwritten] : unwritten_) {
        names << unwritten.replaces;
    }
    QSet<QString> paths;
    for (const QString& name : std::as_const(names)) {
        paths << folder_.pathOf(name);
    }
    for (const QString& id : pastedInUse()) {
        paths << folder_.pathOfPasted(id);
    }
    std::erase_if(locks_, [&](const auto& lock) {
        return !paths.contains(lock.first) || !lock.second.isHeld();
    });
    for (const QString& path : std::as_const(paths)) {
        locks_.try_emplace(path, path);
    }
}

} // namespace ninefold

#include "ui/session/keeper.h"

#include "core/board/pattern.h"
#include "core/words/words.h"
#include "ui/session/recovery.h"

#include <QDir>

#include <algorithm>

namespace ninefold {

namespace {

// A game comes back with the player's moves on show, even if it was left with the solution.
Work toKeep(Work work) {
    const Puzzle own = work.withOwnMoves();
    while (work.puzzle.revealed != own.revealed) {
        work.retrace(true);
    }
    // A title may have been given since.
    if (work.puzzle != own) {
        work.edit(own, Keeper::tr("Title"));
    }
    return work;
}

bool belongsOnList(const Work& work) {
    // Holding Undo can empty a board. Redo brings a puzzle back, but not from off the list.
    const auto isPuzzle = [](const UndoStep& step) {
        return step.other.clues.filledCount() >= fewestClues;
    };
    return work.isOwn &&
           (withoutTime(work.puzzle) != Puzzle{} || std::ranges::any_of(work.steps, isPuzzle));
}

bool differsBeyondTimeAndMode(const Work& a, const Work& b) {
    return withoutTime(a.puzzle) != withoutTime(b.puzzle) || a.steps != b.steps || a.file != b.file;
}

} // namespace

Keeper::Keeper(Document& document, const QString& dataFolder, std::chrono::milliseconds delay)
    : document_(&document), folder_(dataFolder), windowLock_(folder_.path() + "/window.lock") {
    timer_.setSingleShot(true);
    timer_.setInterval(delay);
    connect(&timer_, &QTimer::timeout, this, &Keeper::keepNow);
    connect(document_, &Document::changed, this, &Keeper::schedule);
    connect(&document.stopwatch(), &Stopwatch::changed, this, &Keeper::schedule);
}

std::optional<KeptWork> Keeper::start() {
    QDir().mkpath(folder_.path());
    const Recovered recovered = adoptRecoveryFiles(folder_);
    if (!recovered.faults.isEmpty()) {
        emit noticed({Tone::Error, Words::paragraph(recovered.faults), {}, true});
    }
    std::optional<KeptWork> last;
    if (takeUnlessHeld(windowLock_)) {
        last = folder_.readLast().value_or(KeptWork{"unknown"});
        jobs_.run(
            [folder = folder_](const std::stop_token&) {
                folder.sweepPasted();
                return true;
            },
            [](bool) {});
    }
    if (!recovered.newestName.isEmpty()) {
        last = {recovered.newestName};
        emit listChanged();
    }
    if (!last || last->name.isEmpty()) {
        return last;
    }
    // A crash can come between writing a puzzle and noting its name.
    const QString name = isListed(last->name) ? last->name : names().value(0);
    if (name.isEmpty()) {
        return std::nullopt;
    }
    const auto found = read(name);
    if (const auto* error = std::get_if<ReadError>(&found)) {
        emit noticed({Tone::Error,
                      tr("Your last puzzle could not be read: %1. Its file is %2.")
                          .arg(describe(*error), QDir::toNativeSeparators(folder_.pathOf(name)))});
        return std::nullopt;
    }
    return KeptWork{name, std::get<Work>(found)};
}

QStringList Keeper::names(const QString& tag) const {
    QStringList all = folder_.names() + unwrittenNames();
    all.removeIf([&](const QString& name) { return !name.contains(tag) || gone_.contains(name); });
    std::ranges::sort(all, std::greater());
    all.erase(std::ranges::unique(all).begin(), all.end());
    return all;
}

std::variant<Work, ReadError> Keeper::read(const QString& name) const {
    const auto held = unwritten_.find(name);
    return held == unwritten_.end() ? folder_.read(name) : held->second.work;
}

void Keeper::follow(const KeptWork& next) {
    name_ = next.name;
    // It may arrive in another mode, or at another place in its collection, than it was kept in.
    const auto stored = name_.isEmpty() ? ReadError() : read(name_);
    kept_ = std::holds_alternative<Work>(stored) ? std::get<Work>(stored) : toKeep(next.work);
    wasWorkedOnHere_ = false;
    isKnownAsLast_ = false;
}

void Keeper::keepNow() {
    timer_.stop();
    for (const auto& [name, unwritten] : unwritten_) {
        if (unwritten.hasFailed && name != name_) {
            write(name);
        }
    }
    keepDocument(toKeep(document_->snapshot()));
    if (!std::exchange(isKnownAsLast_, true)) {
        runWrite([folder = folder_, last = KeptWork{name_, kept_}] {
            // This holds no work, so its failure is nothing to warn of.
            std::ignore = folder.writeLast(last);
            return std::nullopt;
        });
    }
}

void Keeper::keepDocument(const Work& work) {
    const bool hasChanged = work != kept_;
    const bool isWorkedOn = name_.isEmpty() || differsBeyondTimeAndMode(work, kept_);
    kept_ = work;
    isKnownAsLast_ = isKnownAsLast_ && !hasChanged;
    if (!belongsOnList(work)) {
        if (!name_.isEmpty()) {
            discard(takeOffList(std::exchange(name_, {})));
            emit listChanged();
        }
        return;
    }
    wasWorkedOnHere_ = wasWorkedOnHere_ || isWorkedOn;
    // Another window may have gone on with this puzzle. What was done here is then kept beside it.
    if (!isWorkedOn && (isListed(name_) ? !hasChanged : !wasWorkedOnHere_)) {
        if (unwritten_.contains(name_) && unwritten_[name_].hasFailed) {
            write(name_);
        }
        return;
    }
    if (isWorkedOn) {
        latestChange_ = std::max(QDateTime::currentDateTimeUtc(), latestChange_.addMSecs(1));
    }
    const QString name =
        KeptFolder::makeName(isWorkedOn ? latestChange_ : KeptFolder::timeOf(name_), work);
    const QStringList replaces = takeOffList(std::exchange(name_, name));
    unwritten_[name] = {work, replaces};
    isKnownAsLast_ = false;
    write(name);
    emit listChanged();
}

void Keeper::keepPasted(const QByteArray& text) {
    runWrite([folder = folder_, text] { return folder.writePasted(text); });
}

QStringList Keeper::unwrittenNames() const {
    QStringList found;
    for (const auto& [name, unwritten] : unwritten_) {
        found << name;
    }
    return found;
}

void Keeper::giveUp() {
    if (const auto held = unwritten_.extract(std::exchange(name_, {}))) {
        for (const QString& earlier : held.mapped().replaces) {
            gone_.remove(earlier);
        }
        emit listChanged();
    }
}

void Keeper::remove(const QString& name) {
    if (const auto found = read(name); std::holds_alternative<Work>(found)) {
        removed_.push_back({name, std::get<Work>(found)});
    } else {
        // There is no other way back for it.
        QFile::rename(folder_.pathOf(name), folder_.pathOf(name) + ".damaged");
    }
    discard(takeOffList(name));
    emit listChanged();
}

QString Keeper::restore() {
    const KeptWork back = std::move(removed_.back());
    removed_.pop_back();
    QString name = KeptFolder::makeName(KeptFolder::timeOf(back.name), back.work);
    unwritten_[name] = {back.work};
    write(name);
    emit listChanged();
    return name;
}

// Not restarted by further edits, or steady typing would put the write off for ever.
void Keeper::schedule() {
    if (!timer_.isActive()) {
        timer_.start();
    }
}

bool Keeper::isListed(const QString& name) const {
    return unwritten_.contains(name) ||
           (!gone_.contains(name) && QFile::exists(folder_.pathOf(name)));
}

// Returns every name under which a state of that puzzle may be on the disk.
QStringList Keeper::takeOffList(const QString& name) {
    if (name.isEmpty()) {
        return {};
    }
    gone_.insert(name);
    const auto held = unwritten_.extract(name);
    return QStringList{name} + (held ? held.mapped().replaces : QStringList());
}

void Keeper::discard(const QStringList& names) {
    runWrite([folder = folder_, names] {
        for (const QString& name : names) {
            folder.remove(name);
        }
        return std::nullopt;
    });
}

void Keeper::write(const QString& name) {
    Unwritten& unwritten = unwritten_.at(name);
    unwritten.hasFailed = false;
    runWrite(
        [folder = folder_, name, unwritten] {
            auto error = folder.write(name, unwritten.work);
            for (const QString& earlier : error ? QStringList() : unwritten.replaces) {
                folder.remove(earlier);
            }
            return error;
        },
        [this, name](bool isWritten) {
            if (isWritten) {
                unwritten_.erase(name);
                if (unwritten_.empty() && std::exchange(isFailing_, false)) {
                    emit noticed({.tone = Tone::Good,
                                  .text = tr("Your work is being kept again."),
                                  .subject = "keeping"});
                }
            } else if (unwritten_.contains(name)) {
                unwritten_[name].hasFailed = true;
            }
        });
}

void Keeper::runWrite(const std::function<std::optional<WriteError>()>& task,
                      const std::function<void(bool)>& ended) {
    ++writesUnderWay_;
    jobs_.run(
        [task](const std::stop_token&) -> std::optional<WriteError> {
            // Here the runner's own message would not do: the work must be tried again.
            try {
                return task();
            } catch (const std::exception& error) {
                return WriteError{QString::fromUtf8(error.what())};
            }
        },
        [this, ended](const std::optional<WriteError>& error) {
            --writesUnderWay_;
            ended(!error);
            if (error && !std::exchange(isFailing_, true)) {
                emit noticed({Tone::Error,
                              tr("Your work cannot be kept in %1: %2. Please save it yourself.")
                                  .arg(QDir::toNativeSeparators(folder_.path()), error->reason),
                              {},
                              true,
                              "keeping"});
            }
        });
}

} // namespace ninefold

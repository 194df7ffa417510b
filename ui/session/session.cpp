#include "ui/session/session.h"

#include <QDir>
#include <QStandardPaths>

namespace ninefold {

QString Session::usualDataFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
}

Session::Session(const QString& dataFolder, std::chrono::milliseconds autosaveDelay)
    : autosaver_(document_, notifier_, dataFolder, autosaveDelay),
      collection_(Collection::make(this, notifier_, {}, {})) {
    connect(&document_, &Document::changed, this, [this](const Change& change) {
        if (change.cause != Change::Cause::Save) {
            cancelQuitting();
        }
    });
    connect(&jobs_, &Jobs::ended, this, [this](bool hasFailed) {
        if (const Callback quit = cancelQuitting(); quit && !hasFailed) {
            quit();
        }
    });
}

void Session::start(const QString& path, const Callback& then) {
    const std::optional<KeptPuzzle> last = autosaver_.start();
    if (!path.isEmpty()) {
        open(path, then);
        return;
    }
    if (last) {
        switchTo(*last);
    }
    // Only a start returns to Watch.
    if (last && last->view.isWatching) {
        autosaver_.setView(last->view);
        emit viewWanted(last->view);
    }
    then();
}

void Session::begin(const Puzzle& puzzle, Reason reason, const Callback& then) {
    leave([=, this] {
        const bool isGame = reason == Reason::Generated;
        const KeptPuzzle next{.state = {.puzzle = puzzle, .shouldAutosave = isGame},
                              .view = {isGame || reason == Reason::Practice}};
        if (reason == Reason::Cleared) {
            switchUndoablyTo(next, tr("Clear Board"));
        } else {
            switchTo(next, reason == Reason::Sample ? offerToResume(next.state, autosaver_.names())
                                                    : Notice());
        }
        then();
    });
}

void Session::openKept(const QString& name, const Callback& then) {
    const bool isOnBoard = name == autosaver_.currentName();
    leave([=, this] {
        // Autosaving may have given it a new name.
        const QString latest = isOnBoard ? autosaver_.currentName() : name;
        const auto found = autosaver_.read(latest);
        if (const auto* kept = std::get_if<KeptPuzzle>(&found)) {
            switchTo(*kept);
            then();
        } else if (const QString path = autosaver_.folder().pathOf(latest); QFile::exists(path)) {
            notifier_.notify({Tone::Error, tr("Could not open %1: %2.")
                                               .arg(QDir::toNativeSeparators(path),
                                                    describe(std::get<ReadError>(found)))});
        } else {
            autosaver_.refreshList();
            notifier_.notify(
                {Tone::Warning, tr("Another window has changed or deleted that puzzle. "
                                   "Please choose again.")});
        }
    });
}

void Session::deleteKept(const QString& name) {
    saver_.afterSave([this, name, generation = document_.generation(),
                      isOnBoard = name == autosaver_.currentName()] {
        if (autosaver_.isOpenElsewhere(name)) {
            notifier_.notify({Tone::Warning,
                              tr("That puzzle is open in another window, so it was not deleted.")});
            return;
        }
        QString latest = name;
        emptiedByDeletion_ = -1;
        if (isOnBoard && generation == document_.generation()) {
            autosaver_.saveNow();
            latest = autosaver_.currentName();
            switchTo({});
            emptiedByDeletion_ = document_.generation();
        }
        undoSwitches_.clear();
        redoSwitches_.clear();
        if (!latest.isEmpty()) {
            autosaver_.remove(latest);
        }
    });
}

QString Session::retitleKept(const QString& name, const QString& title) {
    if (name != autosaver_.currentName()) {
        // Undo must not lead back to a copy with the old title.
        undoSwitches_.clear();
        redoSwitches_.clear();
        return autosaver_.retitle(name, title.toStdString());
    }
    Puzzle next = document_.puzzle();
    next.title = title.toStdString();
    document_.edit(next, tr("Title"));
    autosaver_.saveNow();
    return autosaver_.currentName();
}

QString Session::restoreKept() {
    QString name = autosaver_.restore();
    if (emptiedByDeletion_ == document_.generation() && document_.state().steps.isEmpty()) {
        openKept(name);
    }
    return name;
}

void Session::setView(KeptView view) {
    cancelQuitting();
    autosaver_.setView(view);
}

std::optional<QString> Session::undoText() const {
    return undoSwitchesPuzzle() ? undoSwitches_.back().description : textOf(document_.stepToUndo());
}

std::optional<QString> Session::redoText() const {
    return redoSwitchesPuzzle() ? redoSwitches_.back().description : textOf(document_.stepToRedo());
}

void Session::undo() {
    if (undoSwitchesPuzzle()) {
        leave([this] {
            if (undoSwitchesPuzzle()) {
                reverseSwitch(undoSwitches_, redoSwitches_);
            }
        });
    } else if (undoText()) {
        document_.undo();
    }
}

void Session::redo() {
    if (redoSwitchesPuzzle()) {
        leave([this] {
            if (redoSwitchesPuzzle()) {
                reverseSwitch(redoSwitches_, undoSwitches_);
            }
        });
    } else if (redoText()) {
        document_.redo();
    }
}

// Undo does not leave a game, unless that has only just been pasted.
bool Session::undoSwitchesPuzzle() const {
    const DocumentState& state = document_.state();
    return !undoSwitches_.empty() && undoSwitches_.back().stepsDone == state.stepsDone &&
           (!autosaver_.view().isPlaying ||
            (state.stepsDone > 0 && undoSwitches_.back().steps == state.steps));
}

// As usual, an edit ends what could be redone.
bool Session::redoSwitchesPuzzle() const {
    const DocumentState& state = document_.state();
    return !redoSwitches_.empty() && redoSwitches_.back().stepsDone == state.stepsDone &&
           redoSwitches_.back().steps == state.steps;
}

void Session::reverseSwitch(std::vector<PuzzleSwitch>& from, std::vector<PuzzleSwitch>& to) {
    const PuzzleSwitch last = std::move(from.back());
    from.pop_back();
    to.push_back({autosaver_.snapshot(), last.description, last.other.state.steps,
                  last.other.state.stepsDone});
    replace(last.other);
}

std::optional<QString> Session::textOf(const UndoStep* step) const {
    const bool isAllowed = step != nullptr && (!autosaver_.view().isPlaying ||
                                               step->other.clues == document_.puzzle().clues);
    return isAllowed ? std::optional(step->description) : std::nullopt;
}

std::stop_token Session::renew(std::stop_source& source) {
    std::exchange(source, {}).request_stop();
    return source.get_token();
}

void Session::leave(const Callback& proceed) {
    renew(opening_);
    saver_.afterSave([this, proceed] {
        autosaver_.saveNow();
        if (autosaver_.isFailing()) {
            autosaver_.afterWrites(
                [this, proceed] { askIfUnsaved([this, proceed] { saver_.afterSave(proceed); }); });
        } else {
            proceed();
        }
    });
}

void Session::askIfUnsaved(const Callback& proceed) {
    const auto goOnWithout = [this, proceed, generation = document_.generation()] {
        if (generation == document_.generation()) {
            autosaver_.saveNow();
            autosaver_.giveUp();
            proceed();
        }
    };
    autosaver_.saveNow();
    if (!autosaver_.isFailing() ||
        !autosaver_.unwrittenNames().contains(autosaver_.currentName())) {
        proceed();
    } else if (document_.state().file.exists() && !document_.isModified()) {
        goOnWithout();
    } else {
        emit autosaveFailed(goOnWithout);
    }
}

void Session::switchTo(const KeptPuzzle& next, const Notice& notice) {
    undoSwitches_.clear();
    redoSwitches_.clear();
    replace(next, notice);
}

void Session::switchUndoablyTo(const KeptPuzzle& next, const QString& description,
                               const Notice& notice) {
    redoSwitches_.clear();
    undoSwitches_.push_back(
        {autosaver_.snapshot(), description, next.state.steps, next.state.stepsDone});
    // Pasted again, a collection resumes its game. Undo must not lead to an older copy of that.
    if (!next.name.isEmpty() &&
        std::ranges::any_of(undoSwitches_, [&](const PuzzleSwitch& earlier) {
            return earlier.other.name == next.name;
        })) {
        undoSwitches_.clear();
    }
    replace(next, notice);
}

void Session::replace(KeptPuzzle next, const Notice& notice) {
    next.view.isWatching = false;
    if (next.state.collection.path != collection_->origin().path) {
        setCollection({}, {});
    }
    autosaver_.follow(next);
    document_.replace(next.state, next.secondsPlayed);
    emit viewWanted(next.view);
    notifier_.notify(notice);
    reloadOrigins();
}

void Session::setCollection(const Origin& origin, const std::shared_ptr<RecordStream>& records) {
    renew(collecting_);

    collection_ = Collection::make(this, notifier_, origin, records);
    emit collectionChanged();
}

} // namespace ninefold

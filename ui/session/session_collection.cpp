// The part of Session that follows the open collection.

#include "ui/session/reading_notices.h"
#include "ui/session/session.h"
#include "ui/storage/kept_games.h"

#include <QDir>
#include <QFileInfo>

namespace ninefold {

void Session::goTo(int index) {
    const auto found = collection_->contents().record(index);
    if (!found) {
        notifier_.notify({Tone::Warning, QString::fromStdString(
                                             std::string(collection_->contents().title(index)))});
        return;
    }
    KeptPuzzle fresh = freshFrom(
        {.puzzle = found->puzzle, .scan = found->scan, .secondsPlayed = found->secondsPlayed});
    Origin& origin = fresh.state.collection = collection_->origin();
    origin.puzzle = found->puzzle;
    origin.secondsPlayed = found->secondsPlayed;
    origin.number = index + 1;
    leave([this, fresh]() mutable {
        fresh.view.isPlaying =
            !fresh.state.scan && (isBegun(fresh.state.puzzle) || autosaver_.view().isPlaying);
        const QStringList names = autosaver_.names();
        if (const auto kept = kept_games::toResume(autosaver_, names, fresh)) {
            switchTo(*kept, noticeOfResuming(fresh, *kept));
        } else {
            switchTo(fresh, offerToResume(fresh.state, names));
        }
    });
}

void Session::refreshCollection(const QString& path) {
    const Origin& open = collection_->origin();
    if (open.exists() && !open.isPasted && QFileInfo(open.path) == QFileInfo(path) &&
        open.fingerprint != fingerprintOf(path)) {
        setCollection({}, {});
        reloadOrigins();
    }
}

// Shows the reading of the open collection, with Cancel. If the user has done nothing by its end,
// it goes on to the puzzle that was worked on last, by `placeNames`.
void Session::awaitCollection(const QStringList& placeNames, const Callback& then) {
    struct Result {
        bool isCancelled = false;
        std::optional<int> place{};
    };
    const auto result = std::make_shared<Result>();
    const auto task = [=, collection = collection_](Progress& progress) -> Notice {
        const CollectionContents contents = collection->await(Collection::Stage::Read, progress);
        result->isCancelled = progress.isCancelled();
        result->place = kept_games::latestPlace(placeNames, contents, progress.stopToken());
        return result->isCancelled ? noticeOfCancelling(true) : Notice();
    };
    jobs_.startReading(titleForReading(collection_->origin().isPasted, collection_->origin().path),
                       task, collecting_.get_token(),
                       [=, this, shown = document_.state(), view = autosaver_.view(),
                        left = opening_.get_token()] {
                           if (result->isCancelled ||
                               !collection_->hasReached(Collection::Stage::Read)) {
                               collection_->stopReading();
                               return;
                           }
                           if (result->place && *result->place + 1 != shown.collection.number &&
                               !left.stop_requested() && document_.state() == shown &&
                               autosaver_.view() == view && !view.isWatching) {
                               goTo(*result->place);
                           }
                           then();
                       });
}

// After a kept puzzle is opened: reopens its collection, and checks whether its file has changed.
void Session::reloadOrigins() {
    fileCheck_.cancel();
    const std::stop_token abandon = renew(reloading_);
    const DocumentState& state = document_.state();
    if (state.file.exists()) {
        fileCheck_.run(
            [path = state.file.path](const std::stop_token&) { return fingerprintOf(path); },
            [this, file = state.file, saves = saver_.attempts()](const QByteArray& found) {
                // A save that has begun since has checked the file more recently.
                if (!found.isEmpty() && found != file.fingerprint && saves == saver_.attempts()) {
                    notifier_.notify(
                        {Tone::Warning,
                         tr("%1 has changed since this puzzle was opened from it or saved.")
                             .arg(QFileInfo(file.path).fileName()),
                         {{tr("Open the File"), [this, file] { open(file.path); }}}});
                }
            });
    }
    const Origin wanted = state.collection;
    if (wanted.path == collection_->origin().path) {
        return;
    }
    const Read read = [wanted, folder = autosaver_.folder(),
                       unwritten = autosaver_.unwrittenPasted().value(wanted.path)](
                          const std::stop_token& stop, const ReadListener& listener) {
        return wanted.isPasted
                   ? SourceReading::ofPasted(folder, wanted.path, unwritten, stop, listener)
                   : SourceReading::of(PuzzleSource::file(wanted.path), stop, listener);
    };
    startReading(
        titleForReading(wanted.isPasted, wanted.path), read, abandon,
        [this, wanted](const SourceReading& reading) {
            if (const ReadError* error = reading.error()) {
                notifier_.notify(
                    {Tone::Warning,
                     wanted.isPasted
                         ? tr("Your puzzle is here, but the others that were pasted with it could "
                              "not be read: %1.")
                               .arg(describe(*error))
                         : tr("Your puzzle is here, but its collection %1 could not be opened: %2.")
                               .arg(QDir::toNativeSeparators(wanted.path), describe(*error))});
                return;
            }
            setCollection(reading.origin, reading.records);
            awaitCollection({}, [] {});
        });
}

} // namespace ninefold

// The part of Session that brings puzzles from files, pasted text and collections to the door.

#include "ui/session/recent_files.h"
#include "ui/session/session.h"

#include <QDir>

namespace ninefold {

struct Session::Reading {
    PuzzleSource source;
    QByteArray fingerprint;
    std::shared_ptr<SourceReader> reader;

    // The fingerprint comes first, so that a change during the reading is noticed later.
    static Reading of(const PuzzleSource& source, const std::stop_token& stop = {},
                      const TextSource::PageListener& listener = {}) {
        return {source, fingerprintOf(source.path),
                std::make_shared<SourceReader>(source, stop, listener)};
    }
    const ReadError* error() const { return std::get_if<ReadError>(&reader->first()); }
};

namespace {

Notice failureToOpen(const QString& path, const ReadError& error) {
    const QString shown = QDir::toNativeSeparators(path);
    if (!QFileInfo::exists(path) && recent_files::forget(path)) {
        return {
            Tone::Error,
            Session::tr("%1 has been moved or deleted, so it is no longer among the recent files.")
                .arg(shown)};
    }
    return {Tone::Error, error.line > 0
                             ? Session::tr("Could not open %1, line %2: %3.")
                                   .arg(shown, QString::number(error.line), describe(error))
                             : Session::tr("Could not open %1: %2.").arg(shown, describe(error))};
}

Notice failureToPaste(const ReadError& error) {
    return {Tone::Warning, error.line > 0
                               ? Session::tr("Nothing was pasted. Line %1: %2.")
                                     .arg(QString::number(error.line), describe(error))
                               : Session::tr("Nothing was pasted: %1.").arg(describe(error))};
}

std::optional<Scan> copyOf(const std::shared_ptr<const Scan>& scan) {
    return scan ? std::optional(*scan) : std::nullopt;
}

} // namespace

void Session::open(const QString& path, const Continuation& then) {
    const QFileInfo file(path);
    if (keeper_.folder().contains(path) && file.suffix() == u"ninefold") {
        openKept(file.completeBaseName(), then);
        return;
    }
    // A save under way may be writing this very file.
    saver_.afterSave([this, then, absolute = file.absoluteFilePath()] { read({absolute}, then); });
}

void Session::paste(const QString& text) {
    // A short text is read at once, so that the next key already meets the new puzzle.
    constexpr qsizetype shortText = 1 << 14;
    const PuzzleSource source{{}, text.toUtf8()};
    if (text.size() <= shortText && !source.isPicture()) {
        adopt(Reading::of(source));
    } else {
        read(source);
    }
}

void Session::paste(const FoundPuzzle& found) {
    leave([this, found] {
        admitUndoably({.work = {.puzzle = found.puzzle, .isOwn = true, .scan = copyOf(found.scan)}},
                      tr("Paste"));
    });
}

void Session::goTo(int index) {
    const auto puzzle = collection_->contents().puzzle(index);
    if (!puzzle) {
        emit noticed({Tone::Warning,
                      QString::fromStdString(std::string(collection_->contents().title(index)))});
        return;
    }
    Work fresh{.puzzle = *puzzle,
               .collection = collection_->origin(),
               .scan = copyOf(collection_->contents().scan(index))};
    fresh.collection.puzzle = *puzzle;
    fresh.collection.number = index + 1;
    leave([this, fresh]() mutable {
        fresh.mode = fresh.scan ? Mode::Enter : modeFor(fresh.puzzle, document_.work().mode);
        const auto [next, notice] = resumed(fresh, {KeptFolder::puzzleTag(fresh.collection)});
        admit(next, notice);
    });
}

void Session::refreshCollection(const QString& path) {
    const Origin& open = collection_->origin();
    if (open.exists() && QFileInfo(open.path) == QFileInfo(path) &&
        open.fingerprint != fingerprintOf(path)) {
        setCollection({}, {});
        revisitOrigins();
    }
}

void Session::read(const PuzzleSource& source, const Continuation& then) {
    reading_.cancel();
    reading_.run(
        [source](const std::stop_token& stop) {
            return std::pair(
                source.isPicture() ? std::nullopt : std::optional(Reading::of(source, stop)), stop);
        },
        [=, this](const auto& result) {
            const auto& [reading, wanted] = result;
            reading ? adopt(*reading, then) : readPicture(source, wanted, then);
        });
}

// Pages take long enough for a job, with progress and Cancel.
void Session::readPicture(const PuzzleSource& source, const std::stop_token& wanted,
                          const Continuation& then) {
    const auto result = std::make_shared<std::optional<Reading>>();
    const auto task = [=](Progress& progress) -> Notice {
        const std::stop_callback dropped(wanted, [&] { progress.cancel(); });
        int pagesLeft = 0;
        const Reading reading = Reading::of(source, progress.stopToken(), [&](int page, int count) {
            if (count > 1) {
                progress.begin(tr("Reading page %1 of %2…").arg(page + 1).arg(count));
            }
            progress.advance(page, count);
            pagesLeft = count - page - 1;
        });
        if (!progress.isCancelled() || (pagesLeft > 0 && reading.error() == nullptr)) {
            *result = reading;
        }
        if (!progress.isCancelled() || wanted.stop_requested()) {
            return {};
        }
        return {Tone::Warning,
                *result ? tr("Reading was cancelled. These are the puzzles found until then.")
                        : tr("Reading was cancelled.")};
    };
    jobs_.start(tr("Reading the picture…"), task, [=, this] {
        if (*result && !wanted.stop_requested()) {
            adopt(**result, then);
        }
    });
}

void Session::reportFailure(const PuzzleSource& source, const ReadError& error) {
    Notice notice =
        source.path.isEmpty() ? failureToPaste(error) : failureToOpen(source.path, error);
    if (error.fault == Fault::NoGridInPicture) {
        notice.offers.push_back(
            {tr("Mark Its Corners…"), [this, source] { emit cornersWanted(source); }});
    }
    emit noticed(notice);
}

void Session::adopt(const Reading& reading, const Continuation& then) {
    const QString& path = reading.source.path;
    if (const ReadError* error = reading.error()) {
        reportFailure(reading.source, *error);
        return;
    }
    const auto& loaded = std::get<LoadedPuzzle>(reading.reader->first());
    if (path.isEmpty() && !loaded.hasOthers) {
        paste({.puzzle = loaded.puzzle, .scan = loaded.scan});
        return;
    }
    leave([=, this] {
        Origin origin{path, reading.fingerprint, loaded.puzzle, loaded.rewritableAs};
        if (path.isEmpty()) {
            origin.path = keeper_.folder().pathOfPasted(reading.source.text);
            keeper_.keepPasted(reading.source.text);
        } else {
            recent_files::remember(path);
        }
        Work fresh{.puzzle = loaded.puzzle,
                   .mode = loaded.scan ? Mode::Enter : modeFor(loaded.puzzle),
                   .isOwn = path.isEmpty(),
                   .scan = copyOf(loaded.scan)};
        QStringList tags{KeptFolder::fileTag(origin)};
        if (loaded.hasOthers) {
            origin.number = loaded.index + 1;
            tags << KeptFolder::puzzleTag(origin);
            setCollection(origin, reading.reader);
        }
        (loaded.hasOthers ? fresh.collection : fresh.file) = origin;
        auto [next, notice] = resumed(fresh, tags);
        if (path.isEmpty()) {
            next.work.mode = next.name.isEmpty() ? Mode::Enter : next.work.mode;
            admitUndoably(next, tr("Paste"), notice);
        } else {
            admit(next, notice);
        }
        then();
    });
}

// The newest kept work with the first of the tags that any has; or else `fresh`.
std::pair<KeptWork, Notice> Session::resumed(const Work& fresh, const QStringList& tags) {
    for (const QString& tag : tags) {
        const QString name = keeper_.names(tag).value(0);
        auto found = name.isEmpty() ? ReadError() : keeper_.read(name);
        auto* work = std::get_if<Work>(&found);
        if (work == nullptr) {
            continue;
        }
        work->isWatched = false;
        if (fresh.collection.exists() && tag == KeptFolder::puzzleTag(fresh.collection)) {
            work->collection = fresh.collection;
            work->mode = modeFor(work->puzzle, fresh.mode);
        }
        const bool isInCollection = fresh.collection.exists();
        Work asSaved = fresh;
        asSaved.collection = isInCollection ? work->collection : Origin();
        asSaved.puzzle = isInCollection ? work->collection.puzzle : fresh.puzzle;
        // A collection may resume at another of its puzzles.
        asSaved.scan = work->collection.number == fresh.collection.number ? fresh.scan : work->scan;
        if (withoutTime(work->puzzle) == withoutTime(asSaved.puzzle)) {
            return {{name, *work}, {}};
        }
        const auto startOver = [this, asSaved, mode = work->mode] {
            leave([=, this] {
                KeptWork next{{}, asSaved};
                next.work.mode = modeFor(asSaved.puzzle, mode);
                admit(next);
            });
        };
        return {
            {name, *work},
            {Tone::Accent,
             isInCollection ? tr("This is the puzzle as you left it.")
                            : tr("This is the puzzle as you left it, with changes that its file "
                                 "does not have."),
             {{isInCollection ? tr("Start It Afresh") : tr("Open the File as Saved"), startOver}}}};
    }
    return {{{}, fresh}, {}};
}

// Kept work is on the board at once. Its collection follows, and its file is looked at.
void Session::revisitOrigins() {
    revisiting_.cancel();
    const Work& work = document_.work();
    if (work.file.exists()) {
        revisiting_.run(
            [path = work.file.path](const std::stop_token&) { return fingerprintOf(path); },
            [this, file = work.file, saves = saver_.attempts()](const QByteArray& found) {
                // A save looks at the file too, and its news is the later.
                if (!found.isEmpty() && found != file.fingerprint && saves == saver_.attempts()) {
                    emit noticed(
                        {Tone::Warning,
                         tr("%1 has changed since this puzzle was opened from it or saved.")
                             .arg(QFileInfo(file.path).fileName()),
                         {{tr("Open the File"), [this, file] { open(file.path); }}}});
                }
            });
    }
    if (work.collection.path == collection_->origin().path) {
        return;
    }
    // Pasted text may still be on its way to the disk.
    keeper_.afterWrites([this, wanted = work.collection, arrivals = document_.arrivals()] {
        if (arrivals != document_.arrivals()) {
            return;
        }
        revisiting_.run(
            [wanted](const std::stop_token& stop) { return Reading::of({wanted.path}, stop); },
            [this, wanted](const Reading& reading) {
                if (const ReadError* error = reading.error()) {
                    emit noticed(
                        {Tone::Warning,
                         tr("Your puzzle is here, but its collection %1 could not be opened: %2.")
                             .arg(QDir::toNativeSeparators(wanted.path), describe(*error))});
                } else {
                    setCollection(
                        {wanted.path, wanted.isPasted() ? QByteArray() : reading.fingerprint},
                        reading.reader);
                }
            });
    });
}

} // namespace ninefold

// The part of Session that opens files, pasted text and collections.

#include "ui/session/session.h"
#include "ui/storage/kept_games.h"
#include "ui/storage/recent_files.h"

#include <QDir>
#include <QFileInfo>

namespace ninefold {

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

KeptPuzzle freshFrom(const LoadedPuzzle& loaded) {
    return {.state = {.puzzle = loaded.puzzle,
                      .scan = loaded.scan ? std::optional(*loaded.scan) : std::nullopt},
            .secondsPlayed = loaded.secondsPlayed};
}

QString titleForReading(bool isPasted, const QString& path) {
    return isPasted ? Session::tr("Reading what was pasted…")
                    : Session::tr("Reading %1…").arg(QFileInfo(path).fileName());
}

Notice noticeOfCancelling(bool hasPuzzles) {
    return {Tone::Warning,
            hasPuzzles
                ? Session::tr("Reading was cancelled. These are the puzzles found until then.")
                : Session::tr("Reading was cancelled.")};
}

} // namespace

void Session::open(const QString& path, const Callback& then) {
    const QFileInfo file(path);
    if (autosaver_.folder().contains(path) && file.suffix() == u"ninefold") {
        openKept(file.completeBaseName(), then);
        return;
    }
    // A save under way may be writing this very file.
    saver_.afterSave([this, then, absolute = file.absoluteFilePath()] {
        read(PuzzleSource::file(absolute), then);
    });
}

void Session::paste(const QString& text, const QString& html) {
    const QString table = html.contains(u"<table", Qt::CaseInsensitive) ? html : QString();
    const Read read = [text, table](const std::stop_token& stop, const ReadListener& listener) {
        const auto readingOf = [&](const QString& pasted) {
            return SourceReading::of(PuzzleSource::text(pasted.toUtf8()), stop, listener);
        };
        const SourceReading plain = readingOf(text);
        const SourceReading rich = plain.error() && !table.isEmpty() ? readingOf(table) : plain;
        return rich.error() ? plain : rich;
    };
    // A short text is read at once, so that the next key already meets the new puzzle.
    constexpr qsizetype shortText = 1 << 14;
    if (text.size() + table.size() <= shortText) {
        showFirstPuzzle(read({}, {}));
    } else {
        readAndShow(titleForReading(true, {}), read, [] {});
    }
}

void Session::paste(const FoundPuzzle& found, const PuzzleSource& picture) {
    picture_ = picture;
    scanOfPicture_ = found.scan;
    pasteOne({.puzzle = found.puzzle, .scan = found.scan},
             [this, omitted = found.omitted] { report(omitted); });
}

std::optional<PuzzleSource> Session::picture() const {
    const DocumentState& state = document_.state();
    if (!state.scan || !state.scan->corners) {
        return std::nullopt;
    }
    if (scanOfPicture_ && *scanOfPicture_ == *state.scan) {
        return picture_;
    }
    const Origin& origin = state.collection.exists() ? state.collection : state.file;
    // After Save, its file is no longer the picture.
    return origin.exists() && !origin.isPasted && !origin.format
               ? std::optional(PuzzleSource::file(origin.path))
               : std::nullopt;
}

void Session::pasteOne(const LoadedPuzzle& loaded, const Callback& then) {
    leave([=, this] {
        KeptPuzzle fresh = freshFrom(loaded);
        const Notice offer = offerToResume(fresh.state, autosaver_.names());
        // If its game is on the list already, the bare puzzle would only be a duplicate there.
        fresh.state.shouldAutosave =
            offer.offers.empty() || loaded.puzzle != Puzzle{loaded.puzzle.clues};
        switchUndoablyTo(fresh, tr("Paste"), offer);
        then();
    });
}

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

void Session::read(const PuzzleSource& source, const Callback& then) {
    readAndShow(
        titleForReading(source.kind != PuzzleSource::Kind::File, source.path),
        [source](const std::stop_token& stop, const ReadListener& listener) {
            return SourceReading::of(source, stop, listener);
        },
        then);
}

void Session::readAndShow(const QString& title, const Read& read, const Callback& then) {
    const std::stop_token abandon = renew(opening_);
    startReading(title, read, abandon, [=, this](const SourceReading& reading) {
        // Until old names have been updated, the puzzle's kept game might not be found.
        autosaver_.afterStart([=, this] {
            if (!abandon.stop_requested()) {
                showFirstPuzzle(reading, then);
            }
        });
    });
}

void Session::startReading(const QString& title, const Read& read, const std::stop_token& abandon,
                           const std::function<void(const SourceReading&)>& done) {
    const auto result = std::make_shared<std::optional<SourceReading>>();
    const auto task = [=](Progress& progress) -> Notice {
        bool hasPagesLeft = false;
        const SourceReading reading = read(progress.stopToken(), [&](const ReadProgress& now) {
            if (now.countsPages && now.total > 1) {
                progress.begin(tr("Reading page %1 of %2…").arg(now.done + 1).arg(now.total));
            }
            progress.advance(now.done, now.total);
            hasPagesLeft = now.countsPages && now.done + 1 < now.total;
        });
        const bool isCancelled = progress.isCancelled();
        if (!isCancelled || (hasPagesLeft && reading.error() == nullptr)) {
            *result = reading;
        }
        return isCancelled ? noticeOfCancelling(result->has_value()) : Notice();
    };
    jobs_.startReading(title, task, abandon, [=] {
        if (*result) {
            done(**result);
        }
    });
}

void Session::report(const Omissions& omitted) {
    if (const QString words = describe(omitted); !words.isEmpty()) {
        notifier_.notify({Tone::Muted, tr("Note: %1.").arg(words)});
    }
}

void Session::reportFailure(const SourceReading& reading) {
    PuzzleSource source = reading.source;
    const ReadError& error = *reading.error();
    Notice notice = source.isPasted() ? failureToPaste(error) : failureToOpen(source.path, error);
    if (error.fault == Fault::NoGridInPicture) {
        notice.offers.push_back(
            {tr("Mark Its Corners…"), [this, source] { emit cornersWanted(source); }});
    } else if (error.fault == Fault::VariantInPicture) {
        source.ignoresVariants = true;
        notice.offers.push_back({tr("Read It as Classic"), [this, source] { read(source); }});
    } else if (std::ranges::any_of(reading.unread, [](QChar c) { return c.isDigit(); })) {
        notice.offers.push_back(
            {tr("Read It by Hand…"), [this, text = reading.unread, line = reading.faultLine] {
                 emit readingByHandWanted(text, line);
             }});
    }
    notifier_.notify(notice);
}

void Session::showFirstPuzzle(const SourceReading& reading, const Callback& then) {
    if (reading.error() != nullptr) {
        reportFailure(reading);
        return;
    }
    const auto& loaded = std::get<LoadedPuzzle>(reading.first);
    if (loaded.scan) {
        picture_ = reading.source;
        scanOfPicture_ = loaded.scan;
    }
    if (reading.source.isPasted() && !loaded.hasOthers) {
        pasteOne(loaded, [this, omitted = reading.omitted] { report(omitted); });
        return;
    }
    leave([=, this] { switchToFirstOf(reading, then); });
}

void Session::switchToFirstOf(const SourceReading& reading, const Callback& then) {
    const auto& loaded = std::get<LoadedPuzzle>(reading.first);
    const bool isPasted = reading.source.isPasted();
    Origin origin = reading.origin;
    origin.puzzle = loaded.puzzle;
    origin.secondsPlayed = loaded.secondsPlayed;
    origin.format = loaded.rewritableAs;
    origin.number = loaded.hasOthers ? loaded.index + 1 : 0;
    isPasted ? autosaver_.keepPasted(origin.path, reading.pasted)
             : recent_files::remember(origin.path);
    KeptPuzzle fresh = freshFrom(loaded);
    fresh.view.isPlaying = !loaded.scan && !isPasted && isBegun(loaded.puzzle);
    fresh.state.shouldAutosave = isPasted;
    (loaded.hasOthers ? fresh.state.collection : fresh.state.file) = origin;
    if (loaded.hasOthers) {
        setCollection(origin, reading.records);
    }
    const QStringList names = autosaver_.names();
    const auto latest =
        loaded.hasOthers ? kept_games::latestIn(autosaver_, names, origin) : std::nullopt;
    const auto kept = latest ? latest : kept_games::toResume(autosaver_, names, fresh);
    const KeptPuzzle next = kept.value_or(fresh);
    const Notice notice = kept ? noticeOfResuming(fresh, *kept) : offerToResume(fresh.state, names);
    isPasted ? switchUndoablyTo(next, tr("Paste"), notice) : switchTo(next, notice);
    then();
    if (!loaded.hasOthers || isPasted) {
        report(reading.omitted);
    }
    if (loaded.hasOthers) {
        awaitCollection(latest || isPasted ? QStringList() : names,
                        [this, records = reading.records] { report(records->omissions()); });
    }
}

// Says that `kept` is shown in place of `fresh`, if they differ, and offers the version in the
// file.
Notice Session::noticeOfResuming(const KeptPuzzle& fresh, const KeptPuzzle& kept) {
    const Origin& place = kept.state.collection;
    const bool isInCollection = fresh.state.collection.exists();
    KeptPuzzle asSaved = fresh;
    // A collection may resume at another of its puzzles.
    if (isInCollection) {
        asSaved.state.collection = place;
        asSaved.state.puzzle = place.puzzle;
        asSaved.secondsPlayed = place.secondsPlayed;
        asSaved.state.scan =
            place.number == fresh.state.collection.number ? fresh.state.scan : kept.state.scan;
    }
    asSaved.view.isPlaying = isBegun(asSaved.state.puzzle) || kept.view.isPlaying;
    if (kept.state.puzzle.looksLike(asSaved.state.puzzle)) {
        return {};
    }
    const auto startOver = [this, asSaved] { leave([=, this] { switchTo(asSaved); }); };
    return {Tone::Accent,
            isInCollection ? tr("This is the puzzle as you left it.")
                           : tr("This is the puzzle as you left it, with changes that its file "
                                "does not have."),
            {{isInCollection ? tr("Start It Afresh") : tr("Open the File as Saved"), startOver}}};
}

Notice Session::offerToResume(const DocumentState& fresh, const QStringList& names) {
    if (const QString name = kept_games::unreadableFor(autosaver_, names, fresh); !name.isEmpty()) {
        const auto found = autosaver_.read(name);
        const auto* error = std::get_if<ReadError>(&found);
        return {Tone::Error, tr("Your earlier work on this could not be read: %1. Its file is %2.")
                                 .arg(error ? describe(*error) : QString(),
                                      QDir::toNativeSeparators(autosaver_.folder().pathOf(name)))};
    }
    const auto game = kept_games::begunWith(autosaver_, names, fresh.puzzle.clues);
    if (!game || game->state.puzzle.looksLike(fresh.puzzle)) {
        return {};
    }
    return {Tone::Accent,
            isSolved(game->state.puzzle) ? tr("You have already solved this puzzle.")
                                         : tr("You have already begun this puzzle."),
            {{tr("Resume It"), [this, name = game->name] { openKept(name); }}}};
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

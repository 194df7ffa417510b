// The part of Session that opens files and what is pasted.

#include "core/program/run/language.h"
#include "ui/session/reading_notices.h"
#include "ui/session/session.h"
#include "ui/storage/kept_games.h"
#include "ui/storage/recent_files.h"

#include <QDir>
#include <QFileInfo>

namespace ninefold {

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
    if (!source.isPasted() && languageOf(source.path) != nullptr &&
        QFileInfo::exists(source.path)) {
        notice.offers.push_back(
            {tr("Open It in My Code"), [this, source] { emit programWanted(source.path); }});
    }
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

} // namespace ninefold

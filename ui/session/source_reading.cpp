#include "ui/session/source_reading.h"

#include "ui/storage/pasted_collection.h"

namespace ninefold {

SourceReading SourceReading::of(const PuzzleSource& source, const std::stop_token& stop,
                                const ReadListener& listener) {
    // The fingerprint comes first, so that a change during the reading is noticed later.
    SourceReading reading{source, {source.path, fingerprintOf(source.path)}};
    const auto reader = std::make_shared<SourceReader>(source, stop, listener);
    reading.first = reader->first();
    reading.records = reader;
    const auto* loaded = std::get_if<LoadedPuzzle>(&reading.first);
    if (loaded != nullptr && loaded->hasOthers && source.isPasted()) {
        reading.pasted = encodePasted(*reader);
        reading.origin = Origin::pasted(KeptFolder::idOfPasted(reading.pasted));
        reading.records = std::make_shared<PastedReader>(reading.pasted);
    }
    if (const ReadError* error = reading.error(); error && !stop.stop_requested()) {
        constexpr qint64 linesBefore = 200;
        reading.faultLine = static_cast<int>(std::min(error->line - 1, linesBefore));
        reading.unread = source.textFrom(error->line - reading.faultLine);
    }
    reading.omitted = reader->omissions();
    return reading;
}

SourceReading SourceReading::ofPasted(const KeptFolder& folder, const QString& id,
                                      const QByteArray& unwritten, const std::stop_token& stop,
                                      const ReadListener& listener) {
    try {
        // Not inside the braces: g++ 12 destroys a nested aggregate twice if a later part throws.
        const QByteArray encoded =
            unwritten.isEmpty() ? folder.readPasted(id, stop, listener) : unwritten;
        return {.origin = Origin::pasted(id), .records = std::make_shared<PastedReader>(encoded)};
    } catch (const ReadFailure& failure) {
        return {.first = failure.error};
    }
}

KeptPuzzle freshFrom(const LoadedPuzzle& loaded) {
    return {.state = {.puzzle = loaded.puzzle,
                      .scan = loaded.scan ? std::optional(*loaded.scan) : std::nullopt},
            .secondsPlayed = loaded.secondsPlayed};
}

} // namespace ninefold

#pragma once

#include "ui/storage/kept_folder.h"

namespace ninefold {

/// A file or a paste, read as far as its first puzzle. These functions may run on any thread.
struct SourceReading {
    PuzzleSource source{};
    /// Where its puzzles come from; nowhere for a single pasted one.
    Origin origin{};
    LoadResult first{};
    /// All of its records, from the first.
    std::shared_ptr<RecordStream> records{};
    /// What was left out so far. A collection's file has yet to be read on.
    Omissions omitted{};
    /// A pasted collection as it is to be kept. See encodePasted().
    QByteArray pasted{};
    /// If no puzzle was read from text: the part of it around the fault, and the fault's line in
    /// that, from 0.
    QString unread{};
    int faultLine = 0;

    static SourceReading of(const PuzzleSource& source, const std::stop_token& stop = {},
                            const ReadListener& listener = {});
    /// Of a collection that was pasted earlier. `unwritten` is used in place of its file, unless it
    /// is empty. `first` says only whether that worked.
    static SourceReading ofPasted(const KeptFolder& folder, const QString& id,
                                  const QByteArray& unwritten, const std::stop_token& stop,
                                  const ReadListener& listener);

    const ReadError* error() const { return std::get_if<ReadError>(&first); }
};

/// The puzzle as its source has it, with none of the work that may be kept.
KeptPuzzle freshFrom(const LoadedPuzzle& loaded);

} // namespace ninefold

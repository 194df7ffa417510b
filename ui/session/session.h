#pragma once

#include "ui/puzzle_set/collection.h"
#include "ui/puzzle_set/puzzle_list.h"
#include "ui/session/source_reading.h"
#include "ui/storage/autosaver.h"
#include "ui/storage/saver.h"

namespace ninefold {

/// Owns the document, and is the only class that replaces its puzzle. Before it does, it waits for
/// any save under way and autosaves the old puzzle. It also opens the new puzzle's collection.
class Session : public QObject {
    Q_OBJECT

public:
    /// Why a puzzle without a file is put on the board. Undo can reverse Cleared.
    enum class Reason : std::uint8_t { New, Sample, Generated, Practice, Cleared };

    static QString usualDataFolder();

    explicit Session(const QString& dataFolder = usualDataFolder(),
                     std::chrono::milliseconds autosaveDelay = std::chrono::milliseconds(300));

    Document& document() { return document_; }
    const Document& document() const { return document_; }
    Notifier& notifier() { return notifier_; }
    Autosaver& autosaver() { return autosaver_; }
    Saver& saver() { return saver_; }
    Jobs& jobs() { return jobs_; }
    /// The collection of the puzzle on the board; an empty one if it has none.
    const std::shared_ptr<Collection>& collection() const { return collection_; }

    /// Called once. Opens the file, or with none, returns to the last puzzle. Here and below,
    /// `then` is called once the puzzle is on the board, and not if it never gets there.
    void start(const QString& path = {}, const Callback& then = [] {});
    void begin(const Puzzle& puzzle, Reason reason, const Callback& then = [] {});
    /// Resumes the file's kept game, if it has one.
    void open(const QString& path, const Callback& then = [] {});
    /// A table in `html` is tried if the text holds no puzzle.
    void paste(const QString& text, const QString& html = {});
    /// For a puzzle that was read from text with the user's help.
    void paste(const Grid& clues) { pasteOne({{clues}}); }
    void pasteImage(const QByteArray& bytes) { read(PuzzleSource::image(bytes)); }
    /// For a puzzle that was read from a picture with the user's help.
    void paste(const FoundPuzzle& found, const PuzzleSource& picture);
    /// The whole picture that the puzzle was read from, if that is still at hand. A pasted one is
    /// never stored.
    std::optional<PuzzleSource> picture() const;
    /// Opens a puzzle of the collection, counting from 0.
    void goTo(int index);
    /// Reads the open collection again, if it is this file and that has changed.
    void refreshCollection(const QString& path);
    void openKept(const QString& name, const Callback& then = [] {});
    /// Takes a puzzle off the list, and off the board if it is there.
    void deleteKept(const QString& name);
    /// Returns the name that the puzzle has afterwards.
    QString retitleKept(const QString& name, const QString& title);
    /// Undoes the latest deletion, and returns the puzzle's name. See Autosaver::canRestore().
    QString restoreKept();

    /// The window reports each change of mode here, to be kept with the puzzle.
    void setView(KeptView view);

    /// What Undo or Redo would do, if anything. Besides edits, they reverse a paste and Clear
    /// Board. In Play they never change the clues.
    std::optional<QString> undoText() const;
    std::optional<QString> redoText() const;
    void undo();
    void redo();

    /// Whether quitting now would lose nothing. If not, `tryAgain` is called once that may have
    /// changed; unless the user declines, goes back to work, or has a failure to read.
    bool mayQuit(const Callback& tryAgain);
    /// For an exit that cannot be refused: autosaves without asking anything, then calls back.
    void shutDown(const Callback& done);

signals:
    /// The puzzle has been replaced, and the window should show it in this way.
    void viewWanted(ninefold::KeptView view);
    void collectionChanged();
    /// The user would like to show where the grid is in this picture.
    void cornersWanted(const ninefold::PuzzleSource& picture);
    /// The same for text, whose fault is on this line, from 0.
    void readingByHandWanted(const QString& text, int line);
    /// The file holds no puzzle, and the user would like to test it as a solver.
    void programWanted(const QString& path);
    /// The document could not be autosaved. `proceed` goes on without it.
    void autosaveFailed(const ninefold::Callback& proceed);
    /// The same for a pasted collection, at quitting.
    void autosaveOfPastedFailed(const ninefold::PuzzleList& puzzles,
                                const ninefold::Callback& proceed);

private:
    /// A replacement of the puzzle that Undo or Redo can reverse.
    struct PuzzleSwitch {
        /// The puzzle to switch to.
        KeptPuzzle other;
        QString description;
        /// The undo history that the puzzle on the board had when it was switched to.
        QList<UndoStep> steps;
        qsizetype stepsDone;
    };
    using Read = std::function<SourceReading(const std::stop_token&, const ReadListener&)>;

    /// Requests the stop, and returns a fresh token.
    static std::stop_token renew(std::stop_source& source);

    // session.cpp: replacing the puzzle.
    /// Calls back once the puzzle on the board is safe to replace.
    void leave(const Callback& proceed);
    void askIfUnsaved(const Callback& proceed);
    void switchTo(const KeptPuzzle& next, const Notice& notice = {});
    void switchUndoablyTo(const KeptPuzzle& next, const QString& description,
                          const Notice& notice = {});
    void replace(KeptPuzzle next, const Notice& notice = {});
    void setCollection(const Origin& origin, const std::shared_ptr<RecordStream>& records);
    bool undoSwitchesPuzzle() const;
    bool redoSwitchesPuzzle() const;
    void reverseSwitch(std::vector<PuzzleSwitch>& from, std::vector<PuzzleSwitch>& to);
    /// Nothing for a null step, or one that the mode does not allow.
    std::optional<QString> textOf(const UndoStep* step) const;

    // session_opening.cpp: files and what is pasted.
    void read(const PuzzleSource& source, const Callback& then = [] {});
    void readAndShow(const QString& title, const Read& read, const Callback& then);
    void startReading(const QString& title, const Read& read, const std::stop_token& abandon,
                      const std::function<void(const SourceReading&)>& done);
    void reportFailure(const SourceReading& reading);
    void report(const Omissions& omitted);
    void pasteOne(const LoadedPuzzle& loaded, const Callback& then = [] {});
    void showFirstPuzzle(const SourceReading& reading, const Callback& then = [] {});
    void switchToFirstOf(const SourceReading& reading, const Callback& then);
    Notice noticeOfResuming(const KeptPuzzle& fresh, const KeptPuzzle& kept);
    Notice offerToResume(const DocumentState& fresh, const QStringList& names);

    // session_collection.cpp.
    void awaitCollection(const QStringList& placeNames, const Callback& then);
    void reloadOrigins();

    // session_quitting.cpp.
    /// Returns what was to be called after the jobs.
    Callback cancelQuitting();
    void askAboutPasted(const QString& id, const Callback& proceed);

    Notifier notifier_;
    Document document_;
    Autosaver autosaver_;
    Saver saver_{document_, notifier_, autosaver_.folder()};
    std::shared_ptr<Collection> collection_;
    Jobs jobs_{notifier_};
    /// The picture last read, and what was made of it.
    PuzzleSource picture_;
    std::shared_ptr<const Scan> scanOfPicture_;
    std::vector<PuzzleSwitch> undoSwitches_;
    std::vector<PuzzleSwitch> redoSwitches_;
    /// The document's generation just after the puzzle on the board was deleted, if that was the
    /// latest deletion.
    int emptiedByDeletion_ = -1;
    Callback quitAfterJobs_;
    /// Each abandons one kind of reading: of the source being opened, of the collection of the
    /// puzzle on the board, and of the rest of the open collection.
    std::stop_source opening_;
    std::stop_source reloading_;
    std::stop_source collecting_;
    JobRunner fileCheck_{notifier_};
};

} // namespace ninefold

#pragma once

#include "ui/document/document.h"
#include "ui/storage/kept_folder.h"
#include "ui/storage/shared_lock.h"
#include "ui/storage/write_queue.h"

#include <QDateTime>
#include <QLockFile>
#include <QMap>
#include <QSet>

namespace ninefold {

/// Saves the document to the kept folder after each change, off the window's thread, and manages
/// the list of Your Puzzles. A puzzle is listed at once, and stays in memory until it has been
/// written.
class Autosaver : public QObject {
    Q_OBJECT

public:
    /// A change is written after `delay`, with those that follow it meanwhile; a running clock
    /// after a hundred times as long.
    Autosaver(Document& document, Notifier& notifier, const QString& dataFolder,
              std::chrono::milliseconds delay);

    const KeptFolder& folder() const { return folder_; }
    /// Migrates what earlier releases stored, and returns the last puzzle, unless another window is
    /// open.
    std::optional<KeptPuzzle> start();
    /// Calls back once all file names have been migrated.
    void afterStart(const Callback& proceed);

    /// The newest first.
    QStringList names() const;
    std::variant<KeptPuzzle, ReadError> read(const QString& name) const;
    /// Empty if the document is not on the list.
    const QString& currentName() const { return saved_.name; }
    /// The document as it is now, with its name, time and view.
    KeptPuzzle snapshot() const;
    KeptView view() const { return view_; }
    void setView(KeptView view);

    /// The document is about to be replaced by this. If its files are damaged, it says so.
    void follow(const KeptPuzzle& next);
    void saveNow();
    /// See encodePasted().
    void keepPasted(const QString& id, const QByteArray& encoded);
    void afterWrites(const Callback& proceed) { writes_.afterAttempts(proceed); }

    /// A change is waiting for its turn, or being written.
    bool isBusy() const { return timer_.isActive() || !writes_.isIdle() || isStarting_; }
    bool isUpToDate() const { return writes_.isIdle() && isAllWritten(); }
    bool isFailing() const { return isFailing_; }
    /// The puzzles that have not been written yet.
    QStringList unwrittenNames() const;
    /// The pasted collections that have not been written yet, by id.
    const QMap<QString, QByteArray>& unwrittenPasted() const { return unwrittenPasted_; }
    /// Stops trying to write the document as it now is.
    void giveUp();
    void giveUpPasted(const QString& id);

    bool isOpenElsewhere(const QString& name);
    /// Takes a puzzle off the list. It must not be the document.
    void remove(const QString& name);
    /// Gives a puzzle another title, and returns its new name. It must not be the document.
    QString retitle(const QString& name, const std::string& title);
    bool canRestore() const { return !removed_.empty(); }
    /// Puts back the puzzle that was removed last, and returns its new name.
    QString restore();
    /// Before closing: starts to remove all that is left of deleted puzzles, and says whether there
    /// was anything to do. They cannot be restored after that.
    bool purge();

    /// Tells the listeners that another window may have changed the list.
    void refreshList() { emit listChanged(); }

signals:
    void started();
    /// With neither name, any of the list may have changed.
    void listChanged(const QString& removed = {}, const QString& added = {});

private:
    struct Unwritten {
        KeptPuzzle kept{};
        /// Earlier states, to be removed once this one is safe.
        QStringList replaces{};
    };
    struct Removed {
        QString name{};
        /// Unset if it could not be read; its file is then set aside.
        std::optional<KeptPuzzle> kept{};
    };

    std::optional<KeptPuzzle> readLast(const QString& recoveredName);
    void startMaintenance();
    void removeUnused();
    void schedule();
    bool isAllWritten() const { return unwritten_.empty() && unwrittenPasted_.empty(); }
    bool isListed(const QString& name) const;
    void saveDocument(KeptPuzzle now);
    QStringList takeOffList(const QString& name);
    void discard(const QStringList& names);
    void write(const Unwritten& unwritten);
    void reportAttempt(const std::optional<WriteError>& error);
    QSet<QString> pastedInUse() const;
    void updateLocks();

    Document* document_;
    Notifier* notifier_;
    KeptView view_;
    KeptFolder folder_;
    QLockFile windowLock_;
    QTimer timer_;
    QTimer clockTimer_;

    /// The document as it was last queued for writing.
    KeptPuzzle saved_;
    bool isStoredDamaged_ = false;
    bool isKnownAsLast_ = true;
    QDateTime latestChange_;

    std::map<QString, Unwritten> unwritten_;
    QMap<QString, QByteArray> unwrittenPasted_;
    /// Off the list, though perhaps still on the disk.
    QSet<QString> gone_;
    std::vector<Removed> removed_;
    /// By path, a lock on every file that this window needs.
    std::map<QString, SharedLock> locks_;
    bool isStarting_ = false;
    bool isFailing_ = false;
    bool needsPurge_ = false;
    WriteQueue writes_;
    JobRunner maintenance_{*notifier_};
};

} // namespace ninefold

#pragma once

#include "core/io/puzzle_file.h"
#include "ui/session/work.h"

#include <QDateTime>

namespace ninefold {

/// Work and its name in the kept folder, which is empty if it is not on the list.
struct KeptWork {
    QString name{};
    Work work{};
};

/// The files of Your Puzzles. Any thread, and any number of windows, may use them at once, because
/// no puzzle's file is ever rewritten: each state gets a new name, and then the old one is removed.
///
/// A name holds the time of the last change and tags for the puzzle's origins, so that sorting and
/// searching open no file.
class KeptFolder {
public:
    /// `data` is the application's data folder.
    explicit KeptFolder(QString data) : data_(std::move(data)) {}

    static QString makeName(const QDateTime& changed, const Work& work);
    static QDateTime timeOf(const QString& name);
    /// In the name of work that came from this file, as the file then was.
    static QString fileTag(const Origin& origin);
    /// In the name of work on this puzzle of a collection, whatever became of the others.
    static QString puzzleTag(const Origin& origin);
    /// That is the puzzle's tag, if the name has one.
    static QString lastTagOf(const QString& name) { return name.mid(name.lastIndexOf(u'_') + 1); }

    const QString& dataPath() const { return data_; }
    QString path() const { return data_ + "/puzzles"; }
    QString pathOf(const QString& name) const { return path() + u'/' + name + ".ninefold"; }
    bool contains(const QString& filePath) const;

    /// In no order.
    QStringList names() const;
    std::variant<Work, ReadError> read(const QString& name) const;
    [[nodiscard]] std::optional<WriteError> write(const QString& name, const Work& work) const;
    void remove(const QString& name) const;

    /// What was last on a board. Of work on the list, only the name is stored.
    std::optional<KeptWork> readLast() const;
    [[nodiscard]] std::optional<WriteError> writeLast(const KeptWork& last) const;

    /// Where a pasted collection is kept, so that its puzzles can return to it.
    QString pathOfPasted(const QByteArray& text) const;
    [[nodiscard]] std::optional<WriteError> writePasted(const QByteArray& text) const;
    /// Removes the pasted collections that no puzzle belongs to.
    void sweepPasted() const;

private:
    QString contextPathOf(const QString& name) const;

    QString data_;
};

} // namespace ninefold

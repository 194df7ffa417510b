#pragma once

#include "ui/storage/kept_folder.h"

#include <QDateTime>

namespace ninefold {

/// Source code that is in no file of the user's: pasted, or edited and not yet saved.
struct KeptProgram {
    /// Each window makes its own, so that none overwrites another's work.
    QString name{};
    /// The user's file, and its contents when the editing began; both empty for pasted code.
    QString path{};
    QByteArray original{};
    QByteArray source{};
    QDateTime changed{};
};

/// The files of kept programs, which only their owner can read. Any thread may use them.
class KeptPrograms {
public:
    explicit KeptPrograms(KeptFolder folder) : folder_(std::move(folder)) {}

    static QString newName();
    /// The latest first.
    std::vector<KeptProgram> readAll() const;
    [[nodiscard]] std::optional<WriteError> write(const KeptProgram& program) const;
    /// Leaves it if another window has changed it since it was read.
    void removeIfUnchanged(const KeptProgram& program) const;
    void remove(const QString& name) const;

private:
    QString path() const { return folder_.dataPath() + "/programs"; }
    QString pathOf(const QString& name) const { return path() + u'/' + name + ".json"; }
    std::optional<KeptProgram> read(const QString& name) const;

    KeptFolder folder_;
};

} // namespace ninefold

#pragma once

#include "ui/storage/kept_programs.h"
#include "ui/storage/write_queue.h"

namespace ninefold {

/// Keeps the source that is being edited, shortly after each change and off the window's thread.
class ProgramAutosaver : public QObject {
    Q_OBJECT

public:
    ProgramAutosaver(const KeptFolder& folder, Notifier& notifier);
    ~ProgramAutosaver() override { flush(); }
    Q_DISABLE_COPY_MOVE(ProgramAutosaver)

    const KeptPrograms& programs() const { return programs_; }
    /// The name under which the current source is kept, or will be; empty if it is not.
    const QString& name() const { return current_.name; }
    bool isFailing() const { return isFailing_; }

    /// Leaves what has been kept so far, and turns to another program, perhaps a kept one.
    void begin(const KeptProgram& resumed = {});
    void keep(const QString& path, const QByteArray& original, const QByteArray& source);
    /// Removes it: it has been saved or discarded.
    void forget();
    /// Calls back once all that was asked so far is on the disk, or has failed.
    void afterWrites(const Callback& proceed);

signals:
    void changed();

private:
    void flush();

    KeptPrograms programs_;
    Notifier* notifier_;
    KeptProgram current_;
    /// It goes once its successor is written.
    KeptProgram resumed_;
    bool isPending_ = false;
    bool isFailing_ = false;
    QTimer timer_;
    WriteQueue writes_;
};

} // namespace ninefold

#include "ui/tasks/job_runner.h"

#include <QSemaphore>

#include <cassert>

namespace ninefold {

WorkerThread::WorkerThread(QObject* worker) : worker_(worker) {
    assert(worker->parent() == nullptr);

    worker_->moveToThread(&thread_);
    QObject::connect(&thread_, &QThread::finished, worker_, &QObject::deleteLater);
}

WorkerThread::~WorkerThread() {
    if (thread_.isRunning()) {
        // Qt wakes the thread's event dispatcher after it has posted, so that must outlive the
        // call. Under MinGW, a std::latch can miss its wake-up.
        QSemaphore hasPosted;
        post([&] {
            hasPosted.acquire();
            thread_.quit();
        });
        hasPosted.release();
        thread_.wait();
    } else {
        delete worker_;
    }
}

Notice JobRunner::describeException() {
    QString text;
    try {
        throw;
    } catch (const std::bad_alloc&) {
        text = tr("Ninefold ran out of memory, and left a task unfinished.");
    } catch (const std::exception& error) {
        text = tr("A task was left unfinished: %1.").arg(QString::fromUtf8(error.what()));
    } catch (...) {
        text = tr("A task was left unfinished, for an unknown reason.");
    }
    return {.tone = Tone::Error, .text = text, .isLasting = true};
}

} // namespace ninefold

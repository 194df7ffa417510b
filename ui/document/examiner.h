#pragma once

#include "core/solver/answer.h"
#include "ui/common/job_runner.h"
#include "ui/document/document.h"

namespace ninefold {

/// Asks the solver about the document's clues, off the window's thread.
class Examiner : public QObject {
    Q_OBJECT

public:
    explicit Examiner(Document& document);

    /// Fills the entries with the solution, if there is one.
    void solve();

    /// What is known about the current clues; never about earlier ones.
    std::optional<Verdict> verdict() const { return verdict_; }

signals:
    void changed();

private:
    Document* document_;
    std::optional<Verdict> verdict_;
    JobRunner jobs_;
};

} // namespace ninefold

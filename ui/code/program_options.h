#pragma once

#include "core/program/judge/judge.h"

#include <QMenu>

namespace ninefold {

/// The menu of rules and limits to test a program by. It remembers them in the settings.
class ProgramOptions : public QMenu {
    Q_OBJECT

public:
    explicit ProgramOptions(QWidget* page);

    JudgeOptions options() const;
    /// For its button. `recognised` is what the last test found.
    QString summary(const std::optional<Rules>& recognised) const;
    /// Rules that were chosen for one program would only mislead for the next.
    void recogniseAgain() { choose({}); }

signals:
    void chosen();

private:
    void choose(const std::optional<Rules>& rules);
    void askForTimeLimit();

    std::optional<Rules> rules_;
    QAction* hard_;
};

} // namespace ninefold

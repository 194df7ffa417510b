#pragma once

#include "core/logic/path.h"

#include <QTreeWidget>

namespace ninefold {

/// All the steps that could be taken now, by technique. A step's result shows only once its
/// technique is opened.
class StepTree : public QTreeWidget {
    Q_OBJECT

public:
    StepTree();

    /// Those of one technique must be together.
    void setSteps(const LogicalPath& steps);

    /// A digit that is meant for the board must not pick a step.
    void keyboardSearch(const QString& /*text*/) override {}

signals:
    /// For a technique, its first step is chosen, and is not to be given away.
    void stepChosen(std::size_t index, bool isDisclosed);
};

} // namespace ninefold

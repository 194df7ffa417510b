#pragma once

#include "core/logic/practice.h"
#include "ui/tasks/job_runner.h"

#include <QDialog>

namespace ninefold {

class BoardView;
class MessageView;
class TextLabel;

/// How a technique works, with a worked board that is not the user's own.
class TechniqueDialog : public QDialog {
    Q_OBJECT

public:
    enum class Use : std::uint8_t { Explaining, ChoosingPractice };

    /// The technique's English name must be a constant.
    TechniqueDialog(QWidget* window, std::string_view technique, Use use = Use::Explaining);

    std::string_view technique() const { return technique_; }

private:
    QWidget* makeList();
    void showTechnique(std::string_view technique);
    void showExample();

    std::string_view technique_;
    std::optional<Exercise> example_;
    TextLabel* heading_;
    TextLabel* guide_;
    BoardView* board_;
    MessageView* working_;
    JobRunner jobs_{[this](const Notice&) { showExample(); }};
};

} // namespace ninefold

#include "ui/code/program_options.h"

#include "ui/widgets/actions.h"

#include <QInputDialog>
#include <QSettings>

namespace ninefold {
namespace {

constexpr auto rulesKey = "code/rules";
constexpr auto secondsKey = "code/seconds";
constexpr double mostSeconds = 600;

QString keyOf(const std::optional<Rules>& rules) {
    return rules ? QString::fromUtf8(rules->name) : QString();
}

} // namespace

ProgramOptions::ProgramOptions(QWidget* page)
    : QMenu(tr("Rules"), page),
      hard_(makeSetting(this, {"hardPuzzles", tr("Hard Puzzles Too")}, false)) {
    const auto add = [this](const QString& text, const std::optional<Rules>& rules) {
        QAction* action = addAction(text, this, [this, rules] { choose(rules); });
        action->setCheckable(true);
        connect(this, &QMenu::aboutToShow, action,
                [=, this] { action->setChecked(keyOf(rules_) == keyOf(rules)); });
    };
    add(tr("Recognise the Rules"), {});
    for (const Rules& rules : allRules) {
        add(rules.title(), rules);
        if (QSettings().value(rulesKey) == keyOf(rules)) {
            rules_ = rules;
        }
    }
    addSeparator();
    addActions(
        {makeAction(this, {"timeLimit", tr("Time Limit…")}, &ProgramOptions::askForTimeLimit),
         hard_});
}

JudgeOptions ProgramOptions::options() const {
    // Code counts from 0, and so does everything on this page.
    JudgeOptions options{.rules = rules_, .withHard = hard_->isChecked(), .names = {true}};
    if (const double seconds = QSettings().value(secondsKey).toDouble(); seconds > 0) {
        options.timeLimit =
            std::chrono::milliseconds(qRound(std::min(seconds, mostSeconds) * 1000));
    }
    return options;
}

QString ProgramOptions::summary(const std::optional<Rules>& recognised) const {
    if (rules_) {
        return rules_->title();
    }
    return recognised ? tr("%1, recognised").arg(recognised->title()) : tr("Any judge's rules");
}

void ProgramOptions::choose(const std::optional<Rules>& rules) {
    rules_ = rules;
    QSettings().setValue(rulesKey, keyOf(rules));
    emit chosen();
}

void ProgramOptions::askForTimeLimit() {
    auto* dialog = new QInputDialog(parentWidget());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Time Limit"));
    dialog->setLabelText(tr("Seconds for each grid, or 0 for the judge's own limit:"));
    dialog->setDoubleDecimals(1);
    dialog->setDoubleRange(0, mostSeconds);
    dialog->setDoubleValue(QSettings().value(secondsKey).toDouble());
    connect(dialog, &QInputDialog::doubleValueSelected, this,
            [](double seconds) { QSettings().setValue(secondsKey, seconds); });
    dialog->open();
}

} // namespace ninefold

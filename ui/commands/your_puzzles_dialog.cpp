#include "ui/commands/your_puzzles_dialog.h"

#include "core/words/words.h"
#include "ui/commands/kept_list.h"
#include "ui/storage/best_times.h"
#include "ui/theme/rounded_box.h"
#include "ui/widgets/segmented_switch.h"
#include "ui/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QVBoxLayout>

namespace ninefold {

YourPuzzlesDialog::YourPuzzlesDialog(Session& session, QWidget* window)
    : QDialog(window), session_(&session), list_(new KeptList(session)),
      summary_(new TextLabel({}, Tone::Muted)),
      open_(addButton(tr("&Open"), {}, [this] { openCurrent(); })),
      rename_(addButton(tr("&Rename…"), Qt::Key_F2, [this] { renameCurrent(); })),
      delete_(addButton(tr("&Delete"), Qt::Key_Delete,
                        [this] { session_->deleteKept(list_->currentName()); })),
      restore_(addButton(tr("&Undo Delete"), QKeySequence::Undo,
                         [this] { list_->setCurrentName(session_->restoreKept()); })) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Your Puzzles"));
    list_->setObjectName("yourPuzzles");
    summary_->setObjectName("keptCount");
    summary_->setWordWrap(true);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(open_, QDialogButtonBox::AcceptRole);
    buttons->addButton(rename_, QDialogButtonBox::ResetRole);
    buttons->addButton(delete_, QDialogButtonBox::ResetRole);
    buttons->addButton(restore_, QDialogButtonBox::ResetRole);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(makeFilter());
    layout->addWidget(list_, 1);
    layout->addWidget(summary_);
    layout->addWidget(makeBestTimes());
    layout->addWidget(buttons);
    open_->setDefault(true);
    resize(QSize(38, 42).boundedTo(window->size() / fontMetrics().height()) *
           fontMetrics().height());

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(list_, &QListView::doubleClicked, this, &YourPuzzlesDialog::openCurrent);
    connect(list_, &KeptList::refreshed, this, &YourPuzzlesDialog::showState);
    connect(&list_->puzzles(), &KeptModel::searched, this, &YourPuzzlesDialog::showState);

    // The latest moves belong in the list too.
    session.autosaver().saveNow();
    list_->refresh();
    list_->setFocus();
}

QPushButton* YourPuzzlesDialog::addButton(const QString& text, const QKeySequence& key,
                                          const Callback& act) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, act);
    auto* shortcut = new QShortcut(key, this, button, &QPushButton::click);
    shortcut->setAutoRepeat(false);
    return button;
}

QLayout* YourPuzzlesDialog::makeFilter() {
    auto* search = new QLineEdit;
    search->setObjectName("search");
    search->setPlaceholderText(tr("Search by title, level or day"));
    search->setAccessibleName(tr("Search"));
    search->setClearButtonEnabled(true);
    new QShortcut(QKeySequence::Find, this, search, [search] { search->setFocus(); });
    connect(list_, &KeptList::typed, search, [search](const QString& text) {
        search->setFocus();
        search->insert(text.front().isPrint() ? text : QString());
    });
    const QList<QAction*> games = makeChoices(
        this, {{"all", tr("All")}, {"unfinished", tr("Unfinished")}, {"solved", tr("Solved")}});
    const auto apply = [this, search, games] {
        const auto chosen = std::ranges::find_if(games, &QAction::isChecked) - games.begin();
        list_->puzzles().setFilter(
            {search->text().simplified(), static_cast<KeptModel::Filter::Games>(chosen)});
    };
    connect(search, &QLineEdit::textChanged, this, apply);
    for (const QAction* choice : games) {
        connect(choice, &QAction::triggered, this, apply);
    }
    auto* row = new QHBoxLayout;
    row->addWidget(search, 1);
    row->addWidget(new SegmentedSwitch(games));
    return row;
}

QWidget* YourPuzzlesDialog::makeBestTimes() {
    auto* card = new Card;
    auto* table = new QGridLayout(card);
    table->setContentsMargins(spacing::group, spacing::control, spacing::group, spacing::control);
    table->setVerticalSpacing(0);
    table->addWidget(new TextLabel(tr("Best times"), Tone::Plain, 1, QFont::DemiBold), 0, 0, 2, 1);
    for (const Level level : allLevels) {
        const auto seconds = best_times::at(level);
        auto* time = seconds
                         ? new TextLabel(Words::duration(*seconds), Tone::Plain, 1, QFont::DemiBold)
                         : new TextLabel(tr("none yet"), Tone::Muted);
        time->setObjectName("best" + QString::number(static_cast<int>(level)));
        table->addWidget(makeCaption(Words::of(level)), 0, static_cast<int>(level) + 1);
        table->addWidget(time, 1, static_cast<int>(level) + 1);
    }
    return card;
}

void YourPuzzlesDialog::renameCurrent() {
    const QString name = list_->currentName();
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename"));
    dialog->setLabelText(tr("The puzzle's title:"));
    dialog->setTextValue(
        QString::fromStdString(list_->puzzles().summary(list_->currentIndex().row()).puzzle.title));
    // The puzzle on the board may be autosaved under another name meanwhile.
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, name,
             isOnBoard = name == session_->autosaver().currentName()](const QString& title) {
                list_->setCurrentName(session_->retitleKept(
                    isOnBoard ? session_->autosaver().currentName() : name, title.trimmed()));
            });
    dialog->open();
}

void YourPuzzlesDialog::openCurrent() {
    const QString name = list_->currentName();
    accept();
    session_->openKept(name);
}

void YourPuzzlesDialog::showState() {
    if (list_->currentName().isEmpty()) {
        list_->setCurrentIndex(list_->model()->index(0, 0));
    }
    for (QPushButton* button : {open_, rename_, delete_}) {
        button->setEnabled(list_->count() > 0);
    }
    restore_->setEnabled(session_->autosaver().canRestore());
    restore_->setVisible(restore_->isEnabled());
    if (list_->puzzles().isSearching()) {
        summary_->setText(tr("Searching…"));
    } else if (list_->puzzles().isFiltered()) {
        summary_->setText(tr("Puzzles found: %1").arg(Words::number(list_->count())));
    } else {
        summary_->setText(
            list_->count() > 0
                ? tr("Puzzles kept: %1").arg(Words::number(list_->count()))
                : tr("Each puzzle that you type, paste or play is kept here by itself."));
    }
}

} // namespace ninefold

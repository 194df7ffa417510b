#include "ui/shell/help.h"

#include "ui/shell/manual.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/widgets.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace ninefold {
namespace {

using KeyRows = QList<QStringList>;

// Read from the actions, so that the list cannot fall behind them.
KeyRows keysIn(const QList<QAction*>& actions) {
    KeyRows rows;
    for (const QAction* action : actions) {
        if (action->menu()) {
            rows += keysIn(action->menu()->actions());
        } else if (!action->shortcut().isEmpty()) {
            rows.append(
                {action->shortcut().toString(QKeySequence::NativeText), plainTextOf(*action)});
        }
    }
    return rows;
}

void addSection(QTreeWidget& tree, const QString& title, const KeyRows& rows) {
    if (rows.isEmpty()) {
        return;
    }
    auto* section = new QTreeWidgetItem(&tree, {title});
    section->setFont(0, scaledFont(tree.font(), 1.1, QFont::DemiBold));
    section->setFirstColumnSpanned(true);
    section->setSizeHint(0, {0, tree.fontMetrics().height() * 2});
    for (const QStringList& row : rows) {
        section->addChild(new QTreeWidgetItem(row));
    }
}

} // namespace

QList<QAction*> Help::makeActions(QMainWindow* window, const Modes& modes) {
    return {makeAction(window, {"keys", tr("&Keys"), {Qt::Key_F1}},
                       [window, &modes] { showKeys(window, modes); }),
            makeAction(window, {"manual", tr("&Manual"), {Qt::SHIFT | Qt::Key_F1}},
                       [window] { (new Manual(window))->show(); }),
            makeAction(window, {"about", tr("&About Ninefold")}, [window] { showAbout(window); })};
}

KeyRows Help::boardKeysOf(Mode mode) {
    if (mode == Mode::Clues) {
        return {{tr("1–9"), tr("Set the clue and move on")},
                {tr("0  .  Space"), tr("Clear the cell and move on")},
                {tr("Backspace"), tr("Take back the last cell typed")},
                {tr("Return"), tr("Go to the start of the next row")},
                {tr("Arrows, Home, End"), tr("Move the cursor")},
                {tr("Tab"), tr("Leave the board")}};
    }
    if (mode == Mode::Play) {
        return {{tr("1–9"), tr("Enter the digit, or toggle its note, corner mark or colour")},
                {tr("Shift+1–9"), tr("Toggle a corner mark")},
                {tr("Drag, Ctrl+click, Shift+arrows"), tr("Select several cells")},
                {tr("Right click"), tr("Toggle the note under the mouse")},
                {tr("0  .  Space, Backspace"), tr("Clear the cell")}};
    }
    return {};
}

void Help::showKeys(QMainWindow* window, const Modes& modes) {
    // One that is open may be about another mode.
    delete window->findChild<QDialog*>("keysDialog");
    auto* tree = new QTreeWidget;
    tree->setAccessibleName(tr("Keys"));
    tree->setColumnCount(2);
    tree->setHeaderHidden(true);
    tree->setRootIsDecorated(false);
    tree->setItemsExpandable(false);
    tree->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    const Page::Commands& commands = modes.page().commands();
    const QMenu* modeMenu = window->findChild<QMenu*>("modeMenu");
    addSection(*tree, plainTextOf(*modeMenu->menuAction()),
               boardKeysOf(modes.mode()) + keysIn(commands.menu + commands.keys));
    for (const QAction* menu : window->menuBar()->actions()) {
        if (menu->menu() != modeMenu) {
            addSection(*tree, plainTextOf(*menu), keysIn(menu->menu()->actions()));
        }
    }
    addSection(*tree, tr("Other keys"), keysIn(window->actions()));
    tree->expandAll();

    auto* dialog = new QDialog(window);
    dialog->setObjectName("keysDialog");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Keys"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(makeParagraph(tr("These are the keys of the mode that you are in.")));
    layout->addWidget(tree);
    layout->addWidget(buttons);
    dialog->resize(QSize(620, 600).boundedTo(window->screen()->availableSize() * 0.92));
    dialog->show();
}

void Help::showAbout(QMainWindow* window) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Ninefold"),
                                tr("Ninefold %1").arg(QCoreApplication::applicationVersion()),
                                QMessageBox::Close, window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QString text = tr("Check, play and watch a Sudoku being solved.") + "\n\n" +
                   tr("Ninefold uses Qt %1 under the GNU LGPL, version 3.").arg(qVersion());
    // A package that carries its libraries has this at its top, which is here or one folder up.
    for (const char* name : {"NOTICE", "../NOTICE"}) {
        QFile notice(QDir::cleanPath(QDir(QCoreApplication::applicationDirPath()).filePath(name)));
        if (notice.open(QIODevice::ReadOnly)) {
            text += "\n\n" + tr("All that comes with it, and each licence, is listed in %1.")
                                 .arg(QDir::toNativeSeparators(notice.fileName()));
            box->setDetailedText(QString::fromUtf8(notice.readAll()));
        }
    }
    box->setInformativeText(text);
    box->setIconPixmap(applicationIcon().pixmap(64));
    box->open();
}

} // namespace ninefold

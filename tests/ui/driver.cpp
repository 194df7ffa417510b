#include "tests/ui/driver.h"

#include "tests/support/test_failure.h"
#include "ui/replay/replay_page.h"
#include "ui/shell/modes.h"
#include "ui/shell/notice_tray.h"
#include "ui/shell/preferences.h"
#include "ui/widgets/banner.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QSettings>
#include <QStandardPaths>
#include <QSysInfo>

namespace ninefold::test {
namespace {

std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv) {
    // Tests never see or touch the user's own settings.
    static const Scratch home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.filePath("config"));
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    auto application = std::make_unique<QApplication>(argc, argv);
    QStandardPaths::setTestModeEnabled(
        !QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
             .startsWith(home.path()));
    QCoreApplication::setOrganizationName("ninefold-tests");
    setUpApplication();
    return application;
}

[[maybe_unused]] const bool usesWidgets = registerApplication(makeApplication);

template <typename Dialog>
Dialog& awaitDialog() {
    waitFor([] { return qobject_cast<Dialog*>(QApplication::activeModalWidget()) != nullptr; },
            Dialog::staticMetaObject.className());
    return *qobject_cast<Dialog*>(QApplication::activeModalWidget());
}

} // namespace

Driver::Driver(bool afresh, const std::function<void(Session&)>& beforeStart) {
    if (afresh) {
        QSettings().clear();
        QDir(Session::usualDataFolder()).removeRecursively();
    }
    window_ = std::make_unique<MainWindow>();
    beforeStart(window_->session());
    window_->session().start();
    window_->show();
    activate();
}

const SearchRun& Driver::session() const {
    const QList<ReplayPage*> pages = window_->findChildren<ReplayPage*>();
    const auto shown = std::ranges::find_if(pages, &QWidget::isVisible);
    if (pages.isEmpty()) {
        throw TestFailure("nothing has been watched");
    }
    return (shown == pages.end() ? pages.first() : *shown)->session();
}

void Driver::press(QKeyCombination keys, int times) {
    for (int i = 0; i < times; ++i) {
        QTest::keyClick(QApplication::focusWidget(), keys.key(), keys.keyboardModifiers());
    }
}

void Driver::type(const QString& text) {
    QTest::keyClicks(QApplication::focusWidget(), text);
}

void Driver::typeAt(Cell cell, const QString& keys) {
    click(cell);
    type(keys);
}

void Driver::pressPhysicalKey(int place, QChar typed, Qt::KeyboardModifiers modifiers) {
    const int scanCode = place + (QSysInfo::kernelType() == "winnt" ? 0 : 8);
    QKeyEvent event(QEvent::KeyPress, typed.toUpper().unicode(), modifiers, scanCode, 0, 0, typed);
    QWidget* popup = QApplication::activePopupWidget();
    QCoreApplication::sendEvent(popup ? popup : QApplication::focusWidget(), &event);
}

void Driver::play(const Grid& clues) {
    paste(lineOf(clues));
    press(Qt::Key_F4);
}

void Driver::paste(const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    press(Qt::CTRL | Qt::Key_V);
}

void Driver::drop(const QMimeData& data) {
    const QPoint middle = window_->rect().center();
    // Its successor is not in Qt 6.4.
    QT_IGNORE_DEPRECATIONS(
        QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});)
    QDropEvent drop(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window_->windowHandle(), &enter);
    QCoreApplication::sendEvent(window_->windowHandle(), &drop);
}

QString Driver::copy() {
    press(Qt::CTRL | Qt::Key_C);
    return QGuiApplication::clipboard()->text();
}

void Driver::click(Cell cell, Qt::KeyboardModifiers modifiers) const {
    QTest::mouseClick(board().viewport(), Qt::LeftButton, modifiers,
                      board().areaOf(cell).center().toPoint());
}

void Driver::clickButton(const QString& text) {
    QCoreApplication::processEvents();
    const QWidget* top =
        QApplication::activeModalWidget() ? QApplication::activeModalWidget() : window_.get();
    for (QAbstractButton* button : top->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text() == text) {
            // A wide check box takes clicks only on its text.
            QTest::mouseClick(button, Qt::LeftButton, {},
                              {button->height() / 2, button->height() / 2});
            return;
        }
    }
    throw TestFailure(QString("no button says '%1'").arg(text));
}

QAction& Driver::action(const char* name) const {
    QAction* found = nullptr;
    for (const QWidget* widget : window_->findChildren<QWidget*>() + QWidgetList{window_.get()}) {
        for (QAction* item : widget->actions()) {
            if (item->objectName() == name && (found == nullptr || !isReachable(*found))) {
                found = item;
            }
        }
    }
    if (found == nullptr) {
        throw TestFailure(QString("there is no action '%1'").arg(name));
    }
    return *found;
}

void Driver::choose(const char* name) const {
    if (!isReachable(action(name))) {
        throw TestFailure(QString("nothing leads to '%1' now").arg(name));
    }
    action(name).trigger();
}

QList<QAction*> Driver::menuItems() const {
    QList<QAction*> items = window_->menuBar()->actions();
    for (qsizetype i = 0; i < items.size(); ++i) {
        if (QMenu* menu = items[i]->menu(); menu != nullptr && items[i]->isVisible()) {
            emit menu->aboutToShow();
            // A menu that is filled again deletes its separators.
            std::ranges::remove_copy_if(menu->actions(), std::back_inserter(items),
                                        &QAction::isSeparator);
        }
    }
    items.removeIf([](const QAction* item) { return item->menu() != nullptr; });
    return items;
}

void Driver::watchPaused(const Grid& clues, bool withDetails) {
    paste(lineOf(clues));
    press(Qt::Key_F5);
    press(Qt::Key_Home);
    if (action("details").isChecked() != withDetails) {
        press(Qt::Key_D);
    }
    QCoreApplication::processEvents();
    settle();
}

void Driver::pick(const char* list, const QString& start) {
    auto& box = find<QComboBox>(list);
    const int row = box.findText(start, Qt::MatchStartsWith);
    if (row < 0) {
        throw TestFailure(QString("%1 has no '%2'").arg(list, start));
    }
    box.showPopup();
    QTest::keyClick(box.view(), Qt::Key_Home);
    for (int i = 0; i < row; ++i) {
        QTest::keyClick(box.view(), Qt::Key_Down);
    }
    QTest::keyClick(box.view(), Qt::Key_Return);
    waitFor([&] { return !box.view()->isVisible(); }, "the list to close");
    QCoreApplication::processEvents();
    activate();
}

StepCount Driver::step() const {
    return session().position();
}

void Driver::settle() const {
    waitFor(
        [this] {
            return !session().isMoving() && !session().isAwaiting(Channel::Timeline) &&
                   !session().isAwaiting(Channel::Hover);
        },
        "the worker");
}

void Driver::answerFileDialog(const QString& path, const QString& filter) {
    auto& dialog = awaitDialog<QFileDialog>();
    if (!filter.isEmpty()) {
        QTest::keyClicks(dialog.findChild<QComboBox*>("fileTypeCombo"), filter);
    }
    auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
    // A file that happens to have the suggested name would stay selected, and be chosen.
    dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
    name->setText(path);
    QTest::keyClick(name, Qt::Key_Return);
    activate();
}

void Driver::answerDialog(const QList<QKeyCombination>& keys) {
    const QPointer dialog = &awaitDialog<QDialog>();
    dialog->activateWindow();
    waitFor([&] { return QApplication::activeWindow() == dialog; }, "the dialog's focus");
    for (const QKeyCombination key : keys) {
        press(key);
        // A button that is pressed by its letter clicks a moment later.
        waitFor(
            [&] {
                return dialog.isNull() ||
                       std::ranges::none_of(dialog->findChildren<QAbstractButton*>(),
                                            &QAbstractButton::isDown);
            },
            "the click");
    }
    waitFor([&] { return dialog.isNull() || !dialog->isVisible(); }, "the dialog to close");
    activate();
}

void Driver::clickInDialog(const QStringList& texts) {
    awaitDialog<QDialog>();
    for (const QString& text : texts) {
        clickButton(text);
    }
    activate();
}

void Driver::answerTextDialog(const QString& text) {
    auto* field = awaitDialog<QInputDialog>().findChild<QLineEdit*>();
    field->clear();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    activate();
}

void Driver::answerQuestion(QMessageBox::StandardButton button) {
    QTest::mouseClick(awaitDialog<QMessageBox>().button(button), Qt::LeftButton);
    activate();
}

void Driver::open(const QString& path) {
    const Document& document = window_->session().document();
    const int before = document.generation();
    press(Qt::CTRL | Qt::Key_O);
    answerFileDialog(path);
    waitFor([&] { return document.generation() > before; }, "the file to open");
}

void Driver::quit() {
    press(Qt::CTRL | Qt::Key_Q);
    waitFor([this] { return !window_->isVisible(); }, "the window to close");
}

BoardView& Driver::board() const {
    return find<BoardView>();
}

Grid Driver::shown() const {
    const QAbstractItemModel& model = *board().model();
    Grid grid;
    for (const Cell cell : allCells) {
        if (const int digit = model.index(cell.row(), cell.column()).data().toInt(); digit > 0) {
            grid.set(cell, Digit(digit));
        }
    }
    return grid;
}

QString Driver::label(const char* name) const {
    return find<QLabel>(name).text();
}

QString Driver::description() const {
    const QWidget* focused = &window_->findChild<Modes*>()->page();
    while (focused->focusProxy()) {
        focused = focused->focusProxy();
    }
    return focused->accessibleDescription();
}

QString Driver::banner() const {
    const QList<Banner*>& banners = window_->findChild<NoticeTray*>()->banners();
    return banners.isEmpty() || !banners.back()->isVisible() ? QString()
                                                             : banners.back()->notice().text;
}

// With no window manager, nothing hands the focus back after a dialog.
void Driver::activate() {
    if (window_->isVisible() && !QApplication::activeModalWidget()) {
        window_->activateWindow();
        // On Windows a window counts as active before Qt has heard of it.
        waitFor(
            [this] {
                return QApplication::activeWindow() == window_.get() ||
                       QApplication::activeModalWidget();
            },
            "the focus");
    }
}

} // namespace ninefold::test

#include "tests/support/files.h"
#include "tests/support/grids.h"
#include "tests/support/test_main.h"
#include "tests/ui/driver.h"

#include <QAbstractButton>
#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QMenu>
#include <QMessageBox>
#include <QTest>

namespace ninefold::test {
namespace {

/// Does anything that a user could, at random, without waiting for the window to catch up.
class Monkey {
public:
    Monkey(Driver& user, std::uint64_t seed) : user_(&user), random_(seed) {
        for (const Grid& grid : {puzzleA(), puzzleB(), hardestGrid(), mistypedA(), twoSolutions(),
                                 endlessGrid(), Grid()}) {
            texts_ << lineOf(grid);
        }
        texts_ << texts_.join(u'\n') << "123 not a puzzle"
               << QString(contentsOf(fixture("version-1.ninefold")));
        for (const QString& text : texts_) {
            files_ << scratch_.write(QString::number(files_.size()), text.toUtf8());
        }
    }

    void act() {
        const int roll = random_.below(100);
        if (roll < 50) {
            pressAKey();
        } else if (roll < 70) {
            clickSomewhere();
        } else if (roll < 86) {
            chooseFromAMenu();
        } else if (roll < 94) {
            user_->press(oneOf(QList{Qt::Key_F3, Qt::Key_F4, Qt::Key_F4, Qt::Key_F5, Qt::Key_F5}));
        } else if (roll < 97) {
            user_->paste(oneOf(texts_));
        } else if (roll < 99) {
            user_->press(Qt::CTRL | Qt::Key_Z);
        } else {
            user_->window().open(oneOf(files_));
        }
        QTest::qWait(random_.below(10) == 0 ? 3 : 0);
        closePopUps();
    }

    void closePopUps() {
        for (QWidget* other : QApplication::topLevelWidgets()) {
            auto* question = qobject_cast<QMessageBox*>(other);
            if (question && question->isVisible() && question->button(QMessageBox::Discard) &&
                random_.below(2) == 0) {
                question->button(QMessageBox::Discard)->click();
            } else if (other != &user_->window() && other->isVisible()) {
                other->close();
            }
        }
        // Not a wait that runs the event loop for long: a result may open the next dialog.
        QApplication::setActiveWindow(&user_->window());
    }

private:
    template <typename Item>
    Item oneOf(const QList<Item>& items) {
        return items[random_.below(items.size())];
    }

    void pressAKey() {
        static const QList moves{
            Qt::Key_Left,   Qt::Key_Right,    Qt::Key_Up,     Qt::Key_Down,      Qt::Key_Home,
            Qt::Key_End,    Qt::Key_Tab,      Qt::Key_Return, Qt::Key_Backspace, Qt::Key_Delete,
            Qt::Key_Escape, Qt::Key_PageDown, Qt::Key_F6};
        const QString typed = "0123456789 hhhhhnfklpbcmr+++-";
        if (random_.below(2) == 0) {
            user_->type(typed[random_.below(typed.size())]);
        } else {
            user_->press(QKeyCombination(oneOf(QList{Qt::NoModifier, Qt::NoModifier,
                                                     Qt::ShiftModifier, Qt::ControlModifier}),
                                         oneOf(moves)));
        }
    }

    void clickSomewhere() {
        QWidget& window = user_->window();
        const QPoint point(random_.below(window.width()), random_.below(window.height()));
        if (QWidget* target = window.childAt(point)) {
            QTest::mouseClick(target, Qt::LeftButton, {}, target->mapFrom(&window, point));
        }
    }

    void chooseFromAMenu() {
        QList<QAction*> actions;
        for (const QMenu* menu : user_->window().findChildren<QMenu*>()) {
            for (QAction* action : menu->actions()) {
                if (action->isEnabled() && !action->isSeparator() && action->menu() == nullptr &&
                    action->objectName() != "quit") {
                    actions << action;
                }
            }
        }
        oneOf(actions)->trigger();
    }

    Driver* user_;
    Random random_;
    Scratch scratch_;
    QStringList texts_;
    QStringList files_;
};

int triggerWhileEnabled(QAction& action) {
    int times = 0;
    for (; action.isEnabled(); ++times) {
        action.trigger();
    }
    return times;
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void nothingCrashesAndUndoRestoresTheStart_data() {
        QTest::addColumn<int>("seed");
        const int seeds = std::max(qEnvironmentVariableIntValue("NINEFOLD_MONKEY_SEEDS"), 2);
        for (int seed = 1; seed <= seeds; ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    void nothingCrashesAndUndoRestoresTheStart() {
        QFETCH(int, seed);
        Puzzle start;
        Driver user;
        // Opening a file starts a new history.
        connect(&user.window().document(), &Document::replaced, this,
                [&] { start = user.puzzle(); });
        Monkey monkey(user, seed);
        int undone = 0;
        int actionsInASearch = 0;
        for (int round = 0; round < 20; ++round) {
            for (int i = 0; i < 100; ++i) {
                actionsInASearch += user.action("leaveWatch").isEnabled() ? 1 : 0;
                monkey.act();
            }
            triggerWhileEnabled(user.action("redo"));
            // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): undo changes it.
            const Puzzle end = user.puzzle();
            undone += triggerWhileEnabled(user.action("undo"));
            QVERIFY(user.puzzle() == start);
            triggerWhileEnabled(user.action("redo"));
            QVERIFY(user.puzzle() == end);
        }
        QVERIFY(undone > 20 && actionsInASearch > 20);
    }
};

NINEFOLD_TEST(MonkeyTest)

} // namespace ninefold::test

#include "monkey_test.moc"

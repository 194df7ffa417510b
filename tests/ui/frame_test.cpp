#include "tests/support/grids.h"
#include "tests/support/test_main.h"
#include "tests/ui/driver.h"
#include "ui/board/page.h"

#include <QMenuBar>
#include <QTest>
#include <QTreeWidget>

namespace ninefold::test {

/// The menus, the switch of modes and the start panel.
class FrameTest : public QObject {
    Q_OBJECT

private slots:
    void eachModeHasFiveMenusWithAtMostFiftyItems() {
        Driver user;
        user.paste(lineOf(puzzleA()) + u'\n' + lineOf(puzzleB()));
        QTRY_VERIFY(user.action("nextPuzzle").isEnabled());

        for (const auto& [button, menu] : {std::pair{"Clues", "&Clues"},
                                           {"Play", "&Play"},
                                           {"Watch", "&Watch"},
                                           {"My code", "&Code"}}) {
            user.clickButton(button);
            user.menuItems();
            QStringList titles;
            qsizetype items = 0;
            for (const QAction* title : user.window().menuBar()->actions()) {
                titles << title->text();
                items += std::ranges::count(title->menu()->actions(), false, &QAction::isSeparator);
            }

            QCOMPARE(titles, QStringList({"&File", "&Edit", menu, "&View", "&Help"}));
            QVERIFY2(items <= 50, qPrintable(QString::number(items)));
        }
    }

    void keysThatAreInNoMenuAreListedUnderF1() {
        Driver user;
        user.watchPaused(puzzleA(), false);

        user.press(Qt::Key_F1);

        for (const char* name :
             {"panLeft", "zoomIn", "forward", "nextLine", "export", "copyJudge"}) {
            QVERIFY2(!user.menuItems().contains(&user.action(name)), name);
            const QString keys = user.action(name).shortcut().toString(QKeySequence::NativeText);
            QCOMPARE(user.find<QTreeWidget>().findItems(keys, Qt::MatchRecursive).size(), 1);
        }
    }

    void onlyTheModesThatEditOfferToClear() {
        Driver user;
        user.paste(lineOf(puzzleA()));
        for (const Qt::Key mode : {Qt::Key_F5, Qt::Key_F4, Qt::Key_F7, Qt::Key_F3}) {
            user.press(mode);
            for (const char* name : {"erase", "clearEntries", "clearBoard"}) {
                QCOMPARE(user.action(name).isVisible(), mode == Qt::Key_F3 || mode == Qt::Key_F4);
            }
        }
    }

    void thePadChangesShapeOnlyWithTheWindow() {
        Driver user;
        user.window().resize(1200, 780);
        user.type("5");
        const auto isOneRow = [&] {
            QCoreApplication::processEvents();
            return user.find<QWidget>("pad1").y() == user.find<QWidget>("pad9").y();
        };
        QVERIFY(!isOneRow());
        user.type("5");
        QVERIFY(!isOneRow());
        user.window().resize(800, QFontInfo(user.window().font()).pixelSize() * 50);
        QTRY_VERIFY(isOneRow());
    }

    void aPageIsBuiltOnItsFirstUse() {
        Driver user;
        QCOMPARE(user.window().findChildren<Page*>().size(), 1);

        user.clickButton("Watch a sample solved");

        QVERIFY(user.isWatching() && !user.puzzle().clues.isEmpty());
        QCOMPARE(user.window().findChildren<Page*>().size(), 2);
    }

    void theStartPanelLeadsToAFileAndToMyCode() {
        Driver user;

        user.clickButton("From a photo…");
        user.answerDialog({Qt::Key_Escape});
        user.clickButton("Test my own solver");

        QVERIFY(user.action("myProgram").isChecked());
        QCOMPARE(user.board().objectName(), "programBoard");
    }

    void theKeysOfAPageThatIsNotShownDoNothing() {
        Driver user;
        user.play(puzzleA());
        user.press(Qt::Key_F5);

        user.type("fh");
        user.pressPhysicalKey(33, u'а');
        user.press(Qt::Key_Insert);

        QVERIFY(user.isWatching() && user.puzzle() == Puzzle{puzzleA()});
    }
};

NINEFOLD_TEST(FrameTest)

} // namespace ninefold::test

#include "frame_test.moc"

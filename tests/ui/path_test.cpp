#include "tests/support/grids.h"
#include "tests/support/test_main.h"
#include "tests/ui/driver.h"
#include "ui/replay/logic/path_chart.h"

#include <QTest>
#include <QTextCursor>
#include <QTextEdit>
#include <QTreeWidget>

namespace ninefold::test {

class PathTest : public QObject {
    Q_OBJECT

private slots:
    void thePathIsSteppedWithWatchsKeysAndLeavesTheGameAlone() {
        Driver user;
        user.play(puzzleA());
        user.type("l");
        user.press(Qt::Key_Right, 12);
        user.press(Qt::Key_Left, 2);
        QTRY_COMPARE(user.shown().filledCount(), puzzleA().filledCount() + 10);
        QCOMPARE(user.find<QTreeWidget>("pathList").topLevelItemCount(), 52);
        user.press(Qt::Key_Down);
        QCOMPARE(gridOf(user.copy().toStdString()).filledCount(), puzzleA().filledCount() + 11);
        user.press(Qt::Key_Home);
        QCOMPARE(user.shown(), puzzleA());
        auto& chart = user.find<PathChart>();
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.rect().bottomRight());
        QCOMPARE(user.shown(), solutionA());
        user.press(Qt::Key_Left, 3);
        user.type("+++ ");
        QTRY_COMPARE(user.shown(), solutionA());
        user.press(Qt::Key_Escape);
        QCOMPARE(user.shown(), puzzleA());
        QVERIFY(user.board().hasFocus());
    }

    void thePathStartsFromTheGameAndTheGameGoesOnFromAStep() {
        Driver user;
        user.play(puzzleA());
        user.typeAt(Cell::at(0, 2), "4l");
        const auto& list = user.find<QTreeWidget>("pathList");
        QTRY_COMPARE(list.topLevelItemCount(), 51);
        user.type("5");
        QCOMPARE(user.shown(), user.puzzle().digits());
        user.type("m");
        QTRY_COMPARE(list.topLevelItemCount(), 52);
        user.type("m");
        QTRY_COMPARE(list.topLevelItemCount(), 51);
        user.press(Qt::Key_Right, 3);
        user.press(Qt::Key_Return);
        QCOMPARE(user.puzzle().entries.filledCount(), 4);
        QVERIFY(user.board().hasFocus());
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.puzzle().entries.filledCount(), 1);
    }

    void pointingAtALineOfAChainLightsItOnTheBoard() {
        Driver user;
        user.play(hardestGrid());
        user.type("l");
        const QTreeWidget& list = user.find<QTreeWidget>("pathList");
        waitFor([&] { return list.topLevelItemCount() > 1; }, "the path");
        auto& body = user.find<QTextEdit>("pathBody");
        for (int i = 0; i < list.topLevelItemCount() && body.document()->find("2) ").isNull();
             ++i) {
            user.press(Qt::Key_Right);
        }
        const auto pointAt = [&](const char* number) {
            const QTextCursor line = body.document()->find(number);
            body.setTextCursor(line);
            QTest::mouseMove(
                user.window().windowHandle(),
                body.viewport()->mapTo(&user.window(), body.cursorRect(line).center()));
            return user.board().grab().toImage();
        };
        const QImage whole = user.board().grab().toImage();
        const QImage first = pointAt("1) ");
        QVERIFY(first != whole && pointAt("2) ") != first);
    }

    void noKeyEditsTheGameThatThePathHides() {
        Driver user;
        user.play(puzzleA());
        user.click(Cell(2));
        user.type("4l");
        const Puzzle game = user.window().session().document().puzzle();
        user.click(Cell(2));
        user.press(Qt::Key_Delete);
        user.press(Qt::CTRL | Qt::Key_1);
        user.type("1 ");
        QVERIFY(user.find<QTreeWidget>("pathList").hasFocus());
        QVERIFY(user.puzzle().entries == game.entries && user.puzzle().notes == game.notes);
        user.press(Qt::Key_Escape);
        user.press(Qt::Key_Delete);
        QVERIFY(user.puzzle().entries.isEmpty());
    }
};

NINEFOLD_TEST(PathTest)

} // namespace ninefold::test

#include "path_test.moc"

#include "tests/ui/driver.h"

#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace ninefold::test {

/// A race over a collection.
class ComparingTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    void race(Driver& user, const QByteArray& file, const QString& filter = {}) {
        user.open(scratch_.write("many.txt", file));
        waitFor(
            [&] {
                return user.action("shareSelection").iconText() ==
                       QString("Share %1…").arg(file.count('\n'));
            },
            "the collection");
        if (!filter.isEmpty()) {
            user.find<QLineEdit>().setText(filter);
            waitFor([&] { return user.label("collectionSummary").contains(" of "); }, "the filter");
        }
        user.press(Qt::Key_F5);
        user.press(Qt::Key_F6);
    }

    static QByteArray line(const Grid& grid, const char* comment = "kept") {
        return lineOf(grid).toUtf8() + " # " + comment + '\n';
    }

private slots:
    void withoutACollectionItIsNotOffered() {
        Driver user;
        user.watchPaused(puzzleA());
        user.press(Qt::Key_F6);
        QVERIFY_THROWS_EXCEPTION(TestFailure, user.clickButton("This puzzle"));
    }

    void theRowsOnShowGiveATableAndACsv() {
        Driver user;
        race(user,
             line(puzzleA()) + line(solutionA(), "other") +
                 line(gridOf("55" + std::string(79, '.'))) + line(puzzleB()) + line(puzzleA()),
             "kept");
        user.clickButton("Collection (4)");
        user.pick("cap", "At most 100,000 ");
        QTRY_VERIFY(user.label("compared").startsWith("Searched: 3 of 4. Damaged or clashing: 1."));
        QCOMPARE(user.label("figure11"), "2");
        QCOMPARE(user.label("figure12"), "4,208");
        QVERIFY(user.label("figure13").startsWith("≥"));
        QCOMPARE(user.label("figure43"), "64");
        QCOMPARE(user.label("figure45"), "0");

        user.clickButton("Save as CSV…");
        user.answerFileDialog(scratch_.filePath("table"));
        QTRY_VERIFY(user.banner().startsWith("Saved"));
        const QByteArrayList rows =
            contentsOf(scratch_.filePath("table.csv")).trimmed().split('\n');
        QCOMPARE(rows.size(), 13);
        QCOMPARE(rows[1], "1," + lineOf(puzzleA()).toUtf8() + ",textbook,solved,41810,4208,4157");
        QVERIFY(rows[5].startsWith("4,") && rows[5].contains(",textbook,stopped,100000,"));
    }

    void cancellingKeepsWhatIsFinished() {
        Driver user;
        race(user, line(puzzleA()) + line(endlessGrid()).repeated(300));
        user.clickButton("Collection (301)");
        QTRY_VERIFY(!user.label("compared").startsWith("Searched: 0"));
        user.clickButton("Cancel");
        const auto* again =
            qobject_cast<QWidget*>(user.action("compareAgain").associatedObjects().first());
        QTRY_VERIFY(again->isVisible());
        QCOMPARE(user.label("figure11"), "1");
        user.clickButton("This puzzle");
        user.press(Qt::Key_End);
        QTRY_COMPARE(user.label("result0"), "solved in 41,810 steps");
    }
};

NINEFOLD_TEST(ComparingTest)

} // namespace ninefold::test

#include "comparing_test.moc"

#include "tests/ui/driver.h"
#include "ui/collection/collection_dock.h"
#include "ui/collection/collection_table.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>
#include <QStringView>

namespace ninefold::test {

class CollectionTest : public QObject {
    Q_OBJECT

    static QByteArray mixedSet() {
        return (lineOf(puzzleA()) + " # <b>first</b>\n" + lineOf(puzzleB()).mid(1) + u'\n' +
                lineOf(mistypedA()) + " # typo\n" + lineOf(puzzleB()) + " # Brute\n" +
                lineOf(twoSolutions()) + u'\n')
            .toUtf8();
    }

    static QTableView& openSet(Driver& user, QStringView path) {
        user.open(path.toString());
        waitFor(
            [&] {
                const auto* dock = user.window().findChild<CollectionDock*>();
                return dock->isVisible() &&
                       user.window().session().collection()->hasReached(Collection::Stage::Checked);
            },
            "the collection");
        return user.find<QTableView>("puzzles");
    }

    static QString column(const QTableView& table, CollectionColumn which) {
        QStringList cells;
        for (int row = 0; row < table.model()->rowCount(); ++row) {
            cells.append(table.model()->index(row, static_cast<int>(which)).data().toString());
        }
        return cells.join('|');
    }

    static void widen(Driver& user) {
        user.window().resize(1600, 800);
        user.window().resizeDocks({&user.find<CollectionDock>()}, {700}, Qt::Horizontal);
        waitFor([&] { return user.find<CollectionTable>().width() > 600; }, "every column");
    }

    static void clickRow(const QTableView& table, int row, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mouseClick(table.viewport(), Qt::LeftButton, modifiers,
                          table.visualRect(table.model()->index(row, 0)).center());
    }

private slots:
    void theTableShowsEveryRecordAndPageKeysSkipTheDamaged() {
        const Scratch scratch;
        Driver user;
        const QAbstractItemModelTester tester(
            user.window().findChild<QTableView*>("puzzles")->model());
        const QTableView& table = openSet(user, scratch.write("set.txt", mixedSet()));
        QCOMPARE(column(table, CollectionColumn::Verdict),
                 "One solution|Unreadable|No solution|One solution|Several");
        QCOMPARE(column(table, CollectionColumn::Clues), "30||30|17|77");
        QVERIFY(
            table.model()->index(0, 1).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;first"));
        QVERIFY(user.banner().startsWith("set.txt, line 2: the puzzle has 80 cells"));
        QCOMPARE(user.shown(), puzzleA());
        user.press(Qt::Key_PageDown, 2);
        QCOMPARE(user.shown(), puzzleB());
        user.press(Qt::Key_PageUp, 9);
        QCOMPARE(user.shown(), puzzleA());
        user.press(Qt::CTRL | Qt::Key_N);
        QVERIFY(!table.isVisible());
    }

    void movingOnKeepsTheModeAndTheTableKeepsTheFocus() {
        const Scratch scratch;
        Driver user;
        const QString path = scratch.write("set.txt", mixedSet());
        QTableView& table = openSet(user, path);
        user.press(Qt::Key_F4);
        table.setFocus();
        clickRow(table, 3);
        QCOMPARE(user.shown(), puzzleB());
        QVERIFY(user.action("play").isChecked() && table.hasFocus());
        user.press(Qt::Key_F5);
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.shown(), twoSolutions());
        QVERIFY(user.action("play").isChecked());
        user.open(scratch.write("other.txt", mixedSet()));
        QVERIFY(user.action("enter").isChecked());
    }

    void theBoardFollowsTheRowAndTakesItsDigits() {
        const Scratch scratch;
        Driver user;
        openSet(user, scratch.write("set.txt", mixedSet()));
        auto& table = user.find<CollectionTable>();
        user.press(Qt::Key_F4);
        clickRow(table, 2);
        user.press(Qt::SHIFT | Qt::Key_Down);
        QCOMPARE(user.shown(), puzzleB());
        QCOMPARE(table.selectedPuzzles(), (std::vector{2, 3}));
        user.press(Qt::CTRL | Qt::Key_C);
        QTRY_COMPARE(QGuiApplication::clipboard()->text(),
                     lineOf(mistypedA()) + " # typo\n" + lineOf(puzzleB()) + " # Brute\n");
        user.type("3");
        QVERIFY(user.puzzle().entries[Cell()] == Digit(3) && user.board().hasFocus());
        QCOMPARE(user.puzzle().clues, puzzleB());
    }

    void startedAndSolvedPuzzlesAreMarked() {
        const Scratch scratch;
        Grid nearlyDone = solutionA();
        nearlyDone.set(Cell(), std::nullopt);
        Driver user;
        const QTableView& table = openSet(
            user, scratch.write("set.txt", textOf({nearlyDone}, Format::Line) + mixedSet()));
        const auto stateOf = [&](int row) {
            return table.model()->index(row, 0).data(Qt::AccessibleTextRole).toString();
        };
        user.press(Qt::Key_F4);
        user.type("5");
        user.press(Qt::Key_PageDown);
        user.typeAt(Cell(2), "4");
        QTRY_COMPARE(stateOf(1), "2, started");
        QCOMPARE(stateOf(0), "1, solved");
        QCOMPARE(stateOf(3), "");
    }

    void filtersTakeRatingsTechniquesAndPuzzlesAndExportsKeepTheFilesOwnWords() {
        const Scratch scratch;
        const QString lines = "a7 %1  1.1\nb8 %2  2.2\nc9 %3  11.0\n";
        const QString text = lines.arg(lineOf(puzzleA()), lineOf(puzzleB()), lineOf(hardestGrid()));
        Driver user;
        const QTableView& table = openSet(user, scratch.write("set.txt", text.toUtf8()));
        QCOMPARE(column(table, CollectionColumn::Title), "a7, 1.1|b8, 2.2|c9, 11.0");
        for (const auto& [filter, numbers] : {std::pair<QString, QString>{"1.2-2,3", "1|2"},
                                              {"9+", "3"},
                                              {"2.3", "2"},
                                              {lineOf(puzzleA()).replace(u'.', u'0'), "1"},
                                              {"", "1|2|3"}}) {
            user.find<QLineEdit>().clear();
            QTest::keyClicks(&user.find<QLineEdit>(), filter);
            QTRY_COMPARE(column(table, CollectionColumn::Number), numbers);
        }
        QTRY_VERIFY(user.find<QComboBox>("technique").findText("Dynamic contradiction") > 0);
        user.pick("technique", "Dynamic contradiction");
        QTRY_COMPARE(column(table, CollectionColumn::Number), "3");
        user.pick("technique", "Any");
        QTRY_COMPARE(table.model()->rowCount(), 3);
        user.choose("selectAll");
        for (const char* name : {"some.txt", "some.json"}) {
            user.choose("shareSelection");
            user.answerDialog({Qt::Key_Return});
            user.answerFileDialog(scratch.filePath(name));
            QTRY_VERIFY(user.banner().endsWith(name));
        }
        QCOMPARE(contentsOf(scratch.filePath("some.txt")), text);
        QVERIFY(contentsOf(scratch.filePath("some.json")).contains("c9, 11.0"));
    }

    void aPuzzleAddedToTheOpenCollectionGetsItsRow() {
        const Scratch scratch;
        const QString path = scratch.write("set.txt", mixedSet());
        Driver user;
        const QTableView& table = openSet(user, path);
        user.typeAt(Cell(2), "4");
        user.choose("addToFile");
        user.answerFileDialog(path);
        QTRY_COMPARE(table.model()->rowCount(), 6);
        QCOMPARE(contentsOf(path), mixedSet() + lineOf(user.puzzle().clues) + " # <b>first</b>\n");
    }

    void theSelectionStaysWithItsPuzzlesWhenRowsMove() {
        const Scratch scratch;
        Driver user;
        openSet(user, scratch.write("set.txt", mixedSet()));
        auto& table = user.find<CollectionTable>();
        clickRow(table, 2);
        clickRow(table, 4, Qt::ControlModifier);
        QAction* byClues = user.window().findChild<QMenu*>("sortBy")->actions().at(2);
        byClues->trigger();
        QTRY_COMPARE(column(table, CollectionColumn::Number), "2|4|1|3|5");
        byClues->trigger();
        QTRY_COMPARE(column(table, CollectionColumn::Number), "5|1|3|4|2");
        QCOMPARE(table.selectedPuzzles(), (std::vector{4, 2}));
    }

    void sortingShowsWhatComesFirst() {
        const Scratch scratch;
        Driver user;
        QTableView& table = openSet(user, scratch.write("set.txt", mixedSet().repeated(20)));
        table.scrollToBottom();
        QVERIFY(table.rowAt(0) > 0);
        table.sortByColumn(static_cast<int>(CollectionColumn::Number), Qt::DescendingOrder);
        QTRY_VERIFY(column(table, CollectionColumn::Number).startsWith("100|99|"));
        QCOMPARE(table.rowAt(0), 0);
    }

    void selectAllTakesTheRowsOnShow() {
        const Scratch scratch;
        Driver user;
        const QTableView& table = openSet(user, scratch.write("set.txt", mixedSet()));
        QTest::keyClicks(&user.find<QComboBox>(), "One");
        QTRY_COMPARE(table.model()->rowCount(), 2);
        user.choose("selectAll");
        QVERIFY(user.label("collectionSummary").startsWith("2 of 5 puzzles, 2 selected"));
    }

    void ratingsArriveAndCanBeSortedAndFiltered() {
        const Scratch scratch;
        Driver user;
        QTableView& table =
            openSet(user, scratch.write("set.txt", mixedSet() + lineOf(hardestGrid()).toUtf8()));
        user.window().resizeDocks({&user.find<CollectionDock>()}, {1}, Qt::Horizontal);
        QTRY_COMPARE(column(table, CollectionColumn::Rating),
                     "1.2 Easy|Unreadable|No solution|2.3 Medium|Several|9.4 Expert");
        widen(user);
        QTRY_COMPARE(column(table, CollectionColumn::Rating), "1.2 Easy|||2.3 Medium||9.4 Expert");
        table.sortByColumn(static_cast<int>(CollectionColumn::Rating), Qt::DescendingOrder);
        QTRY_COMPARE(column(table, CollectionColumn::Number), "6|4|1|2|3|5");
        QTest::keyClicks(&user.find<QComboBox>(), "Medium");
        QTRY_COMPARE(column(table, CollectionColumn::Number), "4");
    }

    void sortingAndFilteringChangeWhatComesNext() {
        const Scratch scratch;
        Driver user;
        const QTableView& table = openSet(user, scratch.write("set.txt", mixedSet()));
        widen(user);
        QHeaderView* header = table.horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionPosition(2) + 12, 5});
        QTRY_COMPARE(column(table, CollectionColumn::Number), "2|4|1|3|5");
        user.press(Qt::Key_PageUp);
        QCOMPARE(user.shown(), puzzleB());

        QTest::keyClick(&user.find<QComboBox>(), Qt::Key_O);
        QTRY_COMPARE(column(table, CollectionColumn::Number), "4|1");
        for (const auto& [text, numbers] :
             {std::pair{"bRU", "4"}, {"20-30 clues", "1"}, {"nothing", ""}}) {
            user.find<QLineEdit>().clear();
            QTest::keyClicks(&user.find<QLineEdit>(), text);
            QTRY_COMPARE(column(table, CollectionColumn::Number), numbers);
        }
    }

    void aLargeCollectionKeepsItsOrderAcrossBlocks() {
        const Scratch scratch;
        const QByteArray many =
            textOf({puzzleA()}, Format::Line).repeated(2 * PuzzleBlock::capacity - 1) +
            textOf({mistypedA()}, Format::Line);
        Driver user;
        const QTableView& table = openSet(user, scratch.write("set.sdm", many));
        QTest::keyClick(&user.find<QComboBox>(), Qt::Key_N);
        QTRY_COMPARE(column(table, CollectionColumn::Number), "4,096");
        clickRow(table, 0);
        QCOMPARE(user.shown(), mistypedA());
    }

    void theDockStepsAsideForDetails() {
        const Scratch scratch;
        Driver user;
        const QTableView& table = openSet(user, scratch.write("set.txt", mixedSet()));
        user.press(Qt::Key_F5);
        QVERIFY(table.isVisible());
        user.press(Qt::Key_D);
        QVERIFY(!table.isVisible());
        user.press(Qt::Key_Escape);
        QVERIFY(table.isVisible());
    }

    void aPastedCollectionOpensTheDock() {
        Driver user;
        user.paste(textOf({puzzleA()}, Format::Judge) + textOf({puzzleB()}, Format::Judge));
        QTRY_VERIFY(user.action("nextPuzzle").isEnabled());
        user.press(Qt::Key_PageDown);
        QCOMPARE(user.shown(), puzzleB());
    }

    void editsAreNeitherDroppedNorWrittenOverTheCollection() {
        const Scratch scratch;
        const QString path = scratch.write("set.ninefold", mixedSet());
        Driver user;
        openSet(user, path);
        user.type("1");
        const Puzzle edited = user.puzzle();
        user.press(Qt::Key_PageDown);
        user.press(Qt::Key_PageUp);
        QVERIFY(user.puzzle() == edited);

        user.press(Qt::CTRL | Qt::Key_S);
        // Qt's own question about replacing the file runs its own event loop.
        QTimer confirmer;
        confirmer.callOnTimeout([] {
            if (const auto* question =
                    qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                question->button(QMessageBox::Yes)->click();
            }
        });
        confirmer.start(10);
        user.answerFileDialog(path);
        QTRY_VERIFY(user.banner().contains("is the open collection"));
        QCOMPARE(contentsOf(path), mixedSet());
    }

    void aSelectionIsExportedInTheOrderShown() {
        const Scratch scratch;
        Driver user;
        const QTableView& table = openSet(user, scratch.write("set.txt", mixedSet()));
        clickRow(table, 3, Qt::ControlModifier);
        clickRow(table, 1, Qt::ControlModifier);
        user.clickButton("Share 3…");
        user.answerDialog({Qt::Key_Return});
        user.answerFileDialog(scratch.filePath("some.json"));
        QTRY_VERIFY(user.banner().startsWith("Saved"));
        const auto records = readAll(contentsOf(scratch.filePath("some.json")));
        QCOMPARE(outline(records), QStringList({lineOf(puzzleA()), lineOf(puzzleB())}));
        QCOMPARE(std::get<FoundPuzzle>(records[1]).puzzle.title, "Brute");
    }

    void withOneRowSelectedAnExportTakesAllOnShow() {
        const Scratch scratch;
        Driver user;
        const QTableView& table = openSet(user, scratch.write("set.txt", mixedSet()));
        QTest::keyClicks(&user.find<QComboBox>(), "One");
        QTRY_COMPARE(table.model()->rowCount(), 2);
        clickRow(table, 1);
        QTRY_COMPARE(user.action("shareSelection").iconText(), "Share 2…");
        user.clickButton("Share 2…");
        user.answerDialog({Qt::Key_Return});
        user.answerFileDialog(scratch.filePath("some.sdm"));
        QTRY_VERIFY(user.banner().startsWith("Saved"));
        QCOMPARE(outline(readAll(contentsOf(scratch.filePath("some.sdm")))),
                 QStringList({lineOf(puzzleA()), lineOf(puzzleB())}));
    }

    void anExportNamesWhatItsFormatLeavesOut() {
        const Scratch scratch;
        Driver user;
        user.play(puzzleA());
        user.typeAt(Cell(2), "4");
        user.typeAt(Cell(3), "n2");
        user.press(Qt::CTRL | Qt::Key_E);
        user.answerDialog({Qt::Key_Return});
        user.answerFileDialog(scratch.filePath("a.sdm"));
        QTRY_VERIFY(user.banner().startsWith("Saved"));
        QVERIFY2(user.banner().endsWith("left out: entries and notes."), qPrintable(user.banner()));
        user.press(Qt::CTRL | Qt::Key_E);
        user.answerDialog({Qt::Key_Return});
        user.answerFileDialog(scratch.filePath("a.ninefold"));
        QTRY_VERIFY(user.banner().endsWith("a.ninefold"));
    }

    void anExportOfAllWaitsForTheRatingsThatItsFilterNeeds() {
        const Scratch scratch;
        // Enough that the rating is still under way when the export is asked for.
        constexpr int pairs = 600;
        const QByteArray easy = textOf({puzzleA()}, Format::Line);
        Driver user;
        user.open(scratch.write("set.sdm",
                                (easy + textOf({hardestGrid()}, Format::Line)).repeated(pairs)));
        QTRY_VERIFY(user.action("selectAll").isEnabled());
        QTest::keyClicks(&user.find<QComboBox>(), "Easy");
        QTRY_VERIFY(user.find<QTableView>("puzzles").model()->rowCount() < 2 * pairs);
        user.choose("selectAll");
        user.choose("shareSelection");
        user.answerDialog({Qt::Key_Return});
        user.answerFileDialog(scratch.filePath("easy.sdm"));
        // The collection is closed, too, before the export has all of it.
        user.press(Qt::CTRL | Qt::Key_N);
        waitFor([&] { return user.window().session().jobs().isEmpty(); }, "the export");
        QCOMPARE(contentsOf(scratch.filePath("easy.sdm")), easy.repeated(pairs));
    }

    void solutionsGoOnLaterPagesOfAPdf() {
        const Scratch scratch;
        Driver user;
        openSet(user, scratch.write("set.txt", mixedSet())).selectAll();
        user.clickButton("Share 5…");
        user.clickButton("Print, PDF");
        user.find<QSpinBox>().setValue(3);
        user.find<QCheckBox>("solutions").click();
        user.clickInDialog({"Save as P&DF…"});
        user.answerFileDialog(scratch.filePath("sheet"));
        QTRY_VERIFY(user.banner().startsWith("Saved"));
        QCOMPARE(contentsOf(scratch.filePath("sheet.pdf")).count("/Type /Page\n"), 4);
    }
};

NINEFOLD_TEST(CollectionTest)

} // namespace ninefold::test

#include "collection_test.moc"

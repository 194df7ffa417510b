#include "tests/ui/driver.h"
#include "ui/code/program_options.h"
#include "ui/code/source_editor.h"

#include <QDir>
#include <QMenu>
#include <QToolButton>

namespace ninefold::test {

/// Opening, editing, saving and keeping the user's source. Nothing here runs it.
class ProgramEditingTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    const QByteArray source_ = "def solve():\n    pass\n";

    static QString shownSource(const Driver& user) {
        return user.find<SourceEditor>().toPlainText();
    }

    static void dropFile(Driver& user, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        user.press(Qt::Key_F7);
        user.drop(data);
        waitFor([&] { return !shownSource(user).isEmpty(); }, "the source");
    }

    static void typeAtEnd(Driver& user, const QString& text) {
        user.find<SourceEditor>().setFocus();
        user.press(Qt::CTRL | Qt::Key_End);
        user.type(text);
    }

    /// The item of the menu for opening whose text starts so.
    static void pickOpening(Driver& user, const QString& start) {
        auto* menu = user.window().findChild<QMenu*>("opening");
        waitFor(
            [&] {
                emit menu->aboutToShow();
                const QList<QAction*> items = menu->actions();
                const auto item = std::ranges::find_if(
                    items, [&](const QAction* each) { return each->text().startsWith(start); });
                if (item != items.end()) {
                    (*item)->trigger();
                }
                return item != items.end();
            },
            "the item");
    }

    static qsizetype keptCount() {
        return QDir(Session::usualDataFolder() + "/programs").entryList(QDir::Files).size();
    }

private slots:
    void aSolverThatIsDroppedOnTheBoardLeadsToMyCode() {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(scratch_.write("solver.py", source_))});
        Driver user;
        user.play(puzzleA());
        user.drop(data);
        waitFor([&] { return user.banner().contains("Could not open"); }, "the refusal");
        user.clickButton("Open It in My Code");

        QTRY_COMPARE(shownSource(user), source_);
        QCOMPARE(user.puzzle().clues, puzzleA());
    }

    void backspaceTakesBackALevelOfIndentation() {
        Driver user;
        dropFile(user, scratch_.write("indented.py", "if a:\n  if b:\n    pass"));
        typeAtEnd(user, {});
        user.press(Qt::Key_Return);
        user.press(Qt::Key_Backspace);
        user.type("xy");
        user.press(Qt::Key_Backspace);

        QCOMPARE(shownSource(user), "if a:\n  if b:\n    pass\n  x");
    }

    void savingKeepsEveryByteThatWasNotEdited() {
        const QByteArray original = "\xEF\xBB\xBF# a\xC2\xA0\xED\x95\x9C\r\nif x:\r\n\tpass";
        const QString path = scratch_.write("UP.PY", original);
        Driver user;
        dropFile(user, path);
        typeAtEnd(user, {});
        user.press(Qt::Key_Return);
        user.type("y");
        QCOMPARE(contentsOf(path), original);
        user.press(Qt::CTRL | Qt::Key_S);
        QTRY_COMPARE(contentsOf(path), original + "\r\n\ty");
        user.quit();
        QTRY_COMPARE(keptCount(), 0);
    }

    void aFileThatIsNotUtf8IsNeverRewritten() {
        const QByteArray original = "# \xBD\xBA\xB5\xB5\xC4\xED\n";
        const QString path = scratch_.write("old.py", original);
        Driver user;
        dropFile(user, path);
        QVERIFY(user.banner().contains("not UTF-8"));
        typeAtEnd(user, "x");
        user.press(Qt::CTRL | Qt::Key_S);
        user.quit();
        QCOMPARE(contentsOf(path), original);
    }

    void aChangeInAnotherEditorIsLoadedUnlessBothHaveChanged() {
        const QString path = scratch_.write("mine.py", source_);
        Driver user;
        dropFile(user, path);
        QVERIFY(!saveAtomically(path, "theirs = 1\n"));
        QTRY_COMPARE(shownSource(user), "theirs = 1\n");

        typeAtEnd(user, "mine");
        scratch_.write("mine.py", "theirs = 2\n");
        QTRY_VERIFY(user.banner().contains("changed in another program"));
        user.press(Qt::CTRL | Qt::Key_S);
        user.clickButton("Load the File");
        QCOMPARE(shownSource(user), "theirs = 2\n");
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(shownSource(user), "theirs = 1\nmine");
        QCOMPARE(contentsOf(path), "theirs = 2\n");
    }

    void editsAndOptionsComeBackButNothingRuns() {
        const QString ran = scratch_.filePath("ran");
        const QByteArray source = "open('" + ran.toUtf8() + "', 'w')\n";
        const QString path = scratch_.write("again.py", source);
        {
            Driver user;
            dropFile(user, path);
            typeAtEnd(user, "# more");
            user.window().findChild<ProgramOptions*>()->actions()[2]->trigger();
            user.quit();
        }
        Driver user(false);
        user.press(Qt::Key_F7);
        QTRY_COMPARE(shownSource(user), source + "# more");
        QCOMPARE(user.find<QToolButton>("rules").text(), "Baekjoon 2239");
        QCOMPARE(user.label("ruling"), "Test your own solver");
        QVERIFY(!QFile::exists(ran));
        QCOMPARE(contentsOf(path), source);
        pickOpening(user, "Discard My Changes");
        QCOMPARE(shownSource(user), source);
        QTRY_COMPARE(keptCount(), 0);
    }

    void pastedCodeIsKeptUntilItIsSavedOrDeleted() {
        {
            Driver user;
            user.press(Qt::Key_F7);
            user.paste(source_);
            user.paste("int main() {}\n");
            QCOMPARE(user.label("programName"), "solution.c");
            user.quit();
        }
        Driver user(false);
        user.press(Qt::Key_F7);
        QTRY_COMPARE(shownSource(user), "int main() {}\n");
        QCOMPARE(keptCount(), 2);
        pickOpening(user, "Delete This Code");
        pickOpening(user, "Code pasted on");
        QTRY_COMPARE(shownSource(user), source_);
        QTRY_COMPARE(keptCount(), 1);

        user.press(Qt::CTRL | Qt::Key_S);
        user.answerFileDialog(scratch_.filePath("saved.py"));
        QTRY_COMPARE(user.label("programName"), "saved.py");
        QCOMPARE(contentsOf(scratch_.filePath("saved.py")), source_);
        QTRY_COMPARE(keptCount(), 0);
    }
};

NINEFOLD_TEST(ProgramEditingTest)

} // namespace ninefold::test

#include "program_editing_test.moc"

#include "tests/support/files.h"
#include "tests/support/grids.h"
#include "tests/support/test_main.h"
#include "tests/ui/driver.h"
#include "ui/theme/theme.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QMenu>
#include <QMenuBar>
#include <QSplitter>
#include <QSplitterHandle>
#include <QTest>

namespace ninefold::test {
namespace {

QByteArray describeWidget(const QWidget& widget) {
    return QByteArray(widget.metaObject()->className()) + ' ' + widget.objectName().toUtf8() + ' ' +
           widget.accessibleName().toUtf8() + widget.property("text").toByteArray();
}

void verifyMnemonics(const QList<QAction*>& actions) {
    QSet<QKeySequence> taken;
    for (const QAction* action : actions) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        QVERIFY2(key.isEmpty() || !taken.contains(key), qPrintable(action->text()));
        taken.insert(key);
        if (action->menu()) {
            verifyMnemonics(action->menu()->actions());
        }
    }
}

} // namespace

class AccessibilityTest : public QObject {
    Q_OBJECT

private slots:
    void tabReachesEveryControlAndShowsWhereItIs_data() {
        QTest::addColumn<QList<Qt::Key>>("keys");
        QTest::addColumn<QString>("status");
        QTest::newRow("enter") << QList<Qt::Key>{Qt::Key_5, Qt::Key_5} << "twice";
        QTest::newRow("play") << QList<Qt::Key>{Qt::Key_F4} << "Your move";
        QTest::newRow("path") << QList<Qt::Key>{Qt::Key_F4, Qt::Key_L} << "of 51";
        QTest::newRow("watch") << QList<Qt::Key>{Qt::Key_F5, Qt::Key_End} << "needs to try only";
        QTest::newRow("program") << QList<Qt::Key>{Qt::Key_F7} << "Test your own solver";
        QTest::newRow("details") << QList<Qt::Key>{Qt::Key_F5, Qt::Key_D, Qt::Key_End}
                                 << "needs to try only";
        QTest::newRow("compare") << QList<Qt::Key>{Qt::Key_F5, Qt::Key_F6, Qt::Key_End}
                                 << "All four";
    }

    void tabReachesEveryControlAndShowsWhereItIs() {
        QFETCH(const QList<Qt::Key>, keys);
        Driver user;
        user.choose("animate");
        user.paste(lineOf(puzzleA()) + u'\n' + lineOf(puzzleB()));
        QTRY_VERIFY(user.action("nextPuzzle").isEnabled());
        for (const Qt::Key key : keys) {
            user.press(key);
        }
        // Nothing may change by itself, or that would pass for a sign of the focus.
        QFETCH(const QString, status);
        QTRY_VERIFY2(user.description().contains(status), qPrintable(user.description()));
        if (keys.contains(Qt::Key_F5)) {
            user.settle();
        }
        QTRY_VERIFY(
            user.window().session().collection()->hasReached(Collection::Stage::FullyRated));
        // A page that was just built has yet to be laid out.
        QCoreApplication::processEvents();
        // A board that is only watched shows the focus once Tab has brought it there.
        user.press(Qt::Key_Tab);
        QSet<QWidget*> reached;
        while (!reached.contains(QApplication::focusWidget())) {
            QWidget* widget = QApplication::focusWidget();
            reached.insert(widget);
            QVERIFY2(
                !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty() ||
                    !widget->accessibleName().isEmpty(),
                describeWidget(*widget));
            const QImage focused = widget->grab().toImage();
            // In the source, Tab indents.
            user.press(widget->objectName() == "source" ? Qt::CTRL | Qt::Key_Tab
                                                        : QKeyCombination(Qt::Key_Tab));
            QVERIFY2(widget->grab().toImage() != focused, describeWidget(*widget));
        }
        for (QWidget* widget : user.window().findChildren<QWidget*>()) {
            const bool takesTab =
                (widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr;
            QVERIFY2(!takesTab || !widget->isVisible() || !widget->isEnabled() ||
                         reached.contains(widget),
                     describeWidget(*widget));
        }
    }

    void noTwoItemsOfAMenuShareALetter() {
        Driver user;
        user.paste(lineOf(twoSolutions()));
        for (const Qt::Key mode : {Qt::Key_F3, Qt::Key_F4, Qt::Key_F5, Qt::Key_F7}) {
            user.press(mode);
            user.menuItems();
            verifyMnemonics(user.window().menuBar()->actions());
        }
    }

    void everyInkIsReadableOnEveryGround() {
        constexpr std::array tones{Tone::Plain, Tone::Muted,   Tone::Accent,
                                   Tone::Good,  Tone::Warning, Tone::Error};
        for (const QPalette& palette : {lightPalette(), darkPalette()}) {
            const Theme theme(palette);
            QList grounds{theme.paper(), palette.window().color(), palette.alternateBase().color()};
            for (const Tone tone : tones) {
                grounds.append(theme.tinted(tone));
            }
            for (const QColor& ground : grounds) {
                for (const Tone tone : tones) {
                    QVERIFY2(contrast(theme.ink(tone), ground) >= 4.5,
                             qPrintable(theme.ink(tone).name() + ground.name()));
                }
            }
            QVERIFY(contrast(palette.highlightedText().color(), palette.highlight().color()) >=
                    4.5);
            QVERIFY(contrast(palette.placeholderText().color(), theme.paper()) >= 4.5);
        }
    }

    void theBoardCarriesTheVerdictInWords() {
        Driver user;
        user.paste(lineOf(mistypedA()));
        QTRY_VERIFY(user.board().accessibleDescription().contains("No solution  ·  "));
    }

    void animationCanBeTurnedOff() {
        Driver user;
        user.choose("animate");
        user.watchPaused(puzzleA());
        user.press(Qt::Key_Right);
        user.settle();
        QCOMPARE(user.board().progress(), 1.0);
    }

    void layoutAndPreferencesAreRemembered() {
        QList<int> split;
        QSize size;
        {
            Driver user;
            user.window().resize(size = {780, 700});
            user.choose("animate");
            user.watchPaused(puzzleA());
            user.press(Qt::Key_C);
            QSplitterHandle* handle = user.find<QSplitter>().handle(1);
            const QList<int> usual = user.find<QSplitter>().sizes();
            QTest::mousePress(handle, Qt::LeftButton);
            QTest::mouseMove(handle, handle->rect().center() - QPoint(0, 40));
            QTest::mouseRelease(handle, Qt::LeftButton);
            QCoreApplication::processEvents();
            QVERIFY(user.find<QSplitter>().sizes() != usual);
            split = user.find<QSplitter>().sizes();
            user.quit();
        }
        Driver user(false);
        QCOMPARE(user.window().height(), size.height());
        QVERIFY(!user.action("animate").isChecked());
        user.press(Qt::Key_F5);
        QVERIFY(user.action("candidates").isChecked() && user.action("details").isChecked());
        QTRY_COMPARE(user.find<QSplitter>().sizes(), split);
    }
};

NINEFOLD_TEST(AccessibilityTest)

} // namespace ninefold::test

#include "accessibility_test.moc"

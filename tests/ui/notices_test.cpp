#include "tests/ui/driver.h"
#include "ui/shell/job_card.h"
#include "ui/shell/notice_tray.h"
#include "ui/widgets/banner.h"

#include <QDir>
#include <QListWidget>
#include <QMessageBox>
#include <QSemaphore>
#include <QTextBlock>
#include <QTextBrowser>

namespace ninefold::test {

class NoticesTest : public QObject {
    Q_OBJECT

    /// A job that lasts until it is cancelled.
    static void startEndlessJob(Driver& user) {
        user.window().session().jobs().start("Working…", [](Progress& progress) {
            QSemaphore stopped;
            const std::stop_callback wake(progress.stopToken(), [&] { stopped.release(); });
            stopped.acquire();
            return Notice{Tone::Plain, "Stopped"};
        });
    }

    static qsizetype jobsInSight(Driver& user) {
        return std::ranges::count_if(user.window().findChildren<JobCard*>(), &QWidget::isVisible);
    }

    static QRect areaOf(const QWidget& widget) {
        return {widget.mapTo(widget.window(), QPoint()), widget.size()};
    }

private slots:
    void helpLeadsToTheManualAndItsLinksWork() {
        Driver user;
        user.choose("manual");
        auto& page = user.find<QTextBrowser>();
        QVERIFY(page.toPlainText().startsWith("Getting started"));
        emit page.anchorClicked(QUrl("playing.md#get-a-hint"));
        QVERIFY(page.toPlainText().startsWith("Playing"));
        QCOMPARE(page.textCursor().block().text(), "Get a hint");
        QCOMPARE(user.find<QListWidget>().count(), QDir(":/docs").entryList().size());
    }

    void everyLinkOfTheManualLeadsToOneOfItsHeadings() {
        Driver user;
        user.choose("manual");
        auto& page = user.find<QTextBrowser>();
        auto& contents = user.find<QListWidget>();
        static const QRegularExpression link("href=.([\\w./#-]+)");
        std::map<QUrl, int> rowOfLink;
        for (int row = 0; row < contents.count(); ++row) {
            contents.setCurrentRow(row);
            QVERIFY(!page.toPlainText().startsWith("Architecture"));
            for (const QRegularExpressionMatch& match : link.globalMatch(page.toHtml())) {
                rowOfLink[QUrl(match.captured(1))] = row;
            }
        }
        QVERIFY(std::ssize(rowOfLink) > contents.count());

        for (const auto& [target, row] : rowOfLink) {
            if (target.path().isEmpty()) {
                contents.setCurrentRow(row);
            }
            emit page.anchorClicked(target);
            const QString heading = page.textCursor().block().text().toLower().replace(u' ', u'-');
            QVERIFY2(QFile::exists(":/docs/" + target.path()) &&
                         (!target.hasFragment() || heading == target.fragment()),
                     qPrintable(target.toString()));
        }
    }

    void aboutPointsToThePackagesNotice() {
        QFile notice(QCoreApplication::applicationDirPath() + "/NOTICE");
        QVERIFY(notice.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        notice.write("qt6-base 6.4");
        Driver user;
        user.choose("about");
        notice.remove();
        const auto& box = user.find<QMessageBox>();
        QVERIFY(box.informativeText().contains("LGPL"));
        QVERIFY(box.informativeText().contains(QDir::toNativeSeparators(notice.fileName())));
        QCOMPARE(box.detailedText(), "qt6-base 6.4");
    }

    void noNoticeMovesOrCoversTheBoard() {
        for (const Qt::Key mode : {Qt::Key_F3, Qt::Key_F4, Qt::Key_F5}) {
            Driver user;
            user.window().resize(1024, 680);
            user.paste(lineOf(puzzleA()));
            user.press(mode);
            // A real window takes its size, and then its text's, over several events.
            QTest::qWait(100);
            const QRect board = areaOf(user.board());
            const QSize window = user.window().size();
            startEndlessJob(user);
            user.window().session().notifier().notify(
                {Tone::Error, QString(10'000, u'W'), {{"An offer", [] {}}}});
            QCoreApplication::processEvents();
            QCOMPARE(areaOf(user.board()), board);
            QCOMPARE(user.window().size(), window);
            const QRect tray = areaOf(user.find<NoticeTray>());
            QVERIFY(!tray.intersects(board) && user.window().rect().contains(tray));
        }
    }

    void lesserNewsDoesNotPushAnErrorAway() {
        Driver user;
        Session& session = user.window().session();
        session.notifier().notify({Tone::Error, "Not saved"});
        session.notifier().notify({Tone::Warning, "Late news"});
        session.notifier().notify({Tone::Good, "Later news"});
        const QList<Banner*>& banners = user.find<NoticeTray>().banners();
        QCOMPARE(banners.size(), 2);
        QCOMPARE(banners.front()->notice().text, "Not saved");
        QCOMPARE(banners.back()->notice().text, "Later news");
    }

    void eachJobStaysInSightUntilItEnds() {
        Driver user;
        user.paste(lineOf(puzzleA()) + u'\n' + lineOf(puzzleB()));
        QTRY_VERIFY(user.action("nextPuzzle").isEnabled());
        startEndlessJob(user);
        user.type("1");
        user.press(Qt::Key_PageDown);
        startEndlessJob(user);
        user.press(Qt::Key_F5);
        QCOMPARE(jobsInSight(user), 2);
        user.clickButton("Cancel");
        QTRY_COMPARE(user.banner(), "Stopped");
        QCOMPARE(jobsInSight(user), 1);
    }

    void quittingWaitsInSightAndCanBeCancelledOrCalledOff() {
        Driver user;
        startEndlessJob(user);
        user.press(Qt::CTRL | Qt::Key_Q);
        user.paste("a message that must not push the offer away");
        user.clickButton("Stay Open");
        user.clickButton("Cancel");
        QTRY_COMPARE(user.banner(), "Stopped");
        QVERIFY(user.window().isVisible());

        startEndlessJob(user);
        user.press(Qt::CTRL | Qt::Key_Q);
        QVERIFY(user.window().isVisible() && jobsInSight(user) == 1);
        user.clickButton("Cancel");
        QTRY_VERIFY(!user.window().isVisible());
    }

    void quittingFinishesAWorksheet() {
        const Scratch scratch;
        Driver user;
        user.choose("worksheet");
        user.answerDialog({Qt::ALT | Qt::Key_N, Qt::Key_PageUp, Qt::ALT | Qt::Key_D});
        user.answerFileDialog(scratch.filePath("sheet.pdf"));
        user.quit();
        QVERIFY(contentsOf(scratch.filePath("sheet.pdf")).contains("/Count 3"));
        QVERIFY(user.window().session().autosaver().names().isEmpty());
    }
};

NINEFOLD_TEST(NoticesTest)

} // namespace ninefold::test

#include "notices_test.moc"

#include "tests/ui/driver.h"
#include "ui/commands/samples.h"
#include "ui/replay/panes/code_view.h"
#include "ui/replay/panes/constraint_grids.h"

#include <QComboBox>

namespace ninefold::test {

/// The three switches, and what Watch shows of propagation.
class SwitchesTest : public QObject {
    Q_OBJECT

    static Grid sample() { return Samples::all()[6].clues; }
    static std::string strategyOf(const Driver& user) {
        return user.session().frame()->strategy()->name();
    }

    static void settleAfter(Driver& user, QKeyCombination keys, int times = 1) {
        user.press(keys, times);
        user.settle();
    }

    static int countOf(const BoardScene& scene, DigitSet CellAppearance::* marks) {
        int count = 0;
        for (const CellAppearance& look : scene.cells) {
            count += (look.*marks).size();
        }
        return count;
    }

private slots:
    void theSampleSeparatesTheStrategiesAndNeedsGuesses() {
        StepCount before = endOfRun;
        for (const char* name : {"fewest", "arcs", "propagate"}) {
            Search search = *Search::start(sample(), *strategyNamed(name));
            search.advance(endOfRun);
            QVERIFY(search.counters().undos > 0 && search.counters().placements * 4 < before * 3);
            before = search.counters().placements;
        }
    }

    void switchesAndPresetsFollowEachOtherAndAreRemembered() {
        {
            Driver user;
            user.watchPaused(sample());
            user.pick("cells", "Reading");
            QCOMPARE(strategyOf(user), "textbook");
            user.pick("cells", "Fewest");
            user.pick("inference", "Arcs");
            QCOMPARE(user.find<QComboBox>("strategy").currentText(), "Follow the consequences");
            user.pick("strategy", "Check the");
            QCOMPARE(user.find<QComboBox>("inference").currentText(), "Forward check");
            user.pick("cells", "MRV and");
            user.pick("digits", "Least");
        }
        Driver user(false);
        user.watchPaused(sample());
        QCOMPARE(strategyOf(user), "degree/lcv/forward");
        const QString title = "MRV and degree + Least harm (LCV) + Forward check";
        QCOMPARE(user.find<QComboBox>("strategy").currentText(), title);
        user.press(Qt::Key_F6);
        QCOMPARE(user.find<QComboBox>("lane3").currentText(), title);
    }

    void theChoiceOfCellAndDigitIsExplained() {
        Driver user;
        user.watchPaused(gridOf("12345" + std::string(22, '.') + "......9" + std::string(47, '.')));
        user.pick("cells", "MRV and");
        user.pick("digits", "Least");
        settleAfter(user, Qt::Key_Right);
        QCOMPARE(
            user.label("note").section(" Candidates", 0, 0),
            "r1c7 has the smallest domain, {6, 7, 8}, and of such cells the most empty peers: 14. "
            "In order of the peers that would lose it: 6 (14), 7 (14) and 8 (14).");
    }

    void aPlacementStrikesWhatItsUndoBringsBack() {
        Driver user;
        user.watchPaused(sample());
        const BoardScene& scene = user.board().scene();
        for (const char* strategy : {"Check the", "Follow"}) {
            user.pick("strategy", strategy);
            settleAfter(user, Qt::SHIFT | Qt::Key_Right);
            const BoardScene undone = scene;
            const Cell stuck = user.session().frame()->stuckAt()->cell;
            settleAfter(user, Qt::Key_Left);
            QVERIFY(countOf(scene, &CellAppearance::struck) > 0);
            for (const Cell cell : allCells) {
                QVERIFY(scene.cells[cell].struck == undone.cells[cell].circled);
            }
            QVERIFY(scene.cells[stuck].notes.empty() && scene.cells[stuck].ring == Ring::Clash);
            QVERIFY(
                user.label("note").endsWith("That leaves nothing for " + Words::of(stuck) + u'.'));
        }
    }

    void linesGoThroughTheArcsAndCanSkipThoseThatChangeNothing() {
        Driver user;
        user.watchPaused(sample());
        user.pick("strategy", "Follow");
        user.pick("language", "Python");
        settleAfter(user, Qt::SHIFT | Qt::Key_Right);
        settleAfter(user, Qt::Key_Left);
        const StepCount step = user.step();
        const BoardScene& scene = user.board().scene();
        const int removed = countOf(scene, &CellAppearance::struck);
        for (int arc = 1; arc <= removed; ++arc) {
            settleAfter(user, Qt::Key_Down);
            QCOMPARE(countOf(scene, &CellAppearance::struck), arc);
            QCOMPARE(scene.arrows.size(), 1U);
            QVERIFY(user.find<CodeView>().currentLine().startsWith("domains[cell] ="));
        }
        QVERIFY(user.label("sentence").endsWith("has nothing left."));
        settleAfter(user, Qt::Key_Down);
        QVERIFY(user.label("sentence").startsWith("AC-3 has failed"));
        QCOMPARE(user.step(), step);

        settleAfter(user, Qt::SHIFT | Qt::Key_Down, removed + 1);
        user.clickButton("Queue");
        user.clickButton("Skip arcs that change nothing");
        for (std::size_t arc = 0; arc < user.session().frame()->propagation().revisions().size();
             ++arc) {
            const QString next = user.label("arcsWaiting").section(u' ', 0, 0);
            settleAfter(user, Qt::Key_Down);
            QVERIFY2(user.label("arcTaken").startsWith("Taken: " + next), qPrintable(next));
        }
        QVERIFY(user.label("sentence").endsWith("has nothing left."));
    }

    void dancingLinksCoversFourConstraintsAndUncoversThem() {
        using Entry = ConstraintGrids::Entry;
        Driver user;
        user.watchPaused(sample());
        user.pick("strategy", "Dancing");
        const std::vector<Entry>& entries = user.find<ConstraintGrids>().entries();
        for (const auto key : {Qt::NoModifier | Qt::Key_Right, Qt::ShiftModifier | Qt::Key_Right}) {
            settleAfter(user, key);
            const Search& search = *user.session().frame();
            QCOMPARE(std::ranges::count(entries, std::optional<int>(), &Entry::options),
                     4 * search.position().grid().filledCount());
            QCOMPARE(std::ranges::count(entries, true, &Entry::hasChanged), 4);
            const Entry& chosen = *std::ranges::find(entries, true, &Entry::isChosen);
            for (const Entry& entry : entries) {
                QVERIFY(!entry.options || entry.options >= chosen.options);
                QVERIFY(!entry.hasChanged || entry.options.has_value() == search.step().deadEnd);
            }
        }
    }

    void everyCombinationCanBeSteppedSoughtAndMapped() {
        Driver user;
        user.watchPaused(sample());
        user.press(Qt::Key_M);
        for (const Strategy& strategy : allStrategies()) {
            user.pick("cells", strategy.cells->title);
            user.pick("digits", strategy.digits->title);
            user.pick("inference", strategy.inference->title);
            settleAfter(user, Qt::SHIFT | Qt::Key_Right);
            settleAfter(user, Qt::SHIFT | Qt::Key_Down, 3);
            QVERIFY(!user.label("sentence").isEmpty());
            settleAfter(user, Qt::Key_End);
            QVERIFY(user.shown().isFull());
            QVERIFY(user.board().scene().cells[Cell(0)].heat.has_value());
        }
    }
};

NINEFOLD_TEST(SwitchesTest)

} // namespace ninefold::test

#include "switches_test.moc"

#include "tests/ui/driver.h"
#include "ui/commands/samples.h"
#include "ui/replay/timeline/timeline_view.h"
#include "ui/replay/tree/tree_view.h"

namespace ninefold::test {

/// The search tree as nodes and edges.
class TreeTest : public QObject {
    Q_OBJECT

    static TreeView& settled(Driver& user) {
        user.settle();
        waitFor([&] { return !user.session().isAwaiting(Channel::Outline); }, "the tree");
        return user.find<TreeView>();
    }

    static TreeView& solvedTree(Driver& user) {
        user.watchPaused(Samples::all()[6].clues);
        user.pick("strategy", "Tightest");
        user.press(Qt::Key_End);
        return settled(user);
    }

    static TreeItem click(Driver& user, const std::function<bool(const TreeItem&)>& isWanted) {
        user.press(Qt::CTRL | Qt::Key_0);
        const TreeView& tree = settled(user);
        const auto found = std::ranges::find_if(tree.items(), isWanted);
        if (found == tree.items().end()) {
            throw TestFailure("the tree has no such item");
        }
        TreeItem item = *found;
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.areaOf(item).center());
        settled(user);
        return item;
    }

private slots:
    void aShortRunGetsTheTreeUntilTheUserChooses() {
        Driver user;
        user.watchPaused(puzzleA());
        QVERIFY(user.find<TimelineView>().isVisible());
        user.pick("strategy", "Tightest");
        QVERIFY(user.find<TreeView>().isVisible());
        user.clickButton("Tree");
        user.pick("strategy", "Try 1");
        QVERIFY(user.find<TreeView>().isVisible());
    }

    void clicksUnfoldItAndNothingOverlaps() {
        Driver user;
        const TreeView& tree = solvedTree(user);
        const std::size_t folded = tree.items().size();
        for (const TreeItem::Shape shape :
             {TreeItem::Shape::Triangle, TreeItem::Shape::ForcedRun, TreeItem::Shape::Triangle}) {
            const std::size_t before = tree.items().size();
            click(user, [&](const TreeItem& item) { return item.shape == shape; });
            QVERIFY(tree.items().size() >= before && tree.hasUnfolded());
        }
        QVERIFY(tree.items().size() > folded && user.session().isAtEnd());
        for (const TreeItem& item : tree.items()) {
            QCOMPARE(std::ranges::count_if(tree.items(),
                                           [&](const TreeItem& other) {
                                               return other.area.intersects(
                                                   item.area.adjusted(0, 0.5, 0, -0.5));
                                           }),
                     1);
        }
        user.clickButton("Fold again");
        QCOMPARE(settled(user).items().size(), folded);
    }

    void aClickGoesToANodeEvenBeforeItIsTried() {
        Driver user;
        solvedTree(user);
        for (const OutlineNode::Kind kind :
             {OutlineNode::Kind::Folded, OutlineNode::Kind::Untried}) {
            const Candidate placed = click(user, [&](const TreeItem& item) {
                                         return item.shape == TreeItem::Shape::Node &&
                                                item.node.kind == kind && !item.node.isForced &&
                                                (kind == OutlineNode::Kind::Folded ||
                                                 item.node.level < user.session().frame()->depth());
                                     }).node.placed;
            QVERIFY(user.session().frame()->step() ==
                    Step({StepKind::Place, placed.cell, placed.digit}));
        }
    }

    void theKeysPickANodeAndGoThere() {
        Driver user;
        TreeView& tree = solvedTree(user);
        const StepCount last = user.step();
        tree.setFocus();
        user.press(Qt::Key_Up);
        QVERIFY(tree.accessibleDescription().contains(QString("at step %1.").arg(last - 1)));
        user.press(Qt::Key_Return);
        QTRY_COMPARE(user.step(), last - 1);
    }

    void itsImageHoldsTheWholeTree() {
        const Scratch scratch;
        Driver user;
        const TreeView& tree = solvedTree(user);
        user.choose("saveTree");
        user.answerFileDialog(scratch.filePath("tree"));
        QTRY_VERIFY(user.banner().startsWith("Saved"));
        const QImage image(scratch.filePath("tree.png"));
        for (const TreeItem& item : tree.items()) {
            if (item.shape == TreeItem::Shape::Node &&
                item.node.kind == OutlineNode::Kind::OnPath) {
                const QPointF inside(item.area.left() + 3, item.area.center().y());
                QCOMPARE(image.pixelColor((inside * 2).toPoint()).rgb(),
                         Theme(tree.palette()).ink(Tone::Good).rgb());
            }
        }
    }
};

NINEFOLD_TEST(TreeTest)

} // namespace ninefold::test

#include "tree_test.moc"

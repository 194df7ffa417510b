#include "ui/shell/manual.h"

#include <QFile>
#include <QHBoxLayout>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace ninefold {
namespace {

constexpr std::array manualPages{"window.md",       "entering.md", "pictures.md",
                                 "playing.md",      "watching.md", "backtracking.md",
                                 "wrong-answer.md", "files.md",    "collections.md",
                                 "techniques.md",   "formats.md",  "command-line.md"};

/// Without its pictures, which show the window that is open beside it, and without links to the
/// pages for developers.
QString manualPage(const QString& name) {
    static const QRegularExpression pictures(R"(!\[[^\]]*\]\([^)]*\))");
    static const QRegularExpression outsideLinks(
        R"(\[([^\]]*)\]\((?!#|)" + QStringList(manualPages.begin(), manualPages.end()).join(u'|') +
        R"()[^)]*\))");
    QFile file(":/docs/" + name);
    return file.open(QIODevice::ReadOnly)
               ? QString::fromUtf8(file.readAll()).remove(pictures).replace(outsideLinks, R"(\1)")
               : QString();
}

void showMarkdown(QTextBrowser& page, const QString& text) {
    page.setMarkdown(text);
    for (QTextFrame* frame : page.document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat look = table->format();
            look.setBorderCollapse(true);
            look.setBorderBrush(page.palette().mid());
            look.setCellPadding(5);
            look.setBottomMargin(10);
            table->setFormat(look);
        }
    }
}

void scrollToHeading(QTextBrowser& page, const QString& anchor) {
    for (QTextBlock block = page.document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().replace(u' ', u'-') == anchor) {
            // From below, so that it lands at the top.
            page.moveCursor(QTextCursor::End);
            page.setTextCursor(QTextCursor(block));
        }
    }
}

} // namespace

Manual::Manual(QWidget* window) : QDialog(window) {
    setAttribute(Qt::WA_DeleteOnClose);
    //: In another language, add that it is in English.
    setWindowTitle(tr("Manual"));
    auto* contents = new QListWidget;
    contents->setAccessibleName(tr("Contents"));
    for (const char* name : manualPages) {
        contents->addItem(manualPage(name).section(u'\n', 0, 0).mid(2));
        contents->item(contents->count() - 1)->setSizeHint({0, fontMetrics().height() * 2});
    }
    contents->setFixedWidth(fontMetrics().horizontalAdvance(u'n') * 28);
    contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* page = new QTextBrowser;
    page->setAccessibleName(windowTitle());
    page->setOpenLinks(false);
    page->document()->setDocumentMargin(16);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(contents);
    layout->addWidget(page, 1);

    connect(contents, &QListWidget::currentRowChanged, page,
            [page](int row) { showMarkdown(*page, manualPage(manualPages[std::max(row, 0)])); });
    connect(page, &QTextBrowser::anchorClicked, page, [contents, page](const QUrl& link) {
        if (const auto* found = std::ranges::find(manualPages, link.path());
            found != manualPages.end()) {
            contents->setCurrentRow(static_cast<int>(found - manualPages.begin()));
        }
        scrollToHeading(*page, link.fragment());
    });
    contents->setCurrentRow(0);
    resize(QSize(960, 720).boundedTo(screen()->availableSize() * 0.92));
}

} // namespace ninefold

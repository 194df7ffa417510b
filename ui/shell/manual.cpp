#include "ui/shell/manual.h"

#include <QFile>
#include <QHBoxLayout>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>

namespace ninefold {
namespace {

constexpr std::array manualPages{"window.md",       "pictures.md",     "playing.md",
                                 "watching.md",     "wrong-answer.md", "techniques.md",
                                 "command-line.md", "formats.md",      "installing.md",
                                 "performance.md",  "architecture.md"};

/// Without its pictures, which show the window that is open beside it.
QString manualPage(const QString& name) {
    static const QRegularExpression pictures(R"(!\[[^\]]*\]\([^)]*\))");
    QFile file(":/docs/" + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).remove(pictures)
                                          : QString();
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
    }
    contents->setSpacing(3);
    contents->setFixedWidth(contents->sizeHintForColumn(0) + 20);
    auto* page = new QTextBrowser;
    page->setAccessibleName(windowTitle());
    page->setOpenLinks(false);
    page->document()->setDocumentMargin(16);
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(contents);
    layout->addWidget(page, 1);

    connect(contents, &QListWidget::currentRowChanged, page,
            [page](int row) { page->setMarkdown(manualPage(manualPages[std::max(row, 0)])); });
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

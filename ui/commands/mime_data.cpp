#include "ui/commands/mime_data.h"

#include "ui/board/page_document.h"
#include "ui/session/session.h"

#include <QBuffer>
#include <QImage>
#include <QMimeData>
#include <QUrl>

namespace ninefold {
namespace {

QByteArray pictureFileIn(const QMimeData& data) {
    for (const char* type : {"image/png", "image/jpeg", "image/webp", "application/pdf"}) {
        if (data.hasFormat(type)) {
            return data.data(type);
        }
    }
    // Uncompressed, which takes no time.
    QBuffer file;
    data.imageData().value<QImage>().save(&file, "BMP");
    return file.data();
}

} // namespace

bool mayHoldPuzzle(const QMimeData& data) {
    return data.hasUrls() || data.hasText() || data.hasHtml() || data.hasImage();
}

void openMimeData(const QMimeData& data, Session& session, PageDocument* own) {
    if (const QUrl url = data.urls().value(0); url.isLocalFile()) {
        if (own == nullptr || !own->takeFile(url.toLocalFile())) {
            session.open(url.toLocalFile());
        }
        return;
    }
    if (own != nullptr && own->takeText(data.text())) {
        return;
    }
    // A spreadsheet offers a picture beside its cells, and a browser an address beside its picture.
    const QString text = data.text();
    const bool hasCells = text.size() >= cellCount && !data.hasUrls() && !text.startsWith(u"http");
    if (const QByteArray picture = hasCells ? QByteArray() : pictureFileIn(data);
        !picture.isEmpty()) {
        session.pasteImage(picture);
    } else {
        // The HTML of a large range takes its program seconds to make, and its text is enough.
        constexpr qsizetype longText = 1 << 16;
        session.paste(text, text.size() < longText ? data.html() : QString());
    }
}

} // namespace ninefold

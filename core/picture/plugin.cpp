// Files into images, a page at a time, and the plugin's entry.

#include "core/io/limits.h"
#include "core/picture/page_reader.h"

#include <QBuffer>
#include <QImageReader>
#include <QLoggingCategory>
#include <QPainter>
#ifdef QT_PDF_LIB
#include <QPdfDocument>
#endif

#include <opencv2/core.hpp>

namespace ninefold::picture {
namespace {

/// More pixels than in a square of this side show a grid no better.
constexpr int longestSide = 2400;

QImage onWhite(const QImage& image) {
    if (!image.hasAlphaChannel()) {
        return image;
    }
    QImage opaque(image.size(), QImage::Format_RGB32);
    opaque.fill(Qt::white);
    QPainter(&opaque).drawImage(opaque.rect(), image);
    return opaque;
}

class ImagePages : public Pages {
public:
    explicit ImagePages(const QByteArray& file) {
        file_.setData(file);
        file_.open(QIODevice::ReadOnly);
    }

    RecordQueue read(int page) override {
        return guarded([&] { return readPage(imageOf(page)); });
    }
    QByteArray preview() override { return jpegOf(imageOf(0)); }
    FoundPuzzle readWithin(const Corners& corners) override {
        return guarded([&] { return picture::readWithin(imageOf(0), corners); });
    }

protected:
    QBuffer& file() { return file_; }

private:
    virtual QImage imageOf(int page) = 0;

    template <typename Read>
    static auto guarded(const Read& read) -> decltype(read()) {
        try {
            return read();
        } catch (const cv::Exception& error) {
            refuse(error.code == cv::Error::StsNoMem ? Fault::OutOfMemory : Fault::NoGridInPicture);
        }
    }

    QBuffer file_;
};

class Photo : public ImagePages {
public:
    using ImagePages::ImagePages;

    int count() const override { return 1; }

    RecordQueue read(int page) override {
        RecordQueue records = ImagePages::read(page);
        // A JPEG that is cut short decodes without complaint, to grey.
        const QByteArray& bytes = file().data();
        if (records.empty() && bytes.startsWith("\xff\xd8") &&
            bytes.lastIndexOf("\xff\xd9") < bytes.lastIndexOf("\xff\xda")) {
            refuse(Fault::DamagedPicture);
        }
        return records;
    }

private:
    QImage imageOf(int /*page*/) override {
        file().seek(0);
        QImageReader reader(&file());
        reader.setAutoTransform(true);
        QSize size = reader.size();
        if (reader.error() == QImageReader::UnsupportedFormatError) {
            refuse(Fault::NoImageDecoder);
        }
        if (qint64{size.width()} * size.height() > limits::picturePixels) {
            refuse(Fault::PictureTooLarge);
        }
        // By halves, which JPEG decodes to directly. A long screenshot keeps its width.
        while (qint64{size.width()} * size.height() > qint64{longestSide} * longestSide) {
            size = QSize(size.width() / 2, size.height() / 2).expandedTo({1, 1});
            reader.setScaledSize(size);
        }
        const QImage image = size.isValid() ? reader.read() : QImage();
        if (image.isNull()) {
            refuse(Fault::DamagedPicture);
        }
        return onWhite(image);
    }
};

#ifdef QT_PDF_LIB
class Pdf : public ImagePages {
public:
    explicit Pdf(const QByteArray& bytes) : ImagePages(bytes) {
        document_.load(&file());
        if (document_.error() == QPdfDocument::Error::IncorrectPassword) {
            refuse(Fault::LockedPdf);
        }
        if (document_.pageCount() == 0) {
            refuse(Fault::DamagedPicture);
        }
    }

    int count() const override { return document_.pageCount(); }

private:
    // About 150 dpi on A4, whatever size the page claims.
    QImage imageOf(int page) override {
        const QSizeF size = document_.pagePointSize(page).scaled(1750, 1750, Qt::KeepAspectRatio);
        const QImage image = document_.render(page, size.toSize().expandedTo({1, 1}));
        if (image.isNull()) {
            refuse(Fault::DamagedPicture);
        }
        return onWhite(image);
    }

    QPdfDocument document_{nullptr};
};
#endif

} // namespace
} // namespace ninefold::picture

extern "C" Q_DECL_EXPORT ninefold::PagesMaker ninefoldMakePages;

ninefold::Pages* ninefoldMakePages(const QByteArray& file) {
    using namespace ninefold::picture;
    [[maybe_unused]] static const bool isSetUp = [] {
        cv::setNumThreads(0);
        // Our own limit is on pixels, and the decoders' remarks are not for users.
        QImageReader::setAllocationLimit(0);
        QLoggingCategory::setFilterRules("qt.gui.imageio*=false\nqt.pdf*=false");
        return true;
    }();
    if (!file.startsWith("%PDF")) {
        return new Photo(file);
    }
#ifdef QT_PDF_LIB
    return new Pdf(file);
#else
    ninefold::refuse(ninefold::Fault::NoPdfReader);
#endif
}

// Files into images, a page at a time, and the plugin's entry.

#include "core/io/limits.h"
#include "core/picture/answers.h"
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

QImage onGround(const QImage& image, Qt::GlobalColor ground) {
    if (!image.hasAlphaChannel()) {
        return image;
    }
    QImage opaque(image.size(), QImage::Format_RGB32);
    opaque.fill(ground);
    QPainter(&opaque).drawImage(opaque.rect(), image);
    return opaque;
}

/// Whether what borders on the transparent parts is light, so that it would vanish on white.
bool hasLightInk(const QImage& image) {
    const QImage pixels =
        image.hasAlphaChannel() ? image.convertToFormat(QImage::Format_ARGB32) : QImage();
    constexpr int lightestOnWhite = 160;
    qint64 lightness = 0;
    for (int y = 0; y < pixels.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(pixels.constScanLine(y));
        for (int x = 1; x < pixels.width(); ++x) {
            const int rise = qAlpha(row[x]) - qAlpha(row[x - 1]);
            lightness +=
                qint64{std::abs(rise)} * (qGray(row[rise > 0 ? x : x - 1]) - lightestOnWhite);
        }
    }
    return lightness > 0;
}

/// Notices a decoder that wants more bytes than there are. Those of JPEG, GIF and BMP then fill in
/// the rest of the picture without complaint.
class WatchedBytes : public QIODevice {
public:
    explicit WatchedBytes(QByteArray bytes) : bytes_(std::move(bytes)) {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    qint64 size() const override { return bytes_.size(); }
    /// From here on. A decoder that reads ahead has run out only when it gets nothing at all.
    void watch(bool readsAhead) {
        readsAhead_ = readsAhead;
        ranOut_ = false;
    }
    bool ranOut() const { return ranOut_; }

protected:
    qint64 readData(char* data, qint64 wanted) override {
        const qint64 count = std::clamp<qint64>(size() - pos(), 0, wanted);
        ranOut_ = ranOut_ || (count < wanted && (count == 0 || !readsAhead_));
        std::copy_n(bytes_.constData() + std::min(pos(), size()), count, data);
        return count;
    }
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    QByteArray bytes_;
    bool readsAhead_ = true;
    bool ranOut_ = false;
};

class ImagePages : public Pages {
public:
    RecordQueue read(int page) override {
        RecordQueue records = guarded([&] { return readPage(imageOf(page), page == 0); });
        for (Record& record : records) {
            if (auto* found = std::get_if<FoundPuzzle>(&record)) {
                found->isAnswer = answers_.isAnswer(*found);
            }
        }
        return records;
    }
    QByteArray preview() override { return jpegOf(imageOf(0)); }
    FoundPuzzle readWithin(const Corners& corners) override {
        return guarded([&] { return picture::readWithin(imageOf(0), corners); });
    }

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

    AnswerFinder answers_;
};

class Photo : public ImagePages {
public:
    explicit Photo(QByteArray file) : file_(std::move(file)) {
        WatchedBytes bytes(file_);
        // The frames of an animation are no pages.
        if (const QImageReader reader(&bytes); reader.format() == "tiff") {
            count_ = std::max(reader.imageCount(), 1);
        }
    }

    int count() const override { return count_; }

private:
    QImage imageOf(int page) override {
        WatchedBytes bytes(file_);
        QImageReader reader(&bytes);
        reader.setAutoTransform(true);
        if (page > 0 && !reader.jumpToImage(page)) {
            refuse(Fault::DamagedPicture);
        }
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
        bytes.watch(reader.format() != "bmp");
        const QImage image = size.isValid() ? reader.read() : QImage();
        if (image.isNull() || bytes.ranOut()) {
            refuse(bytes.ranOut() ? Fault::PictureCutShort : Fault::DamagedPicture);
        }
        return onGround(image, hasLightInk(image) ? Qt::black : Qt::white);
    }

    QByteArray file_;
    int count_ = 1;
};

#ifdef QT_PDF_LIB
class Pdf : public ImagePages {
public:
    explicit Pdf(const QByteArray& bytes) {
        // The renderer would make do with the pages that are left.
        if (bytes.lastIndexOf("%%EOF") <= bytes.lastIndexOf("endobj")) {
            refuse(Fault::PictureCutShort);
        }
        file_.setData(bytes);
        file_.open(QIODevice::ReadOnly);
        document_.load(&file_);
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
        QPdfDocumentRenderOptions options;
        // Clues may be typed into a form's fields, or onto the page.
        options.setRenderFlags(QPdfDocumentRenderOptions::RenderFlag::Annotations);
        const QImage image = document_.render(page, size.toSize().expandedTo({1, 1}), options);
        if (image.isNull()) {
            refuse(Fault::DamagedPicture);
        }
        return onGround(image, Qt::white);
    }

    QBuffer file_;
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

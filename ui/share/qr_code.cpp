#include "ui/share/qr_code.h"

#ifdef NINEFOLD_HAS_QR_CODES
#include <qrcodegen/qrcodegen.hpp>
#endif

namespace ninefold {

bool makesQrCodes() {
    static const bool isAble = !qrCodeOf("?").isNull();
    return isAble;
}

QImage qrCodeOf([[maybe_unused]] const std::string& link) {
#ifdef NINEFOLD_HAS_QR_CODES
    using qrcodegen::QrCode;
    constexpr int margin = 4;
    // Enlarged here, since a viewer would blur it.
    constexpr int scale = 8;
    try {
        const QrCode code = QrCode::encodeText(link.c_str(), QrCode::Ecc::LOW);
        const int side = code.getSize() + 2 * margin;
        QImage image(side, side, QImage::Format_RGB32);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                image.setPixelColor(x, y,
                                    code.getModule(x - margin, y - margin) ? Qt::black : Qt::white);
            }
        }
        return image.scaled(image.size() * scale);
    } catch (const qrcodegen::data_too_long&) {
        return {};
    }
#else
    return {};
#endif
}

} // namespace ninefold

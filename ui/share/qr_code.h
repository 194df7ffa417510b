#pragma once

#include <QImage>

namespace ninefold {

/// Whether this build has the library for them.
bool makesQrCodes();
/// Black on white, with its margin. Null if the link is too long for one.
QImage qrCodeOf(const std::string& link);

} // namespace ninefold

#pragma once

#include <QString>

/// The packing of the JavaScript library lz-string, in its Base64 mode: LZW over UTF-16 units,
/// whose first three codes stand for a new 8-bit unit, a new 16-bit unit, and the end.
namespace ninefold::lzString {

QString pack(const QString& text);
/// Ignores what follows the end, and takes a space for the + that it once was. Throws ReadFailure
/// if it is damaged, or as soon as it passes limits::unpackedLink.
QString unpack(QStringView packed);

} // namespace ninefold::lzString

#pragma once

#include <QByteArray>
#include <QString>

#include <map>

namespace ninefold {

/// The XML parts of a zip archive by their paths; its pictures stay packed. Throws ReadFailure,
/// also as soon as the parts are known to pass the limit.
std::map<QString, QByteArray> unzipXmlParts(const QByteArray& archive);

} // namespace ninefold

#pragma once

#include <QDataStream>
#include <QIODevice>
#include <QMap>

namespace ninefold::test {

/// A zip archive of these parts, written without the library that reads it.
inline QByteArray zipOf(const QMap<QByteArray, QByteArray>& parts) {
    QByteArray file;
    QByteArray directory;
    QDataStream out(&file, QIODevice::WriteOnly);
    QDataStream index(&directory, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    index.setByteOrder(QDataStream::LittleEndian);
    for (const auto& [name, contents] : parts.toStdMap()) {
        quint32 checksum = ~0U;
        for (const char byte : contents) {
            checksum ^= static_cast<uchar>(byte);
            for (int bit = 0; bit < 8; ++bit) {
                checksum = checksum >> 1 ^ (checksum % 2 * 0xedb88320U);
            }
        }
        // Without Qt's length, and zlib's header and checksum.
        const QByteArray packed = qCompress(contents).mid(6).chopped(4);
        const auto start = static_cast<quint32>(file.size());
        out << 0x04034b50;
        index << 0x02014b50 << quint16{20};
        for (QDataStream* stream : {&out, &index}) {
            *stream << quint16{20} << quint16{0} << quint16{8} << 0 << ~checksum
                    << static_cast<quint32>(packed.size()) << static_cast<quint32>(contents.size())
                    << static_cast<quint16>(name.size()) << quint16{0};
        }
        index << quint16{0} << 0 << 0 << start;
        index.device()->write(name);
        out.device()->write(name + packed);
    }
    const auto start = static_cast<quint32>(file.size());
    const auto count = static_cast<quint16>(parts.size());
    out.device()->write(directory);
    out << 0x06054b50 << 0 << count << count << static_cast<quint32>(directory.size()) << start
        << quint16{0};
    return file;
}

} // namespace ninefold::test

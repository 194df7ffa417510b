#include "core/io/tables/zip_archive.h"

#include "core/io/limits.h"
#include "core/io/read_error.h"

#ifdef NINEFOLD_HAS_ZIP
#include <QBuffer>

#include <array>
#include <memory>
#include <minizip/unzip.h>
#endif

namespace ninefold {

#ifdef NINEFOLD_HAS_ZIP
namespace {

/// An archive may come from a pipe, so the library is given a buffer to read.
zlib_filefunc64_def functionsFor(QBuffer& buffer) {
    zlib_filefunc64_def functions{};
    functions.opaque = &buffer;
    functions.zopen64_file = [](void* opaque, const void*, int) { return opaque; };
    functions.zread_file = [](void* opaque, void*, void* data, uLong size) {
        return static_cast<uLong>(
            std::max<qint64>(static_cast<QBuffer*>(opaque)->read(static_cast<char*>(data),
                                                                 static_cast<qint64>(size)),
                             0));
    };
    functions.ztell64_file = [](void* opaque, void*) {
        return static_cast<ZPOS64_T>(static_cast<QBuffer*>(opaque)->pos());
    };
    functions.zseek64_file = [](void* opaque, void*, ZPOS64_T offset, int origin) -> long {
        auto* device = static_cast<QBuffer*>(opaque);
        const std::array<qint64, 3> starts{0, device->pos(), device->size()};
        const ZPOS64_T to = starts[origin] + offset;
        return to <= static_cast<ZPOS64_T>(device->size()) && device->seek(static_cast<qint64>(to))
                   ? 0
                   : -1;
    };
    functions.zclose_file = functions.zerror_file = [](void*, void*) { return 0; };
    return functions;
}

void require(bool isSound) {
    if (!isSound) {
        refuse(Fault::DamagedWorkbook);
    }
}

} // namespace

std::map<QString, QByteArray> unzipXmlParts(const QByteArray& archive) {
    QBuffer buffer;
    buffer.setData(archive);
    buffer.open(QIODevice::ReadOnly);
    zlib_filefunc64_def functions = functionsFor(buffer);
    const std::unique_ptr<void, int (*)(void*)> zip(unzOpen2_64("", &functions), unzClose);
    require(zip != nullptr);
    std::map<QString, QByteArray> parts;
    ZPOS64_T room = limits::workbookBytes;
    for (int status = unzGoToFirstFile(zip.get()); status != UNZ_END_OF_LIST_OF_FILE;
         status = unzGoToNextFile(zip.get())) {
        unz_file_info64 info{};
        std::array<char, 256> name{};
        require(status == UNZ_OK &&
                unzGetCurrentFileInfo64(zip.get(), &info, name.data(), name.size() - 1, nullptr, 0,
                                        nullptr, 0) == UNZ_OK);
        const QString path = QString::fromUtf8(name.data());
        if (!path.endsWith(u".xml") && !path.endsWith(u".rels")) {
            continue;
        }
        if (info.uncompressed_size > room) {
            refuse(Fault::WorkbookTooLarge);
        }
        room -= info.uncompressed_size;
        // No more is unpacked than the archive declares. If that is a lie, the checksum fails.
        QByteArray& part = parts[path];
        part.resize(static_cast<qsizetype>(info.uncompressed_size));
        require(unzOpenCurrentFile(zip.get()) == UNZ_OK &&
                unzReadCurrentFile(zip.get(), part.data(), static_cast<unsigned>(part.size())) ==
                    part.size() &&
                unzCloseCurrentFile(zip.get()) == UNZ_OK);
    }
    return parts;
}
#else
std::map<QString, QByteArray> unzipXmlParts(const QByteArray& /*archive*/) {
    refuse(Fault::NoWorkbookReader);
}
#endif

} // namespace ninefold

// Photos, screenshots and PDF. The plugin that reads them is loaded when the first one comes.

#include "core/io/characters.h"
#include "core/io/format_table.h"
#include "core/io/limits.h"
#include "core/io/pages.h"

#include <QCoreApplication>
#include <QLibrary>

namespace ninefold {
namespace {

using namespace std::string_view_literals;

bool isHeic(std::string_view start) {
    const std::string_view brand = start.substr(std::min<std::size_t>(start.size(), 4), 8);
    return std::ranges::any_of(std::array{"ftyphei", "ftyphev", "ftypmif", "ftypmsf", "ftypavi"},
                               [=](const char* known) { return brand.starts_with(known); });
}

/// PDF readers allow 1,024 bytes before the header, and web servers and mailers put some there.
std::size_t startOfPdf(std::string_view start) {
    const std::size_t header = start.substr(0, 1024).find("%PDF-");
    const bool startsLine =
        header == 0 || (header != std::string_view::npos && isAmong(start[header - 1], "\r\n\xbf"));
    return startsLine ? header : std::string_view::npos;
}

bool isPicture(std::string_view start) {
    constexpr std::array marks{"\x89PNG"sv, "\xff\xd8\xff"sv, "GIF87a"sv,
                               "GIF89a"sv,  "II*\0"sv,        "MM\0*"sv};
    const auto has = [=](std::size_t at, std::string_view mark) {
        return start.size() > at && start.substr(at).starts_with(mark);
    };
    return std::ranges::any_of(marks, [&](std::string_view mark) { return has(0, mark); }) ||
           (has(0, "RIFF") && has(8, "WEBP")) || (has(0, "BM") && has(6, "\0\0\0\0"sv)) ||
           isHeic(start) || startOfPdf(start) != std::string_view::npos;
}

ReadStep readPages(TextSource& source) {
    const std::shared_ptr<Pages> pages = Pages::open(source.takeBytes(limits::pictureBytes));
    return [&source, pages, page = 0, withGrid = 0](RecordQueue& output) mutable {
        source.reportProgress({page, pages->count(), true});
        RecordQueue records = pages->read(page++);
        for (Record& record : records) {
            const int number = pages->count() > 1 ? page : 0;
            if (auto* puzzle = std::get_if<FoundPuzzle>(&record)) {
                puzzle->page = number;
            } else {
                std::get<DamagedPuzzle>(record).error.page = number;
            }
            output.push_back(std::move(record));
        }
        withGrid += records.empty() ? 0 : 1;
        if (withGrid > 0) {
            source.omissions().pagesWithoutGrid = page - withGrid;
        } else if (page == pages->count()) {
            refuse(Fault::NoGridInPicture);
        }
        return page < pages->count();
    };
}

} // namespace

std::unique_ptr<Pages> Pages::open(const QByteArray& file) {
    const std::string_view bytes(file.data(), static_cast<std::size_t>(file.size()));
    if (isHeic(bytes)) {
        refuse(Fault::Heic);
    }
    // The same path serves the build folder and an installation.
    QLibrary plugin(QCoreApplication::applicationDirPath() + "/" NINEFOLD_PLUGIN_FOLDER
                                                             "/libninefold-picture");
    auto* make = reinterpret_cast<PagesMaker*>(plugin.resolve("ninefoldMakePages"));
    if (make == nullptr) {
        refuse(Fault::NoPicturePlugin);
    }
    const std::size_t header = startOfPdf(bytes);
    return std::unique_ptr<Pages>(
        make(header == std::string_view::npos ? file : file.mid(static_cast<qsizetype>(header))));
}

const FormatRow formats::picture{.name = "picture", .sniff = isPicture, .readBytes = readPages};

} // namespace ninefold

// Photos, screenshots and PDF. The plugin that reads them is loaded when the first one comes.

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

bool isPicture(std::string_view start) {
    constexpr std::array marks{"\x89PNG"sv, "\xff\xd8\xff"sv, "%PDF-"sv, "GIF87a"sv,
                               "GIF89a"sv,  "II*\0"sv,        "MM\0*"sv};
    const auto has = [=](std::size_t at, std::string_view mark) {
        return start.size() > at && start.substr(at).starts_with(mark);
    };
    return std::ranges::any_of(marks, [&](std::string_view mark) { return has(0, mark); }) ||
           (has(0, "RIFF") && has(8, "WEBP")) || (has(0, "BM") && has(6, "\0\0\0\0"sv)) ||
           isHeic(start);
}

Reading readPages(TextSource& source) {
    const std::shared_ptr<Pages> pages = Pages::open(source.takeBytes(limits::pictureBytes));
    return [&source, pages, page = 0, found = false](RecordQueue& output) mutable {
        source.notePage(page, pages->count());
        for (Record& record : pages->read(page++)) {
            const int number = pages->count() > 1 ? page : 0;
            if (auto* puzzle = std::get_if<FoundPuzzle>(&record)) {
                puzzle->page = number;
            } else {
                std::get<DamagedPuzzle>(record).error.page = number;
            }
            output.push_back(std::move(record));
            found = true;
        }
        if (page == pages->count() && !found) {
            refuse(Fault::NoGridInPicture);
        }
        return page < pages->count();
    };
}

} // namespace

std::unique_ptr<Pages> Pages::open(const QByteArray& file) {
    if (isHeic({file.data(), static_cast<std::size_t>(file.size())})) {
        refuse(Fault::Heic);
    }
    // The same path serves the build folder and an installation.
    QLibrary plugin(QCoreApplication::applicationDirPath() + "/" NINEFOLD_PLUGIN_FOLDER
                                                             "/libninefold-picture");
    auto* make = reinterpret_cast<PagesMaker*>(plugin.resolve("ninefoldMakePages"));
    if (make == nullptr) {
        refuse(Fault::NoPicturePlugin);
    }
    return std::unique_ptr<Pages>(make(file));
}

const FormatRow formats::picture{.name = "picture", .sniff = isPicture, .readBytes = readPages};

} // namespace ninefold

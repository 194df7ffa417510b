#include "core/io/formats/xml.h"

#include "core/io/characters.h"
#include "core/io/limits.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace ninefold {

namespace {

class XmlStream {
public:
    XmlStream(TextSource& source, std::shared_ptr<XmlFormat> format)
        : source_(&source), format_(std::move(format)), firstLine_(source.lineNumber()) {}

    bool readMore(RecordQueue& output) {
        const std::size_t before = output.size();
        bool goesOn = false;
        try {
            goesOn = readTag(output);
        } catch (const ReadFailure&) {
            format_->finish(output);
            throw;
        }
        if (!goesOn) {
            format_->finish(output);
        }
        bytesSinceRecord_ = output.size() > before ? 0 : bytesSinceRecord_;
        return goesOn;
    }

private:
    // A tag at a time, so that nothing depends on how the bytes arrive.
    bool readTag(RecordQueue& output) {
        std::size_t length = 0;
        for (char c = ' '; c != '>' && (c = source_->at(length)) != '\0'; ++length) {
            if (++bytesSinceRecord_ > limits::recordBytes) {
                refuse(Fault::RecordTooLarge);
            }
        }
        if (length == 0) {
            throw ReadFailure({Fault::BadXml, line(), 0, xml_.errorString()});
        }
        // Qt holds several copies, at two bytes a character.
        if (length > limits::lineBytes && !limits::hasRoomFor(length * 12)) {
            refuse(Fault::OutOfMemory);
        }
        xml_.addData(QString::fromUtf8(source_->unread().substr(0, length)));
        source_->skip(length);
        while (xml_.readNext() != QXmlStreamReader::Invalid) {
            if (xml_.isCharacters()) {
                text_ += xml_.text();
            } else if (xml_.isStartElement()) {
                if (++depth_ > limits::nesting) {
                    throw ReadFailure({Fault::NestedTooDeeply, line()});
                }
                text_.clear();
                format_->open(xml_.name(), xml_.attributes(), line(), output);
            } else if (xml_.isEndElement()) {
                format_->close(xml_.name(), std::exchange(text_, {}).trimmed(), line(), output);
                if (--depth_ == 0) {
                    return false;
                }
            }
        }
        if (xml_.error() != QXmlStreamReader::PrematureEndOfDocumentError) {
            throw ReadFailure({Fault::BadXml, line(), 0, xml_.errorString()});
        }
        return true;
    }

    qint64 line() const { return firstLine_ + xml_.lineNumber(); }

    TextSource* source_;
    std::shared_ptr<XmlFormat> format_;
    qint64 firstLine_;
    QXmlStreamReader xml_;
    QString text_;
    int depth_ = 0;
    std::size_t bytesSinceRecord_ = 0;
};

// "<Sudoku> day 1" is a caption, and "<pre>" comes with a grid that was copied from a page.
ReadStep refuseOtherXml(TextSource& source, Preceding preceding) {
    const std::string root = preceding == Preceding::Nothing ? rootAhead(source, preceding) : "";
    if (root.empty() ||
        std::ranges::count(std::array{"pre", "code", "tt", "p", "b", "br", "div"}, root) > 0) {
        return {};
    }
    const std::size_t end = source.lineAhead(limits::lineBytes).size();
    const std::string firstLine(trimmed(source.unread().substr(0, end), " \t\n"));
    const bool isWhole = firstLine.find("</" + root) != std::string::npos;
    if (isWhole || isAmong(firstLine[1], "?!") ||
        (firstLine.ends_with('>') && source.at(source.pass(end, " \t\n")) == '<')) {
        refuse(Fault::OtherXml);
    }
    return {};
}

} // namespace

const FormatRow formats::otherXml{
    .name = "other XML", .sniff = startsWithTag, .read = refuseOtherXml};

std::string rootAhead(TextSource& source, Preceding preceding) {
    // A file may start with a licence in a comment. Amid text, every "<!--" would be followed so
    // far.
    const std::size_t longestProlog = preceding == Preceding::Nothing ? 1 << 16 : 1 << 8;
    std::size_t at = source.pass(0, " \t");
    while (source.at(at) == '<' && isAmong(source.at(at + 1), "?!")) {
        const std::string_view end = source.at(at + 2) == '-' ? "-->" : ">";
        do {
            if (source.at(at) == '\0' || at >= longestProlog) {
                return {};
            }
            ++at;
        } while (!source.unread().substr(0, at).ends_with(end));
        at = source.pass(at, " \t\n");
    }
    std::string name;
    for (const bool isTag = source.at(at) == '<';
         isTag && name.size() < 40 && isLetter(source.at(++at));) {
        name += source.at(at);
    }
    return name;
}

ReadStep readXml(TextSource& source, std::shared_ptr<XmlFormat> format) {
    // A declaration must be the very first thing.
    source.skip(source.pass(0, " \t"));
    return [stream = std::make_shared<XmlStream>(source, std::move(format))](RecordQueue& output) {
        return stream->readMore(output);
    };
}

} // namespace ninefold

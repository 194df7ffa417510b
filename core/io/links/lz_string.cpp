#include "core/io/links/lz_string.h"

#include "core/io/limits.h"
#include "core/io/read_error.h"

#include <QHash>

#include <bit>
#include <vector>

namespace ninefold::lzString {
namespace {

constexpr std::string_view alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr unsigned narrowUnit = 0;
constexpr unsigned wideUnit = 1;
constexpr unsigned end = 2;
constexpr unsigned firstWord = 3;

// A character holds six bits, the highest first; a number is made of them the lowest first.
class BitReader {
public:
    explicit BitReader(QStringView text) : text_(text) {}

    unsigned read(int width) {
        unsigned value = 0;
        for (int bit = 0; bit < width; ++bit, ++position_) {
            const char symbol =
                position_ / 6 < text_.size() ? text_[position_ / 6].toLatin1() : '\0';
            const std::size_t six = alphabet.find(symbol == ' ' ? '+' : symbol);
            if (six == std::string_view::npos) {
                refuse(Fault::DamagedLink);
            }
            value |= (six >> (5 - position_ % 6) & 1U) << bit;
        }
        return value;
    }

private:
    QStringView text_;
    qsizetype position_ = 0;
};

class BitWriter {
public:
    void write(unsigned value, int width) {
        for (int bit = 0; bit < width; ++bit) {
            six_ = six_ << 1U | (value >> bit & 1U);
            if (++count_ % 6 == 0) {
                text_ += QChar::fromLatin1(alphabet[std::exchange(six_, 0)]);
            }
        }
    }

    // lz-string reads one character ahead.
    QString finish() && {
        write(0, 6 - count_ % 6);
        return std::move(text_);
    }

private:
    QString text_;
    unsigned six_ = 0;
    int count_ = 0;
};

int widthOf(std::size_t highestCode) {
    return static_cast<int>(std::bit_width(highestCode));
}

} // namespace

QString pack(const QString& text) {
    const QStringView all(text);
    QHash<QStringView, unsigned> codes;
    BitWriter bits;
    unsigned next = firstWord;
    // The code after the last that is given out is kept for the word that is being learnt.
    int width = widthOf(end);
    for (qsizetype at = 0, length = 0; at < all.size(); at += length) {
        const bool isNew = !codes.contains(all.sliced(at, 1));
        if (isNew) {
            codes[all.sliced(at, 1)] = next++;
        }
        if (at > 0) {
            codes[all.sliced(at - length, length + 1)] = next++;
        }
        length = 1;
        while (at + length < all.size() && codes.contains(all.sliced(at, length + 1))) {
            ++length;
        }
        if (const unsigned unit = all[at].unicode(); isNew) {
            bits.write(unit < 256 ? narrowUnit : wideUnit, width);
            bits.write(unit, unit < 256 ? 8 : 16);
        } else {
            bits.write(codes[all.sliced(at, length)], width);
        }
        width = widthOf(next);
    }
    bits.write(end, width);
    return std::move(bits).finish();
}

QString unpack(QStringView packed) {
    // Each is a stretch of the text so far. The last lacks its final unit until the next is read.
    struct Word {
        qsizetype start;
        qsizetype length;
    };
    std::vector<Word> words;
    QString text;
    BitReader bits(packed);
    for (;;) {
        const unsigned code = bits.read(widthOf(end + words.size()));
        const qsizetype start = text.size();
        if (code == end) {
            return text;
        }
        if (code < end) {
            text += QChar(bits.read(code == narrowUnit ? 8 : 16));
            words.insert(words.end() - (words.empty() ? 0 : 1), {start, 1});
        } else if (code - firstWord < words.size()) {
            const Word word = words[code - firstWord];
            for (qsizetype i = 0; i < word.length; ++i) {
                text += text.at(word.start + i);
            }
        } else {
            refuse(Fault::DamagedLink);
        }
        if (text.size() > limits::unpackedLink) {
            refuse(Fault::LinkTooLarge);
        }
        words.push_back({start, text.size() - start + 1});
    }
}

} // namespace ninefold::lzString

#pragma once

#include <QByteArray>

#include <algorithm>
#include <array>
#include <memory>

/// The digit model: a small convolutional network, which needs no library.
namespace ninefold::picture {

inline constexpr int patchSide = 32;
/// A cell by rows, with 0 for its ground and about 1 for its ink.
using Patch = std::array<float, std::size_t{patchSide} * patchSide>;

/// What a cell can hold. Digit d is `printed + d - 1` or `handwritten + d - 1`.
namespace kinds {
inline constexpr int empty = 0;
inline constexpr int pencilMarks = 1;
/// A digit on its side or head, or a letter.
inline constexpr int other = 2;
/// Two digits in print, as in a calendar.
inline constexpr int number = 3;
inline constexpr int printed = 4;
inline constexpr int handwritten = 13;
inline constexpr int count = 22;
} // namespace kinds

using Probabilities = std::array<float, kinds::count>;

/// Weights by input and then output, and after them a bias for each output.
template <std::size_t Inputs, std::size_t Outputs>
struct Dense {
    static constexpr std::size_t inputs = Inputs;
    static constexpr std::size_t outputs = Outputs;
    using Output = std::array<float, Outputs>;

    std::array<Output, Inputs + 1> rows;

    /// Adds what `Count` inputs give, from the one numbered `first`.
    template <std::size_t Count>
    void add(const float* values, std::size_t first, Output& sums) const {
        for (std::size_t i = 0; i < Count; ++i) {
            for (std::size_t o = 0; o < Outputs; ++o) {
                sums[o] += values[i] * rows[first + i][o];
            }
        }
    }

    Output apply(const float* values) const {
        Output sums = rows.back();
        add<Inputs>(values, 0, sums);
        return sums;
    }
};

/// Square planes, with the channels of a pixel together and a border of zeros.
template <std::size_t Side, std::size_t Channels>
struct Planes {
    std::array<float, (Side + 2) * (Side + 2) * Channels> values{};

    /// The border is row and column 0.
    static constexpr std::size_t at(std::size_t y, std::size_t x) {
        return (y * (Side + 2) + x) * Channels;
    }
};

/// A 3x3 convolution, ReLU, and 2x2 pooling.
template <std::size_t Side, std::size_t In, std::size_t Out>
struct Convolution : Dense<9 * In, Out> {
    using Input = Planes<Side, In>;
    struct Result : Planes<Side / 2, Out> {
        /// Which of its four pixels each value came from, for training.
        std::array<std::uint8_t, (Side / 2 + 2) * (Side / 2 + 2) * Out> sources{};
    };

    void apply(const Input& input, Result& result) const {
        result.values.fill(0);
        for (std::size_t y = 0; y < Side; ++y) {
            for (std::size_t x = 0; x < Side; ++x) {
                auto sums = this->rows.back();
                for (std::size_t row = 0; row < 3; ++row) {
                    this->template add<3 * In>(&input.values[Input::at(y + row, x)], row * 3 * In,
                                               sums);
                }
                const std::size_t to = Result::at(y / 2 + 1, x / 2 + 1);
                const auto source = static_cast<std::uint8_t>(y % 2 * 2 + x % 2);
                for (std::size_t o = 0; o < Out; ++o) {
                    const bool wins = sums[o] > result.values[to + o];
                    result.sources[to + o] = wins ? source : result.sources[to + o];
                    result.values[to + o] = wins ? sums[o] : result.values[to + o];
                }
            }
        }
    }
};

/// The convolutional network that classifies the image of one cell.
struct Network {
    Convolution<32, 1, 16> first;
    Convolution<16, 16, 32> second;
    Convolution<8, 32, 64> third;
    Dense<std::size_t{4} * 4 * 64, 96> hidden;
    Dense<96, kinds::count> last;

    /// What each layer made of one patch.
    struct Trace {
        decltype(Network::first)::Input patch;
        decltype(Network::first)::Result first;
        decltype(Network::second)::Result second;
        decltype(Network::third)::Result third;
        std::array<float, decltype(Network::hidden)::inputs> flat{};
        decltype(Network::hidden)::Output hidden{};
    };

    Probabilities classify(const Patch& patch, Trace& trace) const;

    /// Calls `visit` with each layer of this network, and the same layer of any others.
    template <typename Visit, typename... Others>
    void forEachLayer(const Visit& visit, Others&... others) {
        visit(first, others.first...);
        visit(second, others.second...);
        visit(third, others.third...);
        visit(hidden, others.hidden...);
        visit(last, others.last...);
    }

    /// Every weight in order, in half precision and little-endian.
    QByteArray save();
    static std::unique_ptr<Network> load(const QByteArray& saved);
};

} // namespace ninefold::picture

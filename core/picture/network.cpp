#include "core/picture/network.h"

#include <QDataStream>
#include <QFloat16>
#include <QIODevice>

#include <cmath>
#include <numeric>

namespace ninefold::picture {

// Compiled for AVX2 as well, where the loader can choose. The results are the same to the bit.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
[[gnu::flatten, gnu::target_clones("avx2", "default")]]
#endif
Probabilities Network::classify(const Patch& patch, Trace& trace) const {
    for (std::size_t y = 0; y < patchSide; ++y) {
        std::copy_n(&patch[y * patchSide], patchSide,
                    &trace.patch.values[decltype(trace.patch)::at(y + 1, 1)]);
    }
    first.apply(trace.patch, trace.first);
    second.apply(trace.first, trace.second);
    third.apply(trace.second, trace.third);
    constexpr std::size_t rowLength = decltype(hidden)::inputs / 4;
    for (std::size_t y = 0; y < 4; ++y) {
        std::copy_n(&trace.third.values[decltype(trace.third)::at(y + 1, 1)], rowLength,
                    &trace.flat[y * rowLength]);
    }
    trace.hidden = hidden.apply(trace.flat.data());
    for (float& value : trace.hidden) {
        value = std::max(value, 0.0F);
    }

    Probabilities scores = last.apply(trace.hidden.data());
    const float greatest = std::ranges::max(scores);
    for (float& score : scores) {
        score = std::exp(score - greatest);
    }
    const float total = std::accumulate(scores.begin(), scores.end(), 0.0F);
    for (float& score : scores) {
        score /= total;
    }
    return scores;
}

QByteArray Network::save() {
    QByteArray saved;
    QDataStream stream(&saved, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    forEachLayer([&](const auto& layer) {
        for (const auto& row : layer.rows) {
            for (const float weight : row) {
                stream << qfloat16(weight);
            }
        }
    });
    return saved;
}

std::unique_ptr<Network> Network::load(const QByteArray& saved) {
    auto network = std::make_unique<Network>();
    QDataStream stream(saved);
    stream.setByteOrder(QDataStream::LittleEndian);
    network->forEachLayer([&](auto& layer) {
        for (auto& row : layer.rows) {
            for (float& weight : row) {
                qfloat16 half{};
                stream >> half;
                weight = half;
            }
        }
    });
    return network;
}

} // namespace ninefold::picture

#include "core/picture/training/trainer.h"

#include <cmath>
#include <utility>

namespace ninefold::picture {
namespace {

/// Adds to the layer's gradient, and returns the errors of those inputs that ReLU let through.
template <std::size_t In, std::size_t Out>
std::array<float, In> backwards(const Dense<In, Out>& layer, const std::array<float, In>& input,
                                const std::array<float, Out>& errors, Dense<In, Out>& gradient) {
    std::array<float, In> before{};
    for (std::size_t i = 0; i <= In; ++i) {
        const float value = i < In ? input[i] : 1;
        for (std::size_t o = 0; value != 0 && o < Out; ++o) {
            gradient.rows[i][o] += value * errors[o];
        }
        for (std::size_t o = 0; value != 0 && i < In && o < Out; ++o) {
            before[i] += layer.rows[i][o] * errors[o];
        }
    }
    return before;
}

/// Only the pixel that won its pool, and passed ReLU, has any share in an error.
template <std::size_t Side, std::size_t In, std::size_t Out>
Planes<Side, In> backwards(const Convolution<Side, In, Out>& layer, const Planes<Side, In>& input,
                           const typename Convolution<Side, In, Out>::Result& result,
                           const Planes<Side / 2, Out>& errors,
                           Convolution<Side, In, Out>& gradient) {
    Planes<Side, In> before;
    for (std::size_t o = 0; o < Out; ++o) {
        // One output's weights side by side, so that the loops below are vectors.
        std::array<float, 9 * In> weights{};
        std::array<float, 9 * In> sums{};
        for (std::size_t i = 0; i < weights.size(); ++i) {
            weights[i] = layer.rows[i][o];
        }
        for (std::size_t pixel = 0; pixel < Side * Side / 4; ++pixel) {
            const std::size_t y = pixel / (Side / 2);
            const std::size_t x = pixel % (Side / 2);
            const std::size_t at = errors.at(y + 1, x + 1) + o;
            const float error = result.values[at] > 0 ? errors.values[at] : 0;
            for (std::size_t row = 0; error != 0 && row < 3; ++row) {
                const std::size_t from =
                    input.at(2 * y + result.sources[at] / 2 + row, 2 * x + result.sources[at] % 2);
                for (std::size_t i = 0; i < 3 * In; ++i) {
                    sums[row * 3 * In + i] += error * input.values[from + i];
                    before.values[from + i] += error * weights[row * 3 * In + i];
                }
            }
            gradient.rows.back()[o] += error;
        }
        for (std::size_t i = 0; i < sums.size(); ++i) {
            gradient.rows[i][o] += sums[i];
        }
    }
    return before;
}

} // namespace

Trainer::Trainer(cv::RNG& random) {
    network_.forEachLayer([&](auto& layer) {
        const std::size_t inputs = layer.rows.size() - 1;
        for (std::size_t i = 0; i < inputs; ++i) {
            for (float& weight : layer.rows[i]) {
                weight = static_cast<float>(
                    random.gaussian(std::sqrt(1.5 / static_cast<double>(inputs))));
            }
        }
    });
}

bool Trainer::show(const Patch& patch, int kind) {
    Probabilities errors = network_.classify(patch, trace_);
    const bool isRight = std::ranges::max_element(errors) - errors.begin() == kind;
    // A little doubt is taught too, so that the odds of the second choice mean something.
    constexpr float doubt = 0.002F;
    std::ranges::for_each(errors, [](float& error) { error -= doubt / kinds::count; });
    errors[kind] -= 1 - doubt;

    const auto atHidden = backwards(network_.last, trace_.hidden, errors, gradient_.last);
    const auto flat = backwards(network_.hidden, trace_.flat, atHidden, gradient_.hidden);
    Planes<4, decltype(Network::third)::outputs> atThird;
    for (std::size_t y = 0; y < 4; ++y) {
        std::copy_n(&flat[y * flat.size() / 4], flat.size() / 4,
                    &atThird.values[decltype(atThird)::at(y + 1, 1)]);
    }
    const auto atSecond =
        backwards(network_.third, trace_.second, trace_.third, atThird, gradient_.third);
    const auto atFirst =
        backwards(network_.second, trace_.first, trace_.second, atSecond, gradient_.second);
    backwards(network_.first, trace_.patch, trace_.first, atFirst, gradient_.first);
    return isRight;
}

void Trainer::learn(float rate) {
    constexpr float decay = 0.03F;
    const auto batches = static_cast<float>(++batches_);
    const float step =
        rate * std::sqrt(1 - std::pow(0.999F, batches)) / (1 - std::pow(0.9F, batches));
    network_.forEachLayer(
        [=](auto& layer, auto& gradient, auto& mean, auto& meanSquare) {
            for (std::size_t i = 0; i < layer.rows.size(); ++i) {
                for (std::size_t o = 0; o < layer.rows[i].size(); ++o) {
                    // The addend keeps a dead unit's means from becoming denormal, which is slow.
                    const float slope = std::exchange(gradient.rows[i][o], 0.0F) + 1e-12F;
                    float& first = mean.rows[i][o];
                    float& second = meanSquare.rows[i][o];
                    first += 0.1F * (slope - first);
                    second += 0.001F * (slope * slope - second);
                    float& weight = layer.rows[i][o];
                    weight -= step * first / (std::sqrt(second) + 1e-5F) + rate * decay * weight;
                }
            }
        },
        gradient_, mean_, meanSquare_);
}

} // namespace ninefold::picture

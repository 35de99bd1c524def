#pragma once

// Gradient descent, for a list of numbers and for a network.

#include <cmath>
#include <span>
#include <vector>

namespace haisai::arena {

/// Kingma and Ba's Adam, with weight decay. It moves a copy of its own, and `follow` takes a running mean of that.
class Descent {
public:
    explicit Descent(std::span<const float> start)
        : weights(start.begin(), start.end()), slope(start.size()), momentum_(start.size()), variance_(start.size()) {}

    /// Steps down the `slope` that has been summed, and clears it.
    void step(float rate, float decay) {
        first_bias_ *= 0.9F;
        second_bias_ *= 0.999F;
        const float size = rate * std::sqrt(1 - second_bias_) / (1 - first_bias_);
        for (std::size_t i = 0; i < weights.size(); ++i) {
            momentum_[i] += 0.1F * (slope[i] - momentum_[i]);
            variance_[i] += 0.001F * (slope[i] * slope[i] - variance_[i]);
            weights[i] -= size * momentum_[i] / (std::sqrt(variance_[i]) + 1e-4F) + rate * decay * weights[i];
            slope[i] = 0;
        }
    }

    /// Moves `mean` this `part` of the way to the weights. The mean is free of most of the steps' noise.
    void follow(std::span<float> mean, float part) const {
        for (std::size_t i = 0; i < weights.size(); ++i) mean[i] += part * (weights[i] - mean[i]);
    }

    std::vector<float> weights;
    std::vector<float> slope;

private:
    std::vector<float> momentum_;
    std::vector<float> variance_;
    float first_bias_ = 1;
    float second_bias_ = 1;
};

/// Adds one layer's part of the slope, and gives the slope by its inputs, where they are rectified units that fired.
template <std::size_t Inputs, std::size_t Width>
std::array<float, Inputs> add_layer_slope(Descent& descent, int start, const std::array<float, Inputs>& inputs,
                                          const std::array<float, Width> by_output, bool goes_deeper) {
    std::array<float, Inputs> by_input{};
    for (std::size_t unit = 0; unit < Width; ++unit) descent.slope[start + unit] += by_output[unit];
    for (std::size_t i = 0; i < Inputs; ++i) {
        const float input = inputs[i];
        if (input == 0) continue;
        float* slope = &descent.slope[start + (1 + i) * Width];
        for (std::size_t unit = 0; unit < Width; ++unit) slope[unit] += input * by_output[unit];
        if (!goes_deeper) continue;
        const float* weights = &descent.weights[start + (1 + i) * Width];
        float sum = 0;
        for (std::size_t unit = 0; unit < Width; ++unit) sum += weights[unit] * by_output[unit];
        by_input[i] = sum;
    }
    return by_input;
}

/// Fits `mean` to lessons that have an `input`, and give the `slope` of their loss by the outputs.
template <class Net>
class NetworkFit {
public:
    explicit NetworkFit(Net& mean) : mean_(mean), now_(mean), descent_(mean.weights) {}

    template <class Lesson>
    void add(const Lesson& lesson) {
        const auto activations = now_.run(lesson.input);
        add_slope(lesson.input, activations, lesson.slope(activations.output));
    }

    /// Learns only how the two differ, and gives that this `weight`.
    template <class Lesson>
    void add_gap(const Lesson& one, const Lesson& other, float weight) {
        const auto of_one = now_.run(one.input);
        const auto of_other = now_.run(other.input);
        auto slope = one.slope(of_one.output);
        auto opposite = other.slope(of_other.output);
        for (std::size_t i = 0; i < slope.size(); ++i) {
            slope[i] = weight * (slope[i] - opposite[i]);
            opposite[i] = -slope[i];
        }
        add_slope(one.input, of_one, slope);
        add_slope(other.input, of_other, opposite);
    }

    void step(float rate, float follow) {
        descent_.step(rate, 0.01F);
        descent_.follow(mean_.weights, follow);
        std::ranges::copy(descent_.weights, now_.weights.begin());
    }

private:
    void add_slope(const Net::Input& input, const Net::Activations& activations, const Net::Output& by_output) {
        const auto by_second = add_layer_slope(descent_, Net::third_layer, activations.second, by_output, true);
        const auto by_first = add_layer_slope(descent_, Net::second_layer, activations.first, by_second, true);
        add_layer_slope(descent_, 0, input, by_first, false);
    }

    Net& mean_;
    Net now_;
    Descent descent_;
};

}  // namespace haisai::arena

#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cmath>
#include <span>

namespace haisai {

/// A network with two hidden layers of rectified units. Each layer lies in `weights` as its biases, and then a row for
/// each of its inputs.
template <int Inputs, int Wide, int Narrow, int Outputs>
struct Network {
    static constexpr int inputs = Inputs;
    static constexpr int wide = Wide;
    static constexpr int narrow = Narrow;
    static constexpr int outputs = Outputs;
    static constexpr int second_layer = (1 + Inputs) * Wide;
    static constexpr int third_layer = second_layer + (1 + Wide) * Narrow;
    static constexpr int size = third_layer + (1 + Narrow) * Outputs;

    using Input = std::array<float, Inputs>;
    using Output = std::array<float, Outputs>;
    /// The first layer's sums, to which inputs can be added a group at a time.
    using Sums = std::array<float, Wide>;

    struct Activations {
        Sums first;
        std::array<float, Narrow> second;
        Output output;
    };

    std::array<float, size> weights;

    [[nodiscard]] Sums biases() const { return row<Wide>(0); }

    /// Adds the inputs from number `first` on.
    void add(Sums& sums, std::span<const float> values, int first) const { add_rows(sums, values, (1 + first) * Wide); }

    [[nodiscard]] Activations finish(const Sums& sums) const {
        Activations result{rectified(sums), row<Narrow>(second_layer), row<Outputs>(third_layer)};
        add_rows(result.second, result.first, second_layer + Narrow);
        result.second = rectified(result.second);
        add_rows(result.output, result.second, third_layer + Outputs);
        return result;
    }

    [[nodiscard]] Activations run(const Input& input) const {
        Sums sums = biases();
        add(sums, input, 0);
        return finish(sums);
    }

private:
    template <std::size_t Width>
    [[nodiscard]] std::array<float, Width> row(int start) const {
        std::array<float, Width> values;
        std::copy_n(&weights[start], Width, values.begin());
        return values;
    }

    template <std::size_t Width>
    void add_rows(std::array<float, Width>& sums, std::span<const float> values, int start) const {
        // About half of the values are zero, in no pattern that a branch could learn.
        std::array<int, std::max(Inputs, Wide)> active;
        int count = 0;
        for (int i = 0; i < std::ssize(values); ++i) {
            active[count] = i;
            count += values[i] != 0 ? 1 : 0;
        }
        std::array<float, Width> total = sums;
        for (const int i : std::span(active.data(), count)) {
            const float value = values[i];
            const float* from = &weights[start + i * Width];
            for (std::size_t unit = 0; unit < Width; ++unit) total[unit] += value * from[unit];
        }
        sums = total;
    }

    template <std::size_t Width>
    [[nodiscard]] static std::array<float, Width> rectified(std::array<float, Width> values) {
        for (float& value : values) value = std::max(value, 0.0F);
        return values;
    }
};

/// Fills a network's inputs one after another. Those left over stay zero, as room to grow.
class InputWriter {
public:
    explicit InputWriter(std::span<float> inputs) : rest_(inputs) { std::ranges::fill(inputs, 0.0F); }

    template <class... Numbers>
    void add(Numbers... values) {
        assert(rest_.size() >= sizeof...(values));
        ((rest_.front() = static_cast<float>(values), rest_ = rest_.subspan(1)), ...);
    }
    /// `count` inputs, of which number `which`, or the nearest, is 1.
    void add_one_of(int count, int which) {
        rest_[std::clamp(which, 0, count - 1)] = 1;
        skip(count);
    }
    /// Takes the next `count` inputs for a writer of their own, which may leave them zero.
    [[nodiscard]] InputWriter section(int count) {
        InputWriter part(rest_.first(count));
        skip(count);
        return part;
    }

private:
    void skip(int count) { rest_ = rest_.subspan(count); }

    std::span<float> rest_;
};

[[nodiscard]] inline float logistic(float odds) { return 1 / (1 + std::exp(-odds)); }

/// Turns logarithms of weights into shares that add up to 1.
template <std::size_t Count>
[[nodiscard]] std::array<float, Count> softmax(const float* logarithms) {
    const float most = *std::max_element(logarithms, logarithms + Count);
    std::array<float, Count> shares;
    float total = 0;
    for (std::size_t i = 0; i < Count; ++i) total += shares[i] = std::exp(logarithms[i] - most);
    for (float& share : shares) share /= total;
    return shares;
}

}  // namespace haisai

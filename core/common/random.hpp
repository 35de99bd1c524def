#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <span>
#include <utility>

namespace haisai {

inline constexpr std::int64_t max_seed = (std::int64_t{1} << 53) - 1;

inline constexpr std::uint64_t split_mix_step = 0x9E3779B97F4A7C15;

/// Vigna's SplitMix64: advances `state` and returns a well-mixed value, for seeding other generators.
[[nodiscard]] constexpr std::uint64_t split_mix(std::uint64_t& state) {
    std::uint64_t z = state += split_mix_step;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return z ^ z >> 31;
}

/// Blackman and Vigna's xoshiro256++. The standard library's distributions differ between implementations;
/// this gives one sequence for a seed, natively and in WebAssembly.
class Random {
public:
    explicit constexpr Random(std::uint64_t seed) {
        for (auto& word : state_) word = split_mix(seed);
    }

    constexpr std::uint64_t next() {
        const std::uint64_t result = std::rotl(state_[0] + state_[3], 23) + state_[0];
        const std::uint64_t shifted = state_[1] << 17;
        state_[2] ^= state_[0];
        state_[3] ^= state_[1];
        state_[1] ^= state_[2];
        state_[0] ^= state_[3];
        state_[2] ^= shifted;
        state_[3] = std::rotl(state_[3], 45);
        return result;
    }

    /// Uniform in [0, bound), without bias, by Lemire's multiply and reject.
    constexpr int below(int bound) {
        assert(bound > 0);
        const auto range = static_cast<std::uint32_t>(bound);
        while (true) {
            const std::uint64_t product = (next() >> 32) * range;
            const auto low = static_cast<std::uint32_t>(product);
            if (low >= range || low >= -range % range) return static_cast<int>(product >> 32);
        }
    }

    /// Moves a uniform sample of `count` items, in random order, to the front.
    template <class T>
    constexpr void shuffle_front(std::span<T> items, int count) {
        assert(count >= 0 && std::cmp_less_equal(count, items.size()));
        for (int i = 0; i < count; ++i) std::swap(items[i], items[i + below(static_cast<int>(items.size()) - i)]);
    }

private:
    std::array<std::uint64_t, 4> state_{};
};

}  // namespace haisai

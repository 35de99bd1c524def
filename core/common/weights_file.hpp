#pragma once

// A file of weights is little-endian 32-bit floats: its format's version, and then the members of its struct.

#include <bit>
#include <cassert>
#include <cstring>
#include <memory>
#include <span>
#include <type_traits>

namespace haisai {

static_assert(std::endian::native == std::endian::little);

template <class Weights>
[[nodiscard]] bool holds_weights(std::span<const unsigned char> file) {
    if (file.size() != sizeof(float) + sizeof(Weights)) return false;
    float version = 0;
    std::memcpy(&version, file.data(), sizeof(float));
    return version == Weights::version;
}

template <class Weights>
[[nodiscard]] std::unique_ptr<Weights> weights_in(std::span<const unsigned char> file) {
    static_assert(std::is_trivially_copyable_v<Weights>);
    assert(holds_weights<Weights>(file));
    auto weights = std::make_unique<Weights>();
    std::memcpy(weights.get(), file.data() + sizeof(float), sizeof(Weights));
    return weights;
}

}  // namespace haisai

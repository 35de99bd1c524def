#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "common/random.hpp"

namespace haisai::mahjong::value {

/// One multiplication spreads a key well enough, and spares the table its own mixing.
struct KeyHash {
    using is_avalanching = std::true_type;

    /// The product's high half is the well mixed one, so it goes into the low half too.
    std::size_t operator()(std::uint64_t key) const {
        const std::uint64_t product = key * split_mix_step;
        return product ^ product >> 32;
    }
};

/// What has been worked out, by key.
template <class Value>
using Memo = boost::unordered_flat_map<std::uint64_t, Value, KeyHash>;

/// Out of line, to keep the lookups small.
template <class Value>
[[gnu::noinline]] void remember(Memo<Value>& memo, std::uint64_t key, const Value& value) {
    memo.emplace(key, value);
}

/// `make` may itself add to the memo.
template <class Value, class Make>
[[gnu::always_inline]] inline Value remembered(Memo<Value>& memo, std::uint64_t key, const Make& make) {
    if (const auto known = memo.find(key); known != memo.end()) return known->second;
    const Value made = make();
    remember(memo, key, made);
    return made;
}

}  // namespace haisai::mahjong::value

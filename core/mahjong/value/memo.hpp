#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <vector>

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

/// A memo whose latest answers lie in a small table in front of it, where a key has only one place to look.
template <class Value>
class QuickMemo {
public:
    /// `key` is not all ones.
    template <class Make>
    [[gnu::always_inline]] const Value& of(std::uint64_t key, const Make& make) {
        Entry& entry = latest_[key * split_mix_step >> (64 - bits)];
        if (entry.key != key) [[unlikely]]
            fill(entry, key, make);
        return entry.value;
    }

private:
    struct Entry {
        std::uint64_t key = ~std::uint64_t{0};
        Value value;
    };
    static constexpr int bits = 12;

    template <class Make>
    [[gnu::noinline]] void fill(Entry& entry, std::uint64_t key, const Make& make) {
        entry = {key, remembered(all_, key, make)};
    }

    std::vector<Entry> latest_ = std::vector<Entry>(1 << bits);
    Memo<Value> all_;
};

}  // namespace haisai::mahjong::value

#pragma once

#include <cassert>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace haisai::mahjong::value {

/// A hash table that only grows, for keys other than 0. It has no erasing, no iterators and one array, which keeps
/// it several times smaller in WebAssembly than a general one.
/// An emptier one finds more keys at the first try, which is worth the room for a small table that is asked often.
template <class Value, std::size_t MostPercentFull = 70>
class FlatMap {
public:
    /// Valid until the next `insert`.
    [[nodiscard]] const Value* find(std::uint64_t key) const {
        const Entry& entry = entries_[place_of(key)];
        return entry.key == 0 ? nullptr : &entry.value;
    }

    /// `key` is new.
    [[gnu::noinline]] void insert(std::uint64_t key, const Value& value) {
        assert(key != 0 && find(key) == nullptr);
        if (100 * ++size_ > MostPercentFull * entries_.size()) {
            const std::vector<Entry> old = std::exchange(entries_, std::vector<Entry>(2 * entries_.size()));
            --shift_;
            for (const Entry& entry : old) {
                if (entry.key != 0) entries_[place_of(entry.key)] = entry;
            }
        }
        entries_[place_of(key)] = {key, value};
    }

    /// `make` may itself insert.
    template <class Make>
    [[gnu::always_inline]] Value remembered(std::uint64_t key, const Make& make) {
        if (const Value* known = find(key)) return *known;
        const Value made = make();
        insert(key, made);
        return made;
    }

    [[nodiscard]] std::size_t size() const { return size_; }

private:
    struct Entry {
        std::uint64_t key = 0;
        Value value{};
    };

    [[nodiscard]] std::size_t place_of(std::uint64_t key) const {
        auto place = static_cast<std::size_t>(key * 0x9E3779B97F4A7C15 >> shift_);
        while (entries_[place].key != key && entries_[place].key != 0) place = (place + 1) & (entries_.size() - 1);
        return place;
    }

    std::vector<Entry> entries_ = std::vector<Entry>(256);
    int shift_ = 64 - 8;
    std::size_t size_ = 0;
};

}  // namespace haisai::mahjong::value

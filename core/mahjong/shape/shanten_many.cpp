#include "mahjong/shape/shanten_many.hpp"

#include <bit>
#include <cstring>
#include <numeric>

#include "mahjong/shape/shanten.hpp"
#include "mahjong/tiles/writing.hpp"

namespace haisai::mahjong {
namespace {

// Several counts are worked on at once, as the bytes of one word.
static_assert(std::endian::native == std::endian::little);

template <class Word>
Word load(const std::uint8_t* counts) {
    Word word = 0;
    std::memcpy(&word, counts, sizeof word);
    return word;
}

bool has_fifth_copy(const std::uint8_t* hand) {
    constexpr std::uint64_t ones = 0x0101010101010101;
    std::uint64_t high_bits = 0;
    for (const int start : {0, 8, 16, 24, kind_count - 8}) {
        const auto word = load<std::uint64_t>(hand + start);
        high_bits |= word | (word + (127 - copies_per_kind) * ones);
    }
    return (high_bits & 128 * ones) != 0;
}

/// Four counts as a number in base 5: one multiplication joins them by twos, and another joins the twos.
std::uint32_t pattern_of(std::uint32_t four_counts) {
    return (four_counts * (0x100 + 5) >> 8 & 0x00FF00FF) * (0x10000 + 25) >> 16;
}

/// The tiles, kinds and pairs of some counts, a byte each, so that one addition sums all three.
struct Tally {
    std::uint32_t bytes = 0;

    constexpr Tally operator+(Tally other) const { return {bytes + other.bytes}; }
    [[nodiscard]] int tiles() const { return static_cast<int>(bytes & 0xFF); }
    [[nodiscard]] int kinds() const { return static_cast<int>(bytes >> 8 & 0xFF); }
    [[nodiscard]] int pairs() const { return static_cast<int>(bytes >> 16); }
};

/// By pattern.
constexpr auto tallies = [] {
    std::array<Tally, 625> table{};
    for (std::uint32_t pattern = 1; pattern < table.size(); ++pattern) {
        const std::uint32_t count = pattern % 5;
        table[pattern] = table[pattern / 5] + Tally{count + (count >= 1 ? 0x100 : 0) + (count >= 2 ? 0x10000 : 0)};
    }
    return table;
}();

std::unexpected<InputError> refuse_hand(std::span<const std::uint8_t> counts, std::size_t index) {
    for (const Kind kind : all_kinds) {
        if (counts[kind] <= copies_per_kind) continue;
        return refuse(ErrorCode::too_many_copies, Reason::fifth_copy_in_batch, "counts",
                      {{"index", index}, {"tile", tile_name(kind)}});
    }
    const int tiles = std::accumulate(counts.begin(), counts.end(), 0);
    return refuse(ErrorCode::tile_count, Reason::tile_count_in_batch, "counts", {{"index", index}, {"count", tiles}});
}

}  // namespace

Checked<std::size_t> hands_in(std::size_t length) {
    if (length % kind_count == 0) return length / kind_count;
    return refuse(ErrorCode::tile_count, Reason::ragged_batch, "counts", {{"length", length}});
}

Checked<void> shanten_many(std::span<const std::uint8_t> counts, std::span<std::int8_t> results,
                           std::size_t first_hand) {
    for (std::size_t index = 0; index < results.size(); ++index) {
        const auto hand = counts.subspan(index * kind_count, kind_count);
        const std::uint8_t* at = hand.data();
        if (has_fifth_copy(at)) return refuse_hand(hand, first_hand + index);

        std::array<SuitKey, suit_count> keys{};
        const std::uint32_t winds = pattern_of(load<std::uint32_t>(at + first_wind));
        const std::uint32_t dragons = pattern_of(load<std::uint32_t>(at + first_dragon - 1) >> 8);
        keys[honour_suit] = winds | dragons << 16;
        Tally all = tallies[winds] + tallies[dragons];
        Tally of_orphans = all;
        for (int suit = 0; suit < honour_suit; ++suit, at += 9) {
            const std::uint32_t low = pattern_of(load<std::uint32_t>(at));
            const std::uint32_t middle = pattern_of(load<std::uint32_t>(at + 4));
            keys[suit] = low | (middle + 625 * at[8]) << 16;
            all = all + tallies[low] + tallies[middle] + tallies[at[8]];
            of_orphans = of_orphans + tallies[at[0]] + tallies[at[8]];
        }
        const int tiles = all.tiles();
        if (tiles > full_hand || tiles % 3 == 0) return refuse_hand(hand, first_hand + index);

        int least = standard_shanten(class_of_hand(keys), tiles / 3);
        if (tiles >= full_hand - 1) {
            least = std::min(least, seven_pairs_shanten(all.kinds(), all.pairs()));
            least = std::min(least, thirteen_orphans_shanten(of_orphans.kinds(), of_orphans.pairs()));
        }
        results[index] = static_cast<std::int8_t>(least);
    }
    return {};
}

}  // namespace haisai::mahjong

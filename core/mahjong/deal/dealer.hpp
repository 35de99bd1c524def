#pragma once

// Deals first hands, a little at a time. It knows how tiles are dealt and nothing of what wins.
// docs/contributing/tenhou.md explains the method.

#include <array>
#include <bit>
#include <cassert>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "common/random.hpp"
#include "mahjong/deal/wall.hpp"

namespace haisai::mahjong {

/// Links carry this name. Any change to the hands that a seed deals needs a new one.
inline constexpr std::string_view generator_name = "splitmix64-1";

inline constexpr int number_suits = 3;

/// The first thing dealt of a hand: its tiles without their ranks.
struct Outline {
    std::array<std::uint8_t, number_suits> suit_sizes;
    /// How many kinds of honour are held 0, 1, 2, 3 and 4 times.
    std::array<std::uint8_t, copies_per_kind + 1> honours_held;

    auto operator<=>(const Outline&) const = default;
};

/// The copies held of each rank of one suit, four bits a rank, from the lowest.
using SuitCounts = std::uint64_t;
inline constexpr SuitCounts one_of_each_rank = 0x111111111;

/// A deal's first two random bytes. They nearly always settle its outline, and the high one says roughly where it lies.
using Lead = std::uint16_t;
inline constexpr int lead_bits = 16;
inline constexpr int lead_count = 1 << lead_bits;

/// Every hand that a wall can deal, in a row, grouped by outline.
class DealTable {
public:
    /// The outlines that `goes_first` picks head the row. Their order changes no hand's chance.
    DealTable(Players players, bool (*goes_first)(const Outline&));

    [[nodiscard]] std::uint64_t total() const { return ends_.back(); }
    [[nodiscard]] std::span<const Outline> outlines() const { return outlines_; }
    /// The hands of `outlines()[index]` end before this place in the row.
    [[nodiscard]] std::uint64_t end_of(std::size_t index) const { return ends_[index]; }

    /// (lead * total + rest) / 2^16, which is exactly uniform when `lead` is, and `rest` is below `total()`.
    [[nodiscard]] std::uint64_t place_of(Lead lead, std::uint64_t rest) const {
        assert(rest < total());
        return lead * (total() >> lead_bits) + ((lead * (total() % lead_count) + rest) >> lead_bits);
    }

    /// Every outline that a deal with this lead can have.
    [[nodiscard]] std::span<const Outline> outlines_from(Lead lead) const {
        const auto [first, last] = reach_[lead];
        return {&outlines_[first], last - first + 1U};
    }

    [[nodiscard]] const Outline& outline_at(Lead lead, std::uint64_t rest) const {
        const std::uint64_t place = place_of(lead, rest);
        std::size_t index = reach_[lead].first;
        while (ends_[index] <= place) ++index;
        return outlines_[index];
    }

    /// One of the suit's tiles as a bit, four bits a rank. Each has as many bytes as the next; the spare ones give 0.
    [[nodiscard]] std::uint64_t tile_of(int suit, std::uint8_t byte) const { return tiles_by_byte_[suit][byte]; }

private:
    struct Reach {
        std::uint16_t first;
        std::uint16_t last;
    };

    std::vector<Outline> outlines_;
    std::vector<std::uint64_t> ends_;
    std::vector<Reach> reach_;
    std::array<std::array<std::uint64_t, 256>, number_suits> tiles_by_byte_{};
};

/// One hand being dealt: its outline, then each number suit in order, then its honours. It has a random stream of its
/// own, so leaving it unfinished changes no other deal.
class Deal {
public:
    Deal(const DealTable& table, std::uint8_t first_byte, std::uint64_t stream) : table_(table), stream_(stream) {
        const auto lead = static_cast<Lead>(first_byte << 8 | split_mix(stream_) >> 56);
        const auto possible = table.outlines_from(lead);
        outline_ = possible.size() == 1 ? possible.front() : table.outline_at(lead, below(table.total()));
    }

    [[nodiscard]] const Outline& outline() const { return outline_; }

    /// Picks among the suit's tiles until enough different ones are held.
    SuitCounts deal_suit(int suit) {
        const int wanted = outline_.suit_sizes[suit];
        std::uint64_t tiles = 0;
        do {
            std::uint64_t picked = tiles;
            std::uint64_t bytes = split_mix(stream_);
            // Making all eight picks and ignoring the spare ones costs less than a branch that can't be predicted.
            for (int i = 0; i < 8; ++i, bytes >>= 8) {
                picked |= table_.tile_of(suit, static_cast<std::uint8_t>(bytes));
                tiles = std::popcount(picked) <= wanted ? picked : tiles;
            }
        } while (std::popcount(tiles) < wanted);
        return suits_[suit] = count_by_rank(tiles);
    }

    /// Deals the honours, after every number suit, and returns the whole hand.
    [[nodiscard]] Counts finish();

private:
    static constexpr SuitCounts count_by_rank(std::uint64_t tiles) {
        const std::uint64_t twos = tiles - (tiles >> 1 & 5 * one_of_each_rank);
        return (twos & 3 * one_of_each_rank) + (twos >> 2 & 3 * one_of_each_rank);
    }

    /// Uniform in [0, bound), by rejection.
    std::uint64_t below(std::uint64_t bound) {
        while (true) {
            const std::uint64_t drawn = split_mix(stream_) >> std::countl_zero(bound);
            if (drawn < bound) return drawn;
        }
    }

    const DealTable& table_;
    std::uint64_t stream_;
    Outline outline_{};
    std::array<SuitCounts, number_suits> suits_{};
};

/// The deals of one seed. SplitMix64 can jump to any place in its sequence, so each deal depends on its number alone.
class Dealer {
public:
    /// Eight random words hold the first bytes of a batch of deals.
    static constexpr int batch_words = 8;
    static constexpr int batch_size = 64;

    Dealer(const DealTable& table, std::uint64_t seed)
        : table_(table), first_bytes_(split_mix(seed)), streams_(split_mix(seed)) {}

    /// Byte `i` of this word is the first of the batch's deal `8 * i + word`.
    [[nodiscard]] std::uint64_t first_bytes(std::uint64_t batch, std::uint64_t word) const {
        return jump(first_bytes_, batch * batch_words + word);
    }

    [[nodiscard]] Deal start(std::uint64_t number) const {
        const std::uint64_t bytes = first_bytes(number / batch_size, number % batch_words);
        return {table_, static_cast<std::uint8_t>(bytes >> number % batch_size / batch_words * 8),
                jump(streams_, number)};
    }

    [[nodiscard]] Counts whole_hand(std::uint64_t number) const;

private:
    static constexpr std::uint64_t jump(std::uint64_t state, std::uint64_t steps) {
        state += steps * split_mix_step;
        return split_mix(state);
    }

    const DealTable& table_;
    std::uint64_t first_bytes_;
    std::uint64_t streams_;
};

}  // namespace haisai::mahjong

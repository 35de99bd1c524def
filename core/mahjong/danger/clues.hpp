#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "mahjong/danger/open_waits.hpp"
#include "mahjong/danger/weights.hpp"

namespace haisai::mahjong {

/// The dragons, and the winds of the round and of `seat`.
[[nodiscard]] constexpr TileSet value_honours_of(Wind round, Wind seat) {
    return {first_dragon, first_dragon + 1, first_dragon + 2, kind_of(round), kind_of(seat)};
}

/// Whether the position tells discards of the tile just drawn from the others. One that marks none doesn't.
[[nodiscard]] bool marks_tsumogiri(const Position& position);

[[nodiscard]] inline bool is_tsumogiri(const Discards& discards, int place) {
    return std::ranges::binary_search(discards.tsumogiri, place);
}

/// The place of the discard that last changed the hand: the riichi tile, or the last that was not just drawn.
[[nodiscard]] int pivot_of(const Discards& discards);

/// Which yaku a player's calls allow.
struct CallClues {
    int open = 0;
    std::array<int, suit_count> in_suit{};
    /// The calls of numbers, if they are all in one suit.
    int toward_flush = 0;
    /// Two or more, and no run.
    bool are_triplets = false;
    bool are_simples = false;
    /// Open, with no value honour among them.
    bool lack_yaku = false;
};

[[nodiscard]] CallClues clues_in(const Calls& calls, TileSet value_honours);

/// What the table tells about one opponent's wait, as the rows of the weights that apply to each waiting part.
class Clues {
public:
    Clues(const Position& position, const Opponent& opponent, const Unseen& unseen);

    [[nodiscard]] static int column_of(const WaitingPart& part);

    /// Calls `apply(row, times)` for each row that applies.
    template <class Apply>
    void for_each_row(const WaitingPart& part, const Apply& apply) const {
        const Kind low = *part.held.begin();
        const Kind high = std::bit_width(part.held.bits()) - 1;
        if (is_honour(low)) {
            apply(weights::rank, 1);
            apply(weights::value_honour, value_honours_.contains(low));
            apply(weights::gives_yaku,
                  calls_.lack_yaku && value_honours_.contains(low) && part.shape == WaitShape::pairs);
        } else {
            apply(weights::rank + std::min(rank_of(low), 10 - rank_of(high)) - 1, 1);
            apply(weights::three_sided, part.is_three_sided());
            apply(weights::suit_kept, !suit_discarded_[suit_of(low)]);
            apply(weights::suit_discarded, suit_surplus_[suit_of(low)]);
            apply(weights::red_five_discarded, !(part.held & reddened_).empty());
            const Kind one = kind_of(suit_of(low), 1);
            for (Kind kind = std::max(one, low - 3); kind <= std::min(one + 8, high + 3); ++kind) {
                if (part.waits.contains(kind) || !in_wall_.contains(kind)) continue;
                const int distance = std::max({low - kind, kind - high, 0});
                if (timing_[kind] != never) apply(weights::discard + 3 * distance + timing_[kind], 1);
                if (from_hand_.contains(kind)) apply(weights::from_hand + distance, 1);
                if (just_drawn_.contains(kind)) apply(weights::just_drawn + distance, 1);
                if (distance <= 2) apply(weights::held_visible + distance, visible_[kind] - mean_visible_);
            }
        }
        if (calls_.open > 0) {
            const bool fits_flush = is_honour(low) || calls_.in_suit[suit_of(low)] > 0;
            apply(fits_flush ? weights::in_flush : weights::outside_flush, calls_.toward_flush);
            apply(weights::only_triplets, calls_.are_triplets);
            apply(weights::breaks_all_simples,
                  calls_.are_simples && ((part.waits - orphans).empty() || !(part.held & orphans).empty()));
            apply(weights::suit_called, calls_.in_suit[suit_of(low)]);
        }
        apply(weights::riichi_on_honour, riichi_on_honour_);
        apply(weights::middle_discard, std::min(middle_discards_, 5));
        if (!(part.held & dora_).empty()) {
            apply(calls_.open >= 3 ? weights::short_hand_dora : weights::holds_dora, 1);
        } else if (!(part.waits & dora_).empty()) {
            apply(weights::waits_on_dora, 1);
        }
        // The opponent chose a wait knowing what lay on the table, but not what this hand holds.
        for (const Kind kind : part.waits) {
            const int out = visible_[kind] - in_hand_[kind];
            if (out > 0) apply(weights::wait_out + std::min(out, 3) - 1, 1);
            apply(weights::wait_in_hand, in_hand_[kind]);
        }
    }

private:
    /// When a kind was first discarded, in the order of the rows.
    enum Timing : std::uint8_t { riichi_tile, later_half, earlier_half, never };

    std::array<Timing, kind_count> timing_{};
    Counts visible_{};
    Counts in_hand_;
    /// Measuring from it keeps the weights true when only some of the rivers are entered.
    double mean_visible_;
    std::array<bool, suit_count> suit_discarded_{};
    TileSet in_wall_;
    TileSet dora_;
    TileSet value_honours_;
    /// The fives whose red one was discarded up to the pivot.
    TileSet reddened_;
    /// Of the discards up to the pivot, where the position marks them.
    TileSet from_hand_;
    TileSet just_drawn_;
    std::array<double, suit_count> suit_surplus_{};
    CallClues calls_;
    int middle_discards_ = 0;
    bool riichi_on_honour_ = false;
};

}  // namespace haisai::mahjong

#pragma once

// One round of self-play as it really was, hidden tiles included. The targets of the fit are read from it.

#include <optional>
#include <vector>

#include "mahjong/game/referee.hpp"

namespace haisai::arena {

using namespace mahjong;

/// What a hand of 3n+1 tiles really is.
struct TrueHand {
    bool riichi = false;
    bool is_tenpai = false;
    /// Those on which it could win by ron now; none in furiten.
    TileSet ron_waits;
    /// The mean of a ron on those that are no dora, as a non-dealer's points over `profile_points`.
    std::optional<float> size;
    /// How many times as much its last such wait would pay as a dora.
    float dora_premium = 1;
    /// For each suit, whether it is within a tile of a flush.
    std::array<bool, honour_suit> is_flush{};
};

/// A draw, or a discard with the table as it found it.
struct Deed {
    Wind seat;
    Kind kind;
    bool is_discard;
    /// The rest is of a discard. The riichi and the calls are the discarder's, this discard's riichi included.
    bool riichi = false;
    int open_calls = 0;
    int tiles_left = 0;
    BySeat<TrueHand> hands{};
};

struct Chronicle {
    std::vector<Deed> deeds;
    /// Set once the round has ended.
    RoundRecord record;

    [[nodiscard]] const WinRecord* win_of(Wind seat) const;
    [[nodiscard]] Wind seat_of(int player) const { return record.books.seat_of(player); }
};

/// `ura` stands in for the hidden indicators.
[[nodiscard]] TrueHand true_hand(const Round& round, Wind seat, Tile ura);

/// As in `TrueHand`.
[[nodiscard]] float size_of(const WinValue& value, const Rules& rules);

}  // namespace haisai::arena

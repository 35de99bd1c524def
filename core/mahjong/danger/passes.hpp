#pragma once

#include <cstdint>
#include <expected>
#include <optional>
#include <vector>

#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

/// What the order of play that gets furthest finds missing.
enum class Lack : std::uint8_t {
    /// It is the seat's turn, and its river has ended.
    discard,
    /// The seat's discard is marked as called, and no call can take it.
    call,
    /// The seat has an open call, and no river has its called tile.
    called_tile,
};

/// Why no order of play fits two or more rivers.
struct Misfit {
    Wind seat;
    Lack lacks;
};

/// By seat, the kinds outside its own river that it must have let pass since its riichi, or else since its last
/// discard: those that come later in every order of play that the rivers and calls allow. A player whose river is
/// empty or absent may have discarded and called anything. The player has yet to let the latest discard pass.
[[nodiscard]] std::expected<BySeat<TileSet>, Misfit> passes_by_seat(const Position& position);

/// The opponents whose passed tiles at `before` no longer count at `after`, where the table has been edited.
[[nodiscard]] std::vector<Wind> lapsed_passes(const Position& before, const Position& after);

}  // namespace haisai::mahjong

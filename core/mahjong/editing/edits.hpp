#pragma once

// The changes that a person makes to a table. Each keeps marks on their tiles, and drops what it makes untrue.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

enum class Mark : std::uint8_t { riichi, called, tsumogiri };

namespace edits {

/// The player's hand, with its calls, written anew.
struct SetHand {
    static constexpr std::string_view type = "hand";
    std::string tiles;
};
/// A river written anew. A new tile that an open call has been waiting for is marked as called.
struct SetRiver {
    static constexpr std::string_view type = "river";
    Wind seat;
    std::string tiles;
};
/// A player's calls written anew.
struct SetCalls {
    static constexpr std::string_view type = "calls";
    Wind seat;
    std::string tiles;
};
/// One more call, as `with_call` makes it.
struct AddCall {
    static constexpr std::string_view type = "call";
    Wind seat;
    std::string tiles;
};
struct RemoveDiscard {
    static constexpr std::string_view type = "remove";
    Wind seat;
    double place;
};
/// Puts the mark on a discard, or takes it off.
struct ToggleMark {
    static constexpr std::string_view type = "mark";
    Wind seat;
    double place;
    Mark mark;
};
/// Whoever sits in the two seats, the player included, changes places.
struct SwapSeats {
    static constexpr std::string_view type = "swap";
    Wind seat;
    Wind other;
};
/// The discard on offer, in place of any other; no tile takes it back. It ends that seat's river, if there is one.
struct SetOffer {
    static constexpr std::string_view type = "offer";
    Wind seat;
    std::string tile;
};
/// Playing on: the tile passes every riichi, and a riichi that it declares is paid for.
struct Discard {
    static constexpr std::string_view type = "discard";
    std::string tile;
};
/// Playing on: any tile on offer has passed, and the others have had their turns.
struct Draw {
    static constexpr std::string_view type = "draw";
    std::string tile;
    /// It replaces the tile of a kan just made, so nobody else has had a turn.
    std::optional<bool> replacement;
};
/// Playing on: everybody lets the tile on offer go.
struct Pass {
    static constexpr std::string_view type = "pass";
};
/// Playing on: the legal chi, pon or kan that takes these tiles from the hand.
struct MakeCall {
    static constexpr std::string_view type = "claim";
    std::string tiles;
};

}  // namespace edits

using Edit = std::variant<edits::SetHand, edits::SetRiver, edits::SetCalls, edits::AddCall, edits::RemoveDiscard,
                          edits::ToggleMark, edits::SwapSeats, edits::SetOffer, edits::Discard, edits::Draw,
                          edits::Pass, edits::MakeCall>;

[[nodiscard]] Checked<Position> edited(const Position& position, const Edit& edit);

}  // namespace haisai::mahjong

#pragma once

// Which claims about a win can't be true together. The same list refuses a score and disables the page's switches.

#include <array>
#include <optional>
#include <string_view>

#include "mahjong/scoring/winning_hand.hpp"
#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

/// A flag that a player sets, under its name in the API.
struct WinSwitch {
    const char* name;
    bool WinFlags::* flag;
};

/// Of two that conflict, the earlier is kept.
inline constexpr auto win_switches = std::to_array<WinSwitch>({
    {"riichi", &WinFlags::riichi},
    {"doubleRiichi", &WinFlags::double_riichi},
    {"ippatsu", &WinFlags::ippatsu},
    {"rinshan", &WinFlags::rinshan},
    {"chankan", &WinFlags::chankan},
    {"lastTile", &WinFlags::last_tile},
    {"firstDraw", &WinFlags::first_draw},
});

struct Conflict {
    Reason reason;
    /// The switch that it is laid to.
    const char* field;
};

/// Among the flags and the position, whether the win is by ron or by tsumo. The hand's last tile is the winning one.
[[nodiscard]] std::optional<Conflict> conflict_in(const Position& position, WinFlags flags);

/// Between the other flags and `flags.tsumo`.
[[nodiscard]] std::optional<Conflict> conflict_with_way(const Position& position, WinFlags flags);

/// Ura indicators are turned only for a hand in riichi.
[[nodiscard]] std::optional<Conflict> conflict_with_ura(WinFlags flags);

/// `wanted`, less each switch that conflicts with the position or with those before it.
[[nodiscard]] WinFlags possible_flags(const Position& position, WinFlags wanted);

/// Why a switch can't be flipped from where `flags` has it.
[[nodiscard]] std::optional<Conflict> obstacle_to(WinSwitch flipped, const Position& position, WinFlags flags);

}  // namespace haisai::mahjong

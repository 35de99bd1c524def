#pragma once

// Danger as a player reads it: labels against every opponent, and the hand's tiles in the order to fold with.

#include <cstdint>
#include <optional>
#include <vector>

#include "mahjong/danger/danger.hpp"

namespace haisai::mahjong {

/// The players' word for what the counting leaves of a tile's waits.
enum class SafetyLabel : std::uint8_t {
    genbutsu,
    passed,
    no_wait,
    thirteen_orphans_only,
    /// Furiten rules out every two-sided wait on it.
    suji,
    /// No two-sided wait is left, and a wall of four visible tiles rules out at least one.
    no_chance,
    /// Each two-sided wait left needs the last copy of a tile.
    one_chance,
    /// Furiten rules out one of its two two-sided waits.
    half_suji,
    no_suji,
    /// After four calls the wait is a single, whatever the suji.
    single_only,
    /// 1m or 9m with three players, which no run can wait on.
    no_run,
    /// No copy lies face up on the table.
    live_honour,
    seen_honour,
};

/// One opponent against every tile.
struct Threat {
    Wind seat;
    OpenWaits open;
    std::array<SafetyLabel, kind_count> labels;
    bool riichi;
    /// Of dealing in, the chance of tenpai included.
    Chances chances;
};

struct DiscardRisk {
    Tile tile;
    /// Of dealing in to anyone.
    double chance;
    /// The points that this one discard loses on average.
    double loss;
};

struct Safety {
    /// For each opponent, in the order given.
    std::vector<Threat> threats;
    /// Of dealing in to anyone, also to a seat that the position leaves out.
    Chances combined;
    /// Each distinct concealed tile, safest first, and of equally safe ones the cheapest to deal in with.
    std::vector<DiscardRisk> discards;
    /// The concealed tiles that no threat can win on; absent without a threat.
    std::optional<int> safe_turns;
    /// The tiles to fold with: of those that may be discarded, all with the lowest chance. None without an opponent.
    std::vector<Tile> safest;
};

[[nodiscard]] Safety safety_of(const Position& position);

/// A wait that can take a given tile.
struct PossibleWait {
    WaitShape shape;
    /// What the opponent would hold.
    std::vector<Tile> tiles;
    int combinations;
};

/// By shape, then in tile order.
[[nodiscard]] std::vector<PossibleWait> waits_on(Kind kind, const OpenWaits& open);

}  // namespace haisai::mahjong

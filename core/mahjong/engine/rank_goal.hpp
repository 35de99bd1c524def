#pragma once

// The goals that people play for: the sites' rank points, and the names by which a link or a flag gives any goal.

#include <string>
#include <string_view>
#include <vector>

#include "mahjong/engine/goal.hpp"

namespace haisai::mahjong::engine {

enum class RankSite : std::uint8_t { tenhou, mahjong_soul };

struct RankedGame {
    RankSite site;
    /// As `rankedRooms` lists them: "houou", "jade"; "dan-8", "master-2".
    std::string room;
    std::string rank;
    GameLength length = GameLength::hanchan;
    int players = 4;
};

/// Refuses a room or a rank that the site doesn't have, and a room whose points for three players aren't known.
[[nodiscard]] Checked<PlaceGoal> rank_goal(const RankedGame& game);

struct RankedRooms {
    RankSite site;
    /// Both from the lowest.
    std::vector<std::string> rooms;
    std::vector<std::string> ranks;
};

/// Those that `rank_goal` takes for this many players.
[[nodiscard]] std::vector<RankedRooms> ranked_rooms(int players);

/// "placement", "points", "place" for the place alone, a room and a rank as in "houou-dan-8", or what each place pays
/// and then each 1,000 points, as in "90_45_0_-135" and "15_5_-5_-15~1". Commas do as well as "_".
[[nodiscard]] Checked<Goal> read_goal(std::string_view name, const Rules& rules);

/// How many times as much as the rule set's final points `goal` has at stake. Costs grow with it.
[[nodiscard]] double scale_of(const Goal& goal, const Rules& rules);

}  // namespace haisai::mahjong::engine

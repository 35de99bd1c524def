#pragma once

#include <cstdint>

#include "common/input_error.hpp"

namespace haisai::mahjong {

/// What a closed kan after riichi must leave unchanged.
enum class RiichiKanRule : std::uint8_t { waits, shapes };

enum class GameLength : std::uint8_t { hanchan, east };

/// How many players may win on one discard. Past `one` the nearest wins alone; past `two` the round is aborted.
enum class RonWinners : std::uint8_t { one, two, three };

/// The rules that differ between tables. The defaults are Tenhou's.
struct Rules {
    /// 3 or 4.
    int players = 4;
    /// One red five a suit is in the wall.
    bool red_fives = true;
    bool open_tanyao = true;
    bool double_yakuman = false;
    bool counted_yakuman = true;
    bool round_up_mangan = false;
    /// 2 or 4.
    int double_wind_pair_fu = 4;
    RiichiKanRule riichi_kan = RiichiKanRule::waits;
    /// A wait whose four copies are in the hand and its own calls is not tenpai.
    bool calls_block_waits = false;
    /// Yakuman add up. Otherwise a hand is paid one at most, even for a double yakuman.
    bool stacked_yakuman = true;
    /// Nine terminals and four kans abort the round, and with four players so do four winds and four riichi.
    bool abortive_draws = true;
    /// A ron before the player's first draw is worth at least a mangan.
    bool renhou = false;
    /// The dealer is dealt 14 tiles and draws none, so its tenhou takes the best of them as the winning tile.
    bool dealt_fourteen = false;

    GameLength length = GameLength::hanchan;
    int starting_points = 25'000;
    /// Results count from here. What the starts lack of it is the oka, and goes to first place.
    int return_points = 30'000;
    /// In thousands: from last place to first, and with four players from third to second.
    int first_uma = 20;
    int second_uma = 10;
    /// Level players share their places. Otherwise the seats of East 1 decide.
    bool split_ties = false;
    /// A score below zero ends the game.
    bool bust = true;
    /// The game goes on for up to one more wind while nobody has 30,000, or 40,000 of three players.
    bool extension = true;
    /// The last dealer's repeat ends the game if it is first with that score.
    bool dealer_stops = true;
    /// The sticks left at the end go to first place, and not to nobody.
    bool leftover_sticks = true;

    RonWinners ron_winners = RonWinners::two;
    /// Each winner of a ron is paid the honba and takes its own stick back. Otherwise the nearest takes all.
    bool winners_share = false;
    bool nagashi_mangan = true;
    /// Feeding the fourth kan makes a player liable, as the last dragon or wind does.
    bool liability_for_kans = false;
    /// A liable player answers for every yakuman of the hand, and not just the one that it fed.
    bool liability_for_all = true;
    /// On a ron the liable player pays the honba, and not the discarder.
    bool liable_pays_honba = true;
    /// An open kan's indicator is turned after the discard, and not at once.
    bool delayed_kan_dora = true;
    /// Riichi takes 1,000 points that the player has.
    bool riichi_needs_points = true;
    /// The tiles that riichi needs in the live wall, 0 to 4.
    int riichi_needs_tiles = 4;
    /// Thirteen orphans may rob a closed kan.
    bool rob_closed_kan = false;
    /// With three players, the empty seat's share of a tsumo goes unpaid. Otherwise the two others split it.
    bool tsumo_loss = true;

    /// Three players have no 2m to 8m and no chi, and may pull norths.
    [[nodiscard]] constexpr bool is_for_three() const { return players == 3; }

    bool operator==(const Rules&) const = default;
};

/// Refuses a number that no table plays with.
[[nodiscard]] Checked<void> check_rules(const Rules& rules);

}  // namespace haisai::mahjong

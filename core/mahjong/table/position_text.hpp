#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mahjong/table/position.hpp"
#include "mahjong/tiles/notation.hpp"

namespace haisai::mahjong {

struct ClaimText {
    /// Which of the player's calls, from 0.
    double call;
    Wind from;
    /// The tile taken.
    std::string tile;
    /// How many tiles the player had discarded by then.
    std::optional<double> turn;
    /// The tile that later made the pon a kan.
    std::optional<std::string> added;
};

/// Every string of tiles takes any notation.
struct DiscardsText {
    /// All of a player's discards, in order.
    std::string river;
    /// Where in `river`, from 0, lie those that were called away.
    std::vector<double> called;
    /// Where in `river` the riichi tile lies.
    std::optional<double> riichi;
    /// Others' discards let go since the riichi, or else since the player's last turn.
    std::string passed;
    /// Where in `river` lie those that were the tile just drawn.
    std::vector<double> tsumogiri;
    /// Whom the player's open calls came from.
    std::vector<ClaimText> claims;
    bool double_riichi = false;
    /// No discard of the player's, and no call, has followed the riichi.
    bool ippatsu = false;
    std::optional<double> norths;
};

struct OpponentText {
    Wind seat;
    DiscardsText discards;
    std::string calls;
};

/// A tile that may be claimed. If that seat's river is given, a discard is its last tile, and counts once.
struct OfferText {
    std::string tile;
    Wind from;
    /// "discard" unless given.
    OfferType type = OfferType::discard;
};

/// By seat, under the winds' letters.
struct ScoresText {
    double E, S, W;
    /// Absent with three players.
    std::optional<double> N;
};

/// All that one player may know, as it is written and not yet checked. Each string takes any notation.
struct PositionText {
    /// "23m11z[345p][777z](1111s)": concealed tiles, [calls], (closed kans).
    std::string hand;
    /// "E" unless given.
    Wind round = Wind::east;
    /// "S" unless given; "E" deals.
    Wind seat = Wind::south;
    /// The indicators, not the dora.
    std::string dora;
    /// Any other face-up tiles.
    std::string seen;
    DiscardsText discards;
    std::vector<OpponentText> opponents;
    Rules rules;
    /// 1 unless given; with `round: "S"`, 4 is the last round of a hanchan.
    double round_number = 1;
    double honba = 0;
    /// All on the table; unless given, one for each riichi.
    std::optional<double> sticks;
    /// By seat, after paying for riichi; unless given, level at the start, less each riichi.
    std::optional<ScoresText> scores;
    /// In the live wall; unless given, worked out from the rivers.
    std::optional<double> tiles_left;
    /// With 3n+1 tiles.
    std::optional<OfferText> offer;
    /// The tile that the last call, a chi or pon, has just taken; its discard is still to come.
    std::string just_called;
    /// The drawn tile is a kan's replacement.
    bool replacement = false;
    /// Riichi has been called, and its discard is still to come.
    bool declaring = false;
};

/// The one door for positions: what passes is a possible table, so nothing behind it checks again.
[[nodiscard]] Checked<Position> read_position(const PositionText& text);

/// The same, but lets through a hand of 3n tiles, as an editor meets between two clicks.
[[nodiscard]] Checked<Position> read_unfinished_position(const PositionText& text);

/// Those of the dora that `notation` names, for the wall of `rules`.
[[nodiscard]] std::vector<Tile> indicators_in(const Notation& notation, const Rules& rules);

[[nodiscard]] ScoresText write_scores(const BySeat<int>& scores, const Rules& rules);

/// The text that `read_position` reads back as the same position.
[[nodiscard]] PositionText write_position(const Position& position);

}  // namespace haisai::mahjong

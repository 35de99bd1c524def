#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

struct ClaimText {
    double call;
    Wind from;
    std::string tile;
    std::optional<double> turn;
    std::optional<std::string> added;
};

struct DiscardsText {
    std::string river;
    std::vector<double> called;
    std::optional<double> riichi;
    std::string passed;
    std::vector<double> tsumogiri;
    std::vector<ClaimText> claims;
    bool double_riichi = false;
    bool ippatsu = false;
    std::optional<double> norths;
};

struct OpponentText {
    Wind seat;
    DiscardsText discards;
    std::string calls;
};

struct OfferText {
    std::string tile;
    Wind from;
    OfferType type = OfferType::discard;
};

/// By seat, under the winds' letters.
struct ScoresText {
    double E, S, W;
    /// Absent with three players.
    std::optional<double> N;
};

/// A position as it is written, not yet checked. Each string takes any notation.
struct PositionText {
    std::string hand;
    Wind round = Wind::east;
    Wind seat = Wind::south;
    std::string dora;
    std::string seen;
    DiscardsText discards;
    std::vector<OpponentText> opponents;
    Rules rules;
    double round_number = 1;
    double honba = 0;
    std::optional<double> sticks;
    std::optional<ScoresText> scores;
    std::optional<double> tiles_left;
    std::optional<OfferText> offer;
    std::string just_called;
    bool replacement = false;
    bool declaring = false;
};

/// The one door for positions: what passes is a possible table, so nothing behind it checks again.
[[nodiscard]] Checked<Position> read_position(const PositionText& text);

/// The same, but lets through a hand of 3n tiles, as an editor meets between two clicks.
[[nodiscard]] Checked<Position> read_unfinished_position(const PositionText& text);

/// The text that `read_position` reads back as the same position.
[[nodiscard]] PositionText write_position(const Position& position);

}  // namespace haisai::mahjong

#pragma once

// The door for a score: it checks what the player claims, and answers with the reasons.

#include <string>
#include <variant>
#include <vector>

#include "mahjong/scoring/dora.hpp"
#include "mahjong/scoring/fu.hpp"
#include "mahjong/scoring/scorer.hpp"
#include "mahjong/table/position.hpp"

namespace haisai::mahjong {

/// A win as it is written, not yet checked.
struct WinText {
    WinFlags flags;
    /// The indicators, not the ura dora.
    std::string ura;
    double honba = 0;
    /// Riichi sticks on the table that the winner takes.
    double sticks = 0;
    /// The winning tile, wherever the hand has it; the last concealed one if empty.
    std::string tile;
};

struct ExplainedReading {
    Form form;
    WaitShape wait;
    /// Of the concealed tiles, and the one among them that the winning tile finished.
    std::vector<Group> groups;
    int winning_group;
    WinValue value;
    /// None with a yakuman.
    FuLines fu_lines;
};

struct ScoredWin {
    /// The best first.
    std::vector<ExplainedReading> readings;
    /// Each sort's share of `han`.
    DoraCount dora;
    /// What each player pays, honba included; 0 for a role that doesn't pay.
    Payments payments;
    int honba_points;
    int stick_points;
    /// A ron that the player's own discards or passes forbid.
    bool furiten;

    [[nodiscard]] int points() const { return payments.total + stick_points; }
};

/// Complete, but no reading has a yaku.
struct NoYaku {
    /// "closed-ron": riichi or tsumo would give one. "open-tanyao": the rules forbid its only one.
    enum class Cause : std::uint8_t { closed_ron, open_hand, open_tanyao } cause;
};

struct NotAWin {
    int shanten;
    /// Of the hand without its last tile; none unless that is tenpai.
    TileSet waits;
};

using Score = std::variant<ScoredWin, NoYaku, NotAWin>;

/// A position with a riichi tile is in riichi.
[[nodiscard]] Checked<Score> score_win(const Position& position, const WinText& win);

}  // namespace haisai::mahjong

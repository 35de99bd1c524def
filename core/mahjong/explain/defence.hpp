#pragma once

// A discard's safety in a player's words, and what the discard does about the threats.

#include "mahjong/danger/threats.hpp"
#include "mahjong/explain/because.hpp"

namespace haisai::mahjong {

/// A tile is called safe only if it deals in less often than this, to anyone at the table.
inline constexpr double safe_chance = 0.005;
/// A difference in the chance of dealing in that a player would weigh.
inline constexpr double telling_risk = 0.01;

struct Stance {
    /// A `sidestep` takes less risk than the hand's best discard would, and still plays to win. No riichi is one.
    enum class Type : std::uint8_t { push, sidestep, fold } type;
    /// Against each threat, the most feared first.
    std::vector<TileSafety> against;
    /// The discard is safe against everyone; and so many of the tiles that it leaves are.
    bool safe;
    int safe_tiles;
};

class Defence {
public:
    explicit Defence(const Position& position);

    /// The opponent most to be feared, if any is likely to be waiting.
    [[nodiscard]] const Profile* threat() const { return threats_.empty() ? nullptr : &threats_.front(); }
    /// What dealing in would cost, about.
    [[nodiscard]] double loss() const;
    /// Of a discard under threat.
    [[nodiscard]] std::optional<Stance> stance_of(const AdviceRow& row, std::span<const AdviceRow> rows) const;
    /// Of two discards.
    [[nodiscard]] because::Safer compare(Rivals rivals) const;
    /// Whether the worse discard throws a tile that is worth keeping to fold with.
    [[nodiscard]] bool throws_safe_tile(Rivals rivals) const;

private:
    /// Nothing for a seat of which the position says nothing.
    [[nodiscard]] std::optional<TileSafety> read(Kind kind, const Profile& profile) const;

    const Position& position_;
    Unseen unseen_;
    Profiles profiles_;
    Profiles threats_;
    Safety safety_;
};

}  // namespace haisai::mahjong

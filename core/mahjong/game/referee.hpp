#pragma once

// Events go in, and a `Position` comes out. An event that the rules forbid is refused, and changes nothing.

#include <span>

#include "mahjong/game/scorekeeper.hpp"

namespace haisai::mahjong {

class Referee {
public:
    enum class Stage : std::uint8_t { before_game, between_rounds, in_round, round_decided, after_game };

    /// `rules` have passed `check_rules`.
    explicit Referee(const Rules& rules) : rules_(rules), keeper_(rules) {}

    /// A refusal has the code `illegal_move`, and "events[n]" as its field.
    [[nodiscard]] Checked<void> apply(const Event& event);

    [[nodiscard]] Stage stage() const { return stage_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    /// The last round dealt.
    [[nodiscard]] const Round& round() const { return round_; }
    /// As the open round began, or else as the next one will.
    [[nodiscard]] const Books& books() const { return keeper_.books(); }
    [[nodiscard]] const std::vector<RoundRecord>& rounds() const { return keeper_.rounds(); }
    [[nodiscard]] const std::vector<Difference>& differences() const { return keeper_.differences(); }

    /// Now; once the game is over, with the leftover sticks.
    [[nodiscard]] PlayerList<int> scores() const;
    /// Nothing until the game is over.
    [[nodiscard]] std::optional<PlayerList<Standing>> standings() const;

    /// What `player` may do now; nothing if its hand is hidden. Valid until the next event.
    [[nodiscard]] const Moves& moves(int player) const;
    /// What `player` knows. Refuses before the first deal, and a player whose own tiles are hidden.
    [[nodiscard]] Checked<Position> position(int player) const;

private:
    Checked<void> on(const event::StartGame& start);
    Checked<void> on(const event::StartKyoku& start);
    Checked<void> on(const event::Tsumo& draw);
    Checked<void> on(const event::Dahai& discard);
    template <CallType Made>
    Checked<void> on(const event::Claiming<Made>& call);
    Checked<void> on(const event::Kakan& kan);
    Checked<void> on(const event::Ankan& kan);
    Checked<void> on(const event::Nukidora& pull);
    Checked<void> on(const event::Reach& riichi);
    Checked<void> on(const event::ReachAccepted& riichi);
    Checked<void> on(const event::Dora& dora);
    Checked<void> on(const event::Hora& win);
    Checked<void> on(const event::Ryukyoku& draw);
    Checked<void> on(const event::EndKyoku& end);
    Checked<void> on(const event::EndGame& end);

    /// In the last round dealt.
    [[nodiscard]] Wind seat_of(int player) const { return rounds().back().books.seat_of(player); }
    [[nodiscard]] Checked<void> require_turn(int player) const;
    [[nodiscard]] Checked<void> require_legal(int player, const Move& move) const;
    [[nodiscard]] Checked<void> require_possible(Wind seat, const Move& move) const;
    [[nodiscard]] Checked<void> require_another_winner(const event::Hora& win) const;
    [[nodiscard]] Checked<Ending> ending_of(const event::Ryukyoku& draw) const;
    void close_round();

    Rules rules_;
    Scorekeeper keeper_;
    Round round_;
    Stage stage_ = Stage::before_game;
    int events_ = 0;
    /// Self-play asks for the same moves several times between two events.
    mutable ByPlayer<Moves> moves_;
    mutable ByPlayer<bool> knows_moves_{};
};

/// The referee after all of a game's events.
[[nodiscard]] Checked<Referee> replay(const Game& game);

}  // namespace haisai::mahjong

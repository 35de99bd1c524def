#pragma once

// The table during one round. It trusts that each step is legal; the referee sees to that.

#include <optional>
#include <vector>

#include "mahjong/game/event.hpp"
#include "mahjong/game/moves.hpp"

namespace haisai::mahjong {

/// Who fed the call that made a yakuman certain.
struct Liability {
    Wind seat;
    Yaku yaku;
};

struct Player {
    /// The tiles that are known, the one just drawn last.
    Hand hand;
    /// The concealed tiles that a log hides.
    int hidden = 0;
    Discards discards;
    std::optional<Liability> liability;
};

/// The tiles whose faces are known, wherever they lie.
struct KnownTiles {
    Counts counts{};
    std::array<std::uint8_t, 3> reds{};

    void add(Tile tile) {
        ++counts[tile.kind()];
        if (tile.is_red()) ++reds[suit_of(tile.kind())];
    }
};

struct RoundStart {
    Wind wind;
    int number;
    int honba;
    int sticks;
    BySeat<int> scores;
};

class Round {
public:
    enum class Phase : std::uint8_t { to_draw, to_discard, offered };

    /// Clears the table, and keeps its memory for the next round.
    void begin(const Rules& rules, const RoundStart& start);
    /// An absent tile is a hidden one.
    void deal(Wind seat, std::optional<Tile> tile);
    void show_indicator(Tile indicator);
    void draw(std::optional<Tile> tile);
    void declare_riichi() { turn_.declaring = true; }
    void discard(Tile tile, bool tsumogiri);
    /// Nobody won on the riichi tile, so its stick goes down.
    void accept_riichi();
    /// Chi, pon or open kan.
    void claim(Wind seat, const Move& move);
    /// Closed or added.
    void declare_kan(const CallTiles& tiles);
    void pull_north();
    /// A passed tile that completes the shape is furiten, yaku or not.
    void let_pass();
    /// A riichi whose tile is won on never happened.
    void finish();

    [[nodiscard]] Phase phase() const { return phase_; }
    /// Who draws or discards next, or whose tile is on offer.
    [[nodiscard]] Wind current() const { return current_; }
    [[nodiscard]] Wind next_to_draw() const;
    [[nodiscard]] const Player& player(Wind seat) const { return players_[index_of(seat)]; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const std::optional<Offer>& offer() const { return offer_; }
    [[nodiscard]] const Turn& turn() const { return turn_; }
    /// With the riichi of this round paid for.
    [[nodiscard]] const RoundStart& standing() const { return standing_; }
    [[nodiscard]] const KnownTiles& known() const { return known_; }
    [[nodiscard]] int tiles_left() const { return tiles_left_; }
    [[nodiscard]] int kans() const { return kans_; }
    /// One for each kan and pulled north, whether it has been drawn yet or not.
    [[nodiscard]] int replacements() const { return kans_ + norths_; }
    [[nodiscard]] bool awaits_replacement() const { return awaits_replacement_; }
    [[nodiscard]] bool awaits_riichi_stick() const { return awaits_riichi_stick_; }
    /// Whether the tile on offer can no longer be won on.
    [[nodiscard]] bool offer_has_passed() const { return offer_has_passed_; }

    /// The indicators that events have shown, and those of them that count by now.
    [[nodiscard]] int indicators_shown() const { return static_cast<int>(indicators_.size()); }
    [[nodiscard]] std::span<const Tile> indicators() const;
    /// How many count once the last kan or north has its replacement tile.
    [[nodiscard]] int indicators_at_replacement() const;

    /// The draw that follows if nobody wins on the discard on offer.
    [[nodiscard]] std::optional<Ending> draw_after_discard() const;
    /// Whether all its discards are terminals and honours, and none was called.
    [[nodiscard]] bool has_nagashi(Wind seat) const;

    /// Whether it is `seat`'s turn, or another's tile is on offer to it.
    [[nodiscard]] bool concerns(Wind seat) const;
    [[nodiscard]] Situation situation(Wind seat) const;
    /// All that `seat` knows. Its own hand is not hidden.
    [[nodiscard]] Position position(Wind seat) const;

private:
    [[nodiscard]] Player& edit(Wind seat) { return players_[index_of(seat)]; }
    void take_out(Player& from, Tile tile);
    void offer_before_replacement(Tile tile, OfferType type);
    void break_the_go_round();
    [[nodiscard]] std::span<const Player> seated() const { return std::span(players_).first(rules_.players); }
    [[nodiscard]] bool kans_abort() const;
    [[nodiscard]] bool is_four_winds() const;

    Rules rules_;
    RoundStart standing_{};
    BySeat<Player> players_;
    KnownTiles known_;
    SmallVector<Tile, max_kans + 1> indicators_;
    int indicators_due_ = 1;
    int tiles_left_ = 0;
    int kans_ = 0;
    int norths_ = 0;
    Phase phase_ = Phase::to_draw;
    Wind current_ = Wind::east;
    Turn turn_;
    std::optional<Offer> offer_;
    bool offer_has_passed_ = false;
    bool awaits_replacement_ = false;
    bool replaces_open_kan_ = false;
    bool awaits_riichi_stick_ = false;
    /// Nobody has called, made a kan or pulled a north.
    bool is_unbroken_ = true;
    bool is_finished_ = false;
};

}  // namespace haisai::mahjong

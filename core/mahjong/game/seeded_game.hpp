#pragma once

// Runs a game from its players' moves: it deals, draws, turns the indicators and decides whose claim comes first.

#include <optional>
#include <vector>

#include "mahjong/game/referee.hpp"
#include "mahjong/game/seeded_wall.hpp"

namespace haisai::mahjong {

/// The move of each player who has a choice.
using Choices = ByPlayer<std::optional<Move>>;

class SeededGame {
public:
    /// Goes on from wherever `referee` stands, which knows every hand.
    SeededGame(Referee referee, std::uint64_t seed, Drawing drawing = Drawing::from_wall)
        : referee_(std::move(referee)), seed_(seed), drawing_(drawing) {}

    /// Plays up to the next choice, or to the end of the round; between rounds it deals, or ends the game.
    /// A choice that is illegal or missing is refused with "moves[n]" as its field, and nothing is played.
    [[nodiscard]] Checked<void> play(const Choices& choices);

    [[nodiscard]] const Referee& referee() const { return referee_; }
    /// Those of the last `play`.
    [[nodiscard]] const std::vector<Event>& events() const { return events_; }

private:
    void emit(Event event);
    [[nodiscard]] const SeededWall& wall();
    [[nodiscard]] Tile take(int place, const KnownTiles& known);
    [[nodiscard]] Checked<Choices> checked(Choices choices) const;
    [[nodiscard]] bool has_choice() const;
    void deal();
    void play_turn(int player, const Move& move);
    void answer_offer(const Choices& choices);
    void claim(int player, const Move& move);
    /// Nobody wants the tile on offer, if there is one.
    void move_on();
    void turn_indicators(int count);
    void win(int player);
    void end_in_draw(Ending ending);

    Referee referee_;
    std::uint64_t seed_;
    Drawing drawing_;
    std::optional<SeededWall> wall_;
    std::vector<Event> events_;
    /// An event of our own that the referee refused: only a game past every limit has one.
    Checked<void> outcome_;
};

}  // namespace haisai::mahjong

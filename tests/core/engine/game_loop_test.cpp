#include "mahjong/engine/game_loop.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "mahjong/table/rule_presets.hpp"

using namespace haisai::mahjong;

namespace {

Move last_legal(const Position& position) { return legal_moves(position)->back(); }

}  // namespace

TEST_CASE("agents play a whole game, and an observer sees each decision, event and round") {
    const Rules rules = GENERATE(Rules{}, presets::tenhou_3);
    SeededGame game(Referee(rules), 5);
    Agents agents;
    int asked = 0;
    agents.fill([&](const Position& position) { return ++asked, last_legal(position); });
    Game record{.rules = rules};
    int decisions = 0;
    int rounds = 0;
    const Observer observer{
        .on_decision =
            [&](const Referee& referee, int player, const Position& position, const Move&) {
                const bool is_own = referee.books().seat_of(player) == position.seat;
                decisions += is_own && referee.moves(player).size() > 1 ? 1 : 0;
            },
        .on_events = [&](const Referee&,
                         auto events) { record.events.insert(record.events.end(), events.begin(), events.end()); },
        .on_round_end = [&](const Referee& referee) { rounds += referee.rounds().back().ending ? 1 : 0; }};

    REQUIRE(play_round(game, agents, observer));
    CHECK(rounds == 1);
    REQUIRE(play_game(game, agents, observer));
    CHECK(asked > 100);
    CHECK(decisions == asked);
    CHECK(rounds == std::ssize(game.referee().rounds()));
    CHECK(replay(record)->scores() == game.referee().scores());
    CHECK(std::ssize(game.referee().scores()) == rules.players);
}

TEST_CASE("a person's move must be given, and an agent's must be legal") {
    SeededGame game(Referee({}), 5);
    Agents agents;
    REQUIRE(play_step(game, agents));
    CHECK(play_step(game, agents).error().reason == "move-is-missing");
    agents[0] = [](const Position&) { return Move{MoveType::pass}; };
    CHECK(play_step(game, agents).error().field == "moves[0]");
    CHECK(play_step(game, {}, {}, {game.referee().moves(0).front()}));
}

#include "arena/rival.hpp"

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "mahjong/game/seeded_game.hpp"

using namespace haisai;
using namespace haisai::arena;
using Catch::Approx;

TEST_CASE("a rival that is the discard itself meets the same outcome") {
    SeededGame game(Referee({.length = GameLength::east}), 5);
    const Referee& referee = game.referee();
    std::optional<Rival> rival;
    int compared = 0;
    const auto compare = [&] {
        const auto lesson = rival ? rival->lesson() : std::nullopt;
        if (!lesson) return;
        for (int fate = 0; fate < fate_count; ++fate)
            REQUIRE(lesson->rival.target.weighted.fates[fate] == Approx(lesson->made.target.weighted.fates[fate]));
        ++compared;
        rival.reset();
    };
    while (referee.stage() != Referee::Stage::after_game) {
        Choices choices;
        for (int player = 0; player < max_seats; ++player) {
            if (referee.moves(player).empty()) continue;
            const Position position = referee.position(player).value();
            const Appraisal best = Adviser(position, AdviceGoal::placement).weigh_all(referee.moves(player)).front();
            choices[player] = best.move;
            if (player > 0) continue;
            if (rival) rival->hear_of(best, best.move.type == MoveType::pass);
            compare();
            if (best.move.type == MoveType::discard && !best.facts->tenpai)
                rival.emplace(referee, player, View::whole, best, best);
        }
        game.play(choices).value();
        for (const Event& event : game.events()) {
            if (rival) rival->follow(event, fitted_advice());
            compare();
        }
    }
    CHECK(compared > 15);
}

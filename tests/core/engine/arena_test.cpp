#include <catch2/catch_test_macros.hpp>

#include "arena/match.hpp"
#include "arena/self_play.hpp"
#include "mahjong/table/rule_presets.hpp"

using namespace haisai;
using namespace haisai::mahjong;

TEST_CASE("self-play gives rows as wide as the fit reads them, and the same for the same seed") {
    const auto play = [] { return arena::play_to_learn(engine::fitted_model(presets::tenhou_3), 4, {3, 10}).samples; };
    const arena::Samples samples = play();
    CHECK(samples.width_of("profiles") == ProfileNetwork::inputs + 8);
    CHECK(samples.width_of("pace") == engine::PaceNetwork::inputs + 9);
    CHECK(samples.width_of("supply") == engine::SupplyNetwork::inputs + 8);
    CHECK(samples.width_of("leaves") == 1 + engine::LeafNetwork::inputs + 4 * (1 + engine::model_count));
    CHECK(samples.width_of("places") == 3 * 3 + 1);
    CHECK(samples.bytes_of("leaves") == play().bytes_of("leaves"));
}

TEST_CASE("a player against its own copies places in the middle, since it takes each seat of each wall") {
    Rules rules = presets::tenhou_3;
    rules.length = GameLength::east;
    const arena::Contestant player{engine::fitted_model(rules), engine::quick_effort};
    CHECK(arena::play_match(player, player.agent(), {rules, 1, 2, 1}).contains("place 2.000 ± 0.000"));
}

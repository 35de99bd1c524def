#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <numeric>

#include "mahjong/engine/graph.hpp"
#include "support/tiles.hpp"

using namespace haisai;
using namespace haisai::mahjong;
using namespace haisai::testing;
using Catch::Approx;

namespace {

/// The slow twin of `Reach::wide`: every way to pick the sets and the pair, one by one.
double reach_by_listing(const engine::Workshop& table, const Counts& held, Counts& wanted, int sets, int first_set) {
    double sum = 0;
    if (sets > 0) {
        // Sets 0 to 33 are triplets, and the rest runs.
        for (int set = first_set; set < 2 * kind_count; ++set) {
            const Kind low = set % kind_count;
            const int step = set < kind_count ? 0 : 1;
            if (step == 1 && !starts_run(low)) continue;
            for (int i = 0; i < 3; ++i) ++wanted[low + i * step];
            sum += reach_by_listing(table, held, wanted, sets - 1, set);
            for (int i = 0; i < 3; ++i) --wanted[low + i * step];
        }
        return sum;
    }
    for (const Kind pair : all_kinds) {
        double weight = 1;
        for (const Kind kind : all_kinds) {
            const int needed = wanted[kind] + (kind == pair ? 2 : 0) - held[kind];
            for (int copy = 0; copy < needed; ++copy)
                weight *= 0.012 * 100 * table.supply.draw[kind] * std::max(table.scene.unseen.counts[kind] - copy, 0) /
                          (copy + 1);
        }
        sum += weight;
    }
    return sum;
}

engine::Reach reach_of(const char* hand) {
    const Position position = position_of({.hand = hand});
    return engine::Workshop(position, {}, engine::fitted_model({})).reach.of(engine::Holding(position.hand));
}

engine::Aim aim_of(const char* hand, const Rules& rules = {}) {
    const Position position = position_of({.hand = hand, .rules = rules, .tiles_left = 50});
    return engine::Workshop(position, {}, engine::fitted_model({})).aims.of(engine::Holding(position.hand));
}

}  // namespace

TEST_CASE("the reach of a hand is the sum over every winning hand") {
    for (const char* text : {"1335m47p5z[789s][222z]", "2223344s[111m][999p]", "19m1z9s[123p][456p][789p]"}) {
        const Position position = position_of({.hand = text, .seen = "22m5s"});
        engine::Workshop table(position, {}, engine::fitted_model({}));
        Counts wanted{};
        CHECK(table.reach.of(engine::Holding(position.hand)).wide ==
              Approx(reach_by_listing(table, position.hand.counts(), wanted, position.hand.concealed() / 3, 0))
                  .epsilon(1e-4));
    }
}

TEST_CASE("reach tells which yaku an open hand can still have") {
    const engine::Reach simples = reach_of("34m22567p345s[678s]");
    CHECK(simples.all_simples > simples.open / 3);
    CHECK((simples.outside == 0 && simples.all_triplets == 0));
    const engine::Reach dragons = reach_of("34m22567p345s[777z]");
    CHECK((dragons.value_honour == dragons.open && dragons.all_simples == 0));
    const engine::Reach flush = reach_of("2234567s333z[789s]");
    CHECK(flush.flush > 0.8 * flush.open);
}

TEST_CASE("an open hand aims at its nearest yaku") {
    const engine::Aim simples = aim_of("23m22567p345s[678s]");
    CHECK((simples.distance == 0 && simples.accepted == kinds_of("4m")));
    CHECK(aim_of("23m22567p345s[678s]", {.open_tanyao = false}).distance > 1);
    const engine::Aim dragons = aim_of("23m2267p9s777z[123s]");
    CHECK((dragons.distance == 1 && dragons.spare == kinds_of("9s")));
    CHECK(aim_of("123m12p55s789s[123s]").accepted == kinds_of("3p"));
    CHECK(aim_of("22m1188p9s333z[999m]").accepted == kinds_of("2m18p"));
    // Of its four tiles to tenpai, only those of the straight count.
    CHECK(aim_of("456p2356s334z[789s]").accepted == kinds_of("14s"));
}

TEST_CASE("a leaf is a mix of the model hands, and an open one of the open models") {
    engine::LeafNetwork::Output output{};
    std::ranges::generate(output, [next = -9.0F]() mutable { return next++; });
    const engine::Mix open = engine::mix_from(output, false);
    CHECK(std::reduce(open.begin(), open.end()) == Approx(1));
    CHECK(std::reduce(open.begin(), open.begin() + engine::model_of(engine::open_route, 0, 0)) < 1e-9);
}

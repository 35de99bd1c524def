#include "mahjong/advice/advice.hpp"

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <numeric>

#include "mahjong/table/rule_presets.hpp"
#include "support/random_players.hpp"
#include "support/tiles.hpp"

using namespace haisai;
using namespace haisai::mahjong;
using namespace haisai::testing;
using Catch::Approx;

namespace {

/// The slow twin of `Reach::wide`: every way to pick the sets and the pair, one by one.
double reach_by_listing(const Scene& scene, const Counts& held, Counts& wanted, int sets, int first_set) {
    double sum = 0;
    if (sets > 0) {
        // Sets 0 to 33 are triplets, and the rest runs.
        for (int set = first_set; set < 2 * kind_count; ++set) {
            const Kind low = set % kind_count;
            const int step = set < kind_count ? 0 : 1;
            if (step == 1 && !starts_run(low)) continue;
            for (int i = 0; i < 3; ++i) ++wanted[low + i * step];
            sum += reach_by_listing(scene, held, wanted, sets - 1, set);
            for (int i = 0; i < 3; ++i) --wanted[low + i * step];
        }
        return sum;
    }
    for (const Kind pair : all_kinds) {
        double weight = 1;
        for (const Kind kind : all_kinds) {
            const int needed = wanted[kind] + (kind == pair ? 2 : 0) - held[kind];
            for (int copy = 0; copy < needed; ++copy)
                weight *= 0.012 * scene.copy_weight * std::max(scene.unseen.counts[kind] - copy, 0) / (copy + 1);
        }
        sum += weight;
    }
    return sum;
}

}  // namespace

TEST_CASE("the reach of a hand is the sum over every winning hand") {
    for (const char* text : {"1335m47p5z[789s][222z]", "2223344s[111m][999p]", "19m1z9s[123p][456p][789p]"}) {
        const Position position = position_of({.hand = text, .seen = "22m5s"});
        const Scene scene(position, 40, fitted_profile());
        Counts wanted{};
        CHECK(ReachCounter(scene).of(position.hand).wide ==
              Approx(reach_by_listing(scene, position.hand.counts(), wanted, position.hand.concealed() / 3, 0))
                  .epsilon(1e-4));
    }
}

TEST_CASE("reach tells which yaku an open hand can still have") {
    const auto reach_of = [](const char* hand) {
        const Position position = position_of({.hand = hand});
        const Scene scene(position, 40, fitted_profile());
        return ReachCounter(scene).of(position.hand);
    };
    const Reach simples = reach_of("34m22567p345s[678s]");
    CHECK(simples.all_simples > simples.open / 3);
    CHECK((simples.outside == 0 && simples.all_triplets == 0));
    const Reach dragons = reach_of("34m22567p345s[777z]");
    CHECK((dragons.value_honour == dragons.open && dragons.all_simples == 0));
    const Reach flush = reach_of("2234567s333z[789s]");
    CHECK(flush.flush > 0.8 * flush.open);
}

TEST_CASE("a win of any size is a mix of two sizes with the same mean") {
    for (const float points : {960.0F, 1600.0F, 7680.0F, 24000.0F}) {
        SizeShares shares{};
        add_win(shares, points, 1);
        CHECK(std::inner_product(shares.begin(), shares.end(), win_sizes.begin(), 0.0) == Approx(points));
    }
}

TEST_CASE("places are certain once the game is over, and follow the scores before") {
    const PlaceWeights& weights = fitted_advice().places;
    Books books{.round_index = 7, .dealer = 3, .scores = {40000, 30000, 20000, 10000}};
    const FinalOutlook last_round = final_outlook(books, 0, {}, weights);
    CHECK(std::accumulate(last_round.places.begin(), last_round.places.end(), 0.0) == Approx(1));
    CHECK(last_round.places[0] > final_outlook({.scores = books.scores}, 0, {}, weights).places[0]);
    CHECK(last_round.places[0] > final_outlook(books, 1, {}, weights).places[0]);
    books.is_over = true;
    CHECK(final_outlook(books, 1, {}, weights).places == PlaceChances{0, 1, 0, 0});
    CHECK(final_outlook(books, 0, {}, weights).final_points == 50);
}

TEST_CASE("every decision of a game gets sound rows, and true reasons") {
    for (const RulePreset& preset : {rule_presets[0], rule_presets[4]}) {
        Rules rules = preset.rules;
        rules.length = GameLength::east;
        Referee referee(rules);
        const Game game = whimsical_game(rules, 3);
        for (const Event& event : game.events) {
            referee.apply(event).value();
            for (int player = 0; player < max_seats; ++player) {
                if (referee.moves(player).empty()) continue;
                const Position position = referee.position(player).value();
                const std::vector<AdviceRow> rows = advise(position).value();
                REQUIRE(rows.size() == referee.moves(player).size());
                REQUIRE(std::ranges::is_sorted(rows, std::greater(), &AdviceRow::final_points));
                const auto is_sound = [](const AdviceRow& row) {
                    return row.win + row.deal_in <= 1.0001 && row.deal_in_now <= row.deal_in + 1e-6 &&
                           std::isfinite(row.points) &&
                           std::abs(std::accumulate(row.places.begin(), row.places.end(), -1.0)) < 1e-3;
                };
                REQUIRE(std::ranges::all_of(rows, is_sound));
                for (const AdviceReason& reason : rows.front().reasons) {
                    const auto* differs = std::get_if<because::Differs>(&reason);
                    if (differs == nullptr || differs->figure != because::Figure::deal_in_now) continue;
                    REQUIRE((differs->own == rows[0].deal_in_now && differs->other == rows[1].deal_in_now));
                    REQUIRE(differs->better == (differs->own < differs->other));
                }
            }
        }
    }
}

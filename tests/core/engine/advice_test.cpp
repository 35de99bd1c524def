#include "mahjong/engine/advice.hpp"

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <numeric>

#include "mahjong/engine/adviser.hpp"
#include "mahjong/table/progress.hpp"
#include "mahjong/table/rule_presets.hpp"
#include "support/random_players.hpp"
#include "support/tiles.hpp"

using namespace haisai;
using namespace haisai::mahjong;
using namespace haisai::testing;
using Catch::Approx;

namespace {

PlaceGoal rank_points() { return {{90, 45, 0, -135}}; }

/// Every `stride`th decision of an East-only game among whimsical players.
std::vector<Position> decisions_of(Rules rules, std::uint64_t seed, int stride) {
    rules.length = GameLength::east;
    Referee referee(rules);
    std::vector<Position> positions;
    int count = 0;
    for (const Event& event : whimsical_game(rules, seed).events) {
        referee.apply(event).value();
        for (int player = 0; player < rules.players; ++player) {
            if (!referee.moves(player).empty() && ++count % stride == 0)
                positions.push_back(referee.position(player).value());
        }
    }
    return positions;
}

AdviceRow row_for(const PositionText& text, MoveType type, const AdviceGoal& goal = NamedGoal::placement) {
    const std::vector<AdviceRow> rows = advise(position_of(text), goal).value();
    const auto row = std::ranges::find(rows, type, [](const AdviceRow& each) { return each.move.type; });
    REQUIRE(row != rows.end());
    return *row;
}

double chance_of(const AdviceRow& row, Yaku yaku) {
    const auto found = std::ranges::find(row.yaku, yaku, &YakuChance::yaku);
    return found == row.yaku.end() ? 0 : found->chance;
}

}  // namespace

TEST_CASE("places are certain once the game is over, and follow the scores before") {
    const engine::PlaceWeights& weights = engine::fitted_model({}).rates.places;
    Books books{.round_index = 7, .dealer = 3, .scores = {40000, 30000, 20000, 10000}};
    const engine::FinalOutlook last_round = engine::final_outlook(books, 0, {}, weights);
    CHECK(std::accumulate(last_round.places.begin(), last_round.places.end(), 0.0) == Approx(1));
    CHECK(last_round.places[0] > engine::final_outlook({.scores = books.scores}, 0, {}, weights).places[0]);
    CHECK(last_round.places[0] > engine::final_outlook(books, 1, {}, weights).places[0]);
    books.is_over = true;
    CHECK(engine::final_outlook(books, 1, {}, weights).places == engine::PlaceChances{0, 1, 0, 0});
    CHECK(engine::final_outlook(books, 0, {}, weights).score == 40000);
}

TEST_CASE("decisions of a game get sound rows") {
    for (const Rules& rules : {Rules{}, presets::ema_2025, presets::tenhou_3}) {
        for (const Position& position : decisions_of(rules, 3, 7)) {
            const std::vector<AdviceRow> rows = advise(position).value();
            REQUIRE(rows.size() == legal_moves(position)->size());
            REQUIRE(std::ranges::is_sorted(rows, std::greater(), &AdviceRow::final_points));
            REQUIRE(rows.front().move == best_move(position));
            for (const AdviceRow& row : rows) {
                REQUIRE(
                    (row.win + row.deal_in <= 1.0001 && row.deal_in_now <= row.deal_in && std::isfinite(row.points)));
                REQUIRE(std::ssize(row.places) == rules.players);
                REQUIRE(std::accumulate(row.places.begin(), row.places.end(), 0.0) == Approx(1).margin(1e-3));
            }
        }
    }
}

TEST_CASE("following the play forwards gives the pay that working backwards did") {
    for (const Position& position : decisions_of({}, 5, 9)) {
        engine::Adviser adviser(position, *legal_moves(position), rank_points(), engine::full_effort,
                                engine::fitted_model({}));
        for (const engine::Line& line : adviser.lines()) {
            const engine::Worth worth = adviser.forecast_of(line).worth;
            REQUIRE(worth[engine::pay] == Approx(line.pay).margin(0.05));
            double by_places = 0;
            for (int place = 0; place < 4; ++place)
                by_places += rank_points().places[place] * worth[engine::first_place + place];
            REQUIRE(by_places == Approx(line.pay).margin(0.06));
        }
    }
}

TEST_CASE("with one draw left, a riichi wins as often as its tiles come") {
    const Position position =
        position_of({.hand = "234m567p23678s99p1z", .discards = {.river = "1s", .riichi = 0}, .tiles_left = 4});
    const engine::Workshop table(position, {}, engine::fitted_model({}));
    // It is furiten, so only its own draw counts, if nobody ends the round first.
    const double by_draw =
        3 * table.supply.now.tsumo[tile_of("1s").kind()] + 4 * table.supply.now.tsumo[tile_of("4s").kind()];
    const double win = advise(position)->front().win;
    CHECK((win < by_draw && win > 0.8 * by_draw));
}

TEST_CASE("the rules change the values, and not only the moves") {
    PositionText open{.hand = "238m22567p345s[678s]", .tiles_left = 44};
    const AdviceRow with_tanyao = row_for(open, MoveType::discard);
    CHECK(chance_of(with_tanyao, Yaku::tanyao) > 0.95);
    open.rules.open_tanyao = false;
    CHECK(row_for(open, MoveType::discard).win < with_tanyao.win / 3);

    PositionText closed{.hand = "34m46p3467s99p777z1z", .tiles_left = 56};
    const double with_reds = row_for(closed, MoveType::discard).win_points;
    closed.rules.red_fives = false;
    CHECK(row_for(closed, MoveType::discard).win_points < 0.9 * with_reds);
}

TEST_CASE("a riichi tile that is won on pays no stick") {
    PositionText table{.hand = "345m678p23456s88p",
                       .opponents = {{.seat = Wind::north, .discards = {.river = "6z9p5z2p3s4s", .riichi = 5}}},
                       .offer = OfferText{"4s", Wind::north}};
    CHECK(row_for(table, MoveType::win).points == 2000);
    CHECK(sticks_of(position_of(table)) == 0);
    CHECK(scores_of(position_of(table))[index_of(Wind::north)] == 25000);
    table.opponents[0].discards.riichi = 4;
    CHECK(row_for(table, MoveType::win).points == 3000);
}

TEST_CASE("a riichi that lets its tile go still has figures, which are those of a furiten riichi") {
    const PositionText table{.hand = "234m567p23678s99p",
                             .discards = {.river = "1z", .riichi = 0},
                             .tiles_left = 30,
                             .offer = OfferText{"4s", Wind::east}};
    const AdviceRow pass = row_for(table, MoveType::pass);
    CHECK((pass.win > 0.1 && pass.win < 0.5 && std::isfinite(pass.points)));
    CHECK(pass.final_points < row_for(table, MoveType::win).final_points);
}

TEST_CASE("a goal of places pays by place, and is checked") {
    const PositionText table{.hand = "234m567p23678s99p",
                             .round = Wind::south,
                             .round_number = 4,
                             .scores = ScoresText{35000, 34000, 16000, 15000},
                             .tiles_left = 40,
                             .offer = OfferText{"4s", Wind::east}};
    CHECK(row_for(table, MoveType::win, rank_points()).final_points == Approx(90).margin(0.01));
    CHECK(row_for(table, MoveType::win, PlaceGoal{{15, 5, -5, -15}, 1}).final_points == Approx(25));
    CHECK(row_for(table, MoveType::win, NamedGoal::points).final_points == Approx(1));
    const auto refusal = [&](const PlaceGoal& goal) { return advise(position_of(table), goal).error().reason; };
    CHECK(refusal({{1, 0, -1}}) == "goal-places");
    CHECK(refusal({{0, 1, 2, 3}}) == "goal-order");
    CHECK(refusal({{1, 1, 1, 1}}) == "goal-order");
    CHECK(refusal({{1e9, 1, 0, 0}}) == "goal-too-large");
}

TEST_CASE("a row tells its yaku, its waits and how far it pushes") {
    const AdviceRow riichi = row_for({.hand = "234m567p23678s99p1z", .tiles_left = 48}, MoveType::riichi);
    CHECK((chance_of(riichi, Yaku::riichi) == Approx(1) && chance_of(riichi, Yaku::pinfu) == Approx(1)));
    REQUIRE(riichi.waits.size() == 2);
    CHECK(TileSet{riichi.waits[0].tile.kind(), riichi.waits[1].tile.kind()} == kinds_of("14s"));
    CHECK(riichi.folds == 0);

    const std::vector<AdviceRow> rows =
        advise(position_of({.hand = "234m567p23678s99p5m",
                            .opponents = {{.seat = Wind::east, .discards = {.river = "9p2z3z1z7z1p", .riichi = 5}}},
                            .tiles_left = 40}))
            .value();
    const auto is_safe = [](const AdviceRow& row) { return row.move.tile == tile_of("9p"); };
    const AdviceRow& safe = *std::ranges::find_if(rows, is_safe);
    CHECK(!safe.push_limit);
    CHECK(rows.front().push_limit > rows.front().deal_in_now);
    for (const AdviceRow& row : rows) {
        if (row.push_limit) CHECK((row.deal_in_now < *row.push_limit) == (row.final_points > safe.final_points));
    }
}

TEST_CASE("the widest hands stay within the budget") {
    for (const char* hand : {"2345678m34567p45s", "1133557799m2468p", "147m258p369s12345z", "2233445566m778s1z"}) {
        const Position position = position_of({.hand = hand, .tiles_left = 69});
        engine::Adviser adviser(position, *legal_moves(position), {}, engine::full_effort, engine::fitted_model({}));
        CHECK(adviser.workshop().budget > 0);
    }
}

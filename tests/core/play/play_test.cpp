#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "mahjong/engine/advice.hpp"
#include "mahjong/engine/judge.hpp"
#include "mahjong/play/coach.hpp"
#include "mahjong/play/levels.hpp"
#include "mahjong/play/statistics.hpp"
#include "mahjong/practice/grading.hpp"
#include "support/random_players.hpp"
#include "support/tiles.hpp"

using namespace haisai;
using namespace haisai::mahjong;
using namespace haisai::testing;
using Catch::Approx;

namespace {

constexpr std::array weaker_levels{ComputerLevel::casual, ComputerLevel::regular};

Move move_of(const Position& position, ComputerLevel level) { return computer_move(position, level).value().value(); }

/// Decisions of whimsical games, in order, until there are `count` that `is_wanted`.
template <class Wanted>
std::vector<Position> decisions(std::size_t count, const Wanted& is_wanted) {
    std::vector<Position> found;
    for (std::uint64_t seed = 0; found.size() < count; ++seed) {
        Referee referee({});
        for (const Event& event : whimsical_game({}, seed).events) {
            referee.apply(event).value();
            for (int player = 0; player < max_seats && found.size() < count; ++player) {
                if (referee.moves(player).size() < 2) continue;
                Position position = referee.position(player).value();
                if (is_wanted(position)) found.push_back(std::move(position));
            }
        }
    }
    return found;
}

bool faces_riichi(const Position& position) {
    const auto is_in_riichi = [](const Opponent& each) { return each.discards.riichi.has_value(); };
    return !position.offer && !position.discards.riichi && std::ranges::any_of(position.opponents, is_in_riichi);
}

}  // namespace

TEST_CASE("the strong level is the adviser, and the weaker ones make legal moves that ignore the scores") {
    int seen = 0;
    for (Position position : decisions(20, [&](const Position&) { return ++seen % 13 == 0; })) {
        CHECK(move_of(position, ComputerLevel::strong) == advise(position).value().front().move);
        for (const ComputerLevel level : weaker_levels) {
            position.scores.emplace().fill(11'000);
            position.round_number = 2;
            const Move move = move_of(position, level);
            CHECK(std::ranges::count(legal_moves(position).value(), move) == 1);
            (*position.scores)[index_of(position.seat)] = 67'000;
            position.round_number = 4;
            CHECK(move_of(position, level) == move);
        }
    }
}

TEST_CASE("against a riichi, each weaker level runs more risk") {
    std::array<double, 3> risks{};
    int seen = 0;
    for (const Position& position :
         decisions(150, [&](const Position& each) { return faces_riichi(each) && ++seen % 7 == 0; })) {
        const auto rows = advise(position).value();
        for (const ComputerLevel level : weaker_levels)
            risks[static_cast<int>(level)] +=
                std::ranges::find(rows, move_of(position, level), &AdviceRow::move)->deal_in_now;
        risks.back() += rows.front().deal_in_now;
    }
    CHECK(risks[0] > risks[1]);
    CHECK(risks[1] > risks[2]);
}

TEST_CASE("a weaker level takes any win, and declares no riichi that it can't pay for") {
    const Position complete = position_of({.hand = "123m456m789p23s99s4s", .tiles_left = 50});
    const Position poor = position_of(
        {.hand = "123m456m789p23s99s1z", .scores = ScoresText{50'000, 500, 25'000, 24'500}, .tiles_left = 60});
    for (const ComputerLevel level : weaker_levels) {
        CHECK(move_of(complete, level).type == MoveType::win);
        CHECK(move_of(poor, level).type == MoveType::discard);
        CHECK(!computer_move(position_of({.hand = "123m456m789p23s99s"}), level).value());
    }
}

TEST_CASE("the coach speaks of a yakuman thrown away, and not of the best move") {
    const Position position = position_of({.hand = "19m19p19s12345677z", .tiles_left = 40});
    const Coaching blunder = coach(position, {MoveType::discard, tile_of("1m"), {}}).value();
    CHECK(blunder.costly);
    CHECK(blunder.best.type == MoveType::win);
    const Coaching best = coach(position, blunder.best).value();
    CHECK(!best.costly);
    CHECK(best.cost == 0);
    CHECK(coach(position, {MoveType::discard, tile_of("5m"), {}}).error().code == ErrorCode::illegal_move);
}

TEST_CASE("the coach, Review and Practice judge a move alike") {
    const Position position =
        position_of({.hand = "234m567p23678s99p1z", .dora = "2m", .discards = {.river = "9m1p2z"}, .tiles_left = 52});
    const auto rows = advise(position).value();
    for (const AdviceRow& row : rows) {
        const Judgement judgement = judge_move(position, row.move).value();
        const Coaching coaching = coach(position, row.move).value();
        CHECK(judgement.cost == std::lround(row.cost));
        CHECK(coaching.cost == judgement.cost);
        CHECK(coaching.best == judgement.advised);
        CHECK(coaching.costly == (judgement.grade == MoveGrade::major));
        const practice::Problem problem{.position = position, .goal = NamedGoal::placement};
        CHECK(practice::grade_move(problem, row.move)->right == !judgement.kind);
    }
    CHECK(coach(position, {MoveType::discard, tile_of("1z")})->cost > 0);
}

TEST_CASE("seeds draw the four seats evenly") {
    std::array<int, max_seats> drawn{};
    for (std::uint64_t seed = 0; seed < 4000; ++seed) ++drawn.at(draw_seat(seed));
    for (const int count : drawn) CHECK(count == Approx(1000).margin(100));
}

TEST_CASE("the counts of rounds agree with the referee's table at each round's end") {
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const Game game = whimsical_game({}, seed);
        const int player = static_cast<int>(seed % max_seats);
        Referee referee({});
        std::array<int, 5> expected{};
        for (const Event& event : game.events) {
            referee.apply(event).value();
            if (!std::holds_alternative<event::EndKyoku>(event)) continue;
            const auto& wins = referee.rounds().back().wins;
            const Discards own = referee.position(player).value().discards;
            const auto is_fed = [&](const WinRecord& win) { return win.from == player && win.player != player; };
            const std::array happened{true, std::ranges::count(wins, player, &WinRecord::player) > 0,
                                      std::ranges::any_of(wins, is_fed), own.riichi.has_value(), !own.claims.empty()};
            for (std::size_t i = 0; i < expected.size(); ++i) expected[i] += happened[i] ? 1 : 0;
        }
        const auto [rounds, wins, deal_ins, riichi, calls] = round_counts(game.events, player);
        CHECK(std::array{rounds, wins, deal_ins, riichi, calls} == expected);
    }
}

TEST_CASE("a record's rates are shares of all its rounds") {
    std::vector<GameResult> results{{1, 50, {4, 2, 0, 1, 0}}, {4, -40, {12, 2, 2, 2, 8}}};
    const PlayerStatistics record = player_statistics(results).value().value();
    CHECK(record.mean_place == 2.5);
    CHECK(record.mean_points == 5);
    CHECK(record.places == PlayerList<int>{1, 0, 0, 1});
    CHECK(std::array{record.win_rate, record.deal_in_rate, record.riichi_rate, record.call_rate} ==
          std::array{0.25, 0.125, 0.1875, 0.5});
    CHECK(!player_statistics({}).value());
    results[1].place = 5;
    CHECK(player_statistics(results).error().field == "results[1].place");
}

#include "mahjong/value/evaluate.hpp"
#include "mahjong/game/discarding.hpp"

#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "mahjong/shape/shanten.hpp"
#include "mahjong/table/turn.hpp"
#include "mahjong/tiles/notation.hpp"
#include "mahjong/tiles/writing.hpp"
#include "mahjong/value/explain.hpp"
#include "mahjong/value/graph.hpp"
#include "support/tiles.hpp"
#include "support/value_playout.hpp"
#include "support/value_reference.hpp"

using namespace haisai;
using namespace haisai::mahjong;
using namespace haisai::testing;
using Catch::Approx;

namespace {

constexpr std::array goals{Goal::value, Goal::win, Goal::tenpai};

std::vector<ValueRow> rows_of(const Position& position, const ValueOptions& options) {
    return evaluate(position, options).value().rows;
}
Figures best_of(const Position& position, const ValueOptions& options) { return rows_of(position, options)[0].figures; }
Figures best_of(const PositionText& text, const ValueOptions& options) { return best_of(position_of(text), options); }

Figures figures_after(const std::vector<ValueRow>& rows, std::optional<Tile> discard) {
    const auto row = std::ranges::find(rows, discard, &ValueRow::discard);
    REQUIRE(row != rows.end());
    return row->figures;
}

double hypergeometric(int waits, int unseen, int draws) {
    double miss = 1;
    for (int draw = 0; draw < draws; ++draw) miss *= std::max(0.0, 1 - static_cast<double>(waits) / (unseen - draw));
    return 1 - miss;
}

/// From tenpai to `most` shanten, a third of them with a call.
std::vector<Position> random_positions(int count, int most, std::uint64_t seed) {
    Random random(seed);
    std::vector<Position> positions;
    positions.reserve(count);
    for (int index = 0; index < count; ++index)
        positions.push_back(random_position(index % (most + 1), random.below(3) / 2, random));
    return positions;
}

Position after_best_discard(const Position& position) {
    return after_discard(position, *rows_of(position, {12, false})[0].discard).value();
}

Position on_small_wall(const Position& position, int size, Random& random) {
    std::vector<Tile> wall = wall_of(unseen_tiles(position));
    random.shuffle_front(std::span(wall), static_cast<int>(wall.size()) - 1);
    const TileSet accepted =
        accepted_tiles(position.hand.has_drawn() ? position.hand.without(position.hand.tiles.back()) : position.hand);
    // Half of it is of use.
    const auto useless = std::ranges::stable_partition(wall, [&](Tile tile) { return accepted.contains(tile.kind()); });
    wall.erase(wall.begin() + std::min<std::ptrdiff_t>(size / 2, useless.begin() - wall.begin()), useless.begin());
    wall.resize(size);
    return with_wall(position, wall);
}

}  // namespace

TEST_CASE("a tenpai hand without detours wins by the hypergeometric formula") {
    const Position position = position_of({.hand = "222567m345p3367s", .dora = "1z"});
    const Position late = with_wall(position, parse_notation("558s1199m1199p2233z").value().loose_tiles());
    for (int draws = 0; draws <= max_draws; ++draws) {
        CAPTURE(draws);
        CHECK(best_of(position, {draws, false}).win == Approx(hypergeometric(8, 122, draws)).margin(1e-6));
        if (draws <= 15) CHECK(best_of(late, {draws, false}).win == Approx(hypergeometric(3, 15, draws)).margin(1e-6));
    }
}

TEST_CASE("a win pays its dora, red fives and ura") {
    const auto per_win = [](const PositionText& text) {
        const Figures figures = best_of(text, {6, false});
        return figures.value / figures.win;
    };
    const Rules no_reds{.red_fives = false};
    CHECK(per_win({.hand = "234m567p23s99s[777z]", .rules = no_reds}) == Approx(1100));
    CHECK(per_win({.hand = "234m567p23s99s[777z]", .seat = Wind::east, .rules = no_reds}) == Approx(1500));
    CHECK(per_win({.hand = "234m567p23s99s[777z]", .dora = "6z", .rules = no_reds}) == Approx(7900));
    CHECK(per_win({.hand = "234m23s99s[777z][067p]"}) == Approx(2000));
    // One of the four fives is red.
    CHECK(per_win({.hand = "234m567p46s99s[777z]"}) == Approx((3 * 1100 + 2000) / 4.0));
    CHECK(per_win({.hand = "19m19p19s1234567z"}) == Approx(32000));

    // Riichi, tsumo and 30 fu. Whichever tile is left for the ura, it points at the pair.
    const Position closed = position_of({.hand = "123m456p789p13s99s", .dora = "1z", .rules = no_reds});
    const Figures figures = best_of(with_wall(closed, parse_notation("2888s").value().loose_tiles()), {1, false});
    CHECK(figures.win == Approx(0.25));
    CHECK(figures.value == Approx(0.25 * 7900));
}

TEST_CASE("each ura indicator is another tile of the wall") {
    // Two of 8s, 8s and 2z are turned: two times in three one 8s for 7,900, else both for 12,000.
    const Position closed = position_of({.hand = "123m456p789p13s99s", .dora = "13z"});
    const Figures figures = best_of(with_wall(closed, parse_notation("288s2z").value().loose_tiles()), {1, false});
    CHECK(figures.value == Approx(0.25 * (2 * 7900 + 12000) / 3));
}

TEST_CASE("a hand without a yaku doesn't win, unless a detour finds one") {
    const PositionText yakuless{.hand = "123m456p23s99s[789m]"};
    CHECK(best_of(yakuless, {12, false}).win == 0);
    CHECK(best_of(yakuless, {12, false}).tenpai == 1);
    CHECK(best_of({.hand = "234m456p23s88s[678m]"}, {6, false}).win == Approx(hypergeometric(4, 123, 6)));
    const PositionText one_swap{.hand = "123m456p34s88s[678m]"};
    CHECK(best_of(one_swap, {12, false}).win == 0);
    CHECK(best_of(one_swap, {12, true}).win > 0.05);
}

TEST_CASE("riichi is a choice, and locks the hand") {
    const PositionText poor_wait{.hand = "234m567p234678s1z", .dora = "9m", .seen = "11z"};
    const Figures free = best_of(poor_wait, {15, true});
    CHECK_FALSE(free.riichi);
    CHECK(best_of(poor_wait, {1, true}).riichi);
    CHECK(best_of(poor_wait, {15, false}).riichi);

    PositionText declared = poor_wait;
    declared.discards = {.river = "9p", .riichi = 0};
    const Figures locked = best_of(declared, {15, true});
    CHECK(locked.riichi);
    CHECK(locked.win == Approx(hypergeometric(1, 119, 15)));
    CHECK(free.win > 2 * locked.win);

    declared.hand += "5m";
    const auto rows = rows_of(position_of(declared), {14, true});
    REQUIRE(rows.size() == 1);
    CHECK(rows[0].discard == tile_of("5m"));
    // Riichi adds nothing to a yakuman.
    CHECK_FALSE(best_of({.hand = "19m19p19s1234567z"}, {5, true}).riichi);
}

TEST_CASE("a wait that the hand's own calls block is tenpai only where the rules say so") {
    PositionText text{.hand = "13m55z[2222m][456p][777z]"};
    CHECK(best_of(text, {0, false}).tenpai == 1);
    CHECK(best_of(text, {9, false}).win == 0);
    text.rules.calls_block_waits = true;
    CHECK(best_of(text, {0, false}).tenpai == 0);
    CHECK(best_of(text, {9, false}).win > 0);
}

TEST_CASE("the fewest draws that can win agree exactly with the exhaustive reference") {
    for (const Position& drawn : random_positions(10, 1, 1)) {
        const Position position = after_best_discard(drawn);
        const ValueOptions options{shanten(position.hand) + 1, true};
        CAPTURE(write_hand(position.hand));
        const Figures expected = exhaustive_figures(position, options);
        const Figures figures = best_of(position, options);
        CHECK(figures.win == Approx(expected.win).epsilon(1e-4));
        // The ura are turned from a wall that has the tiles back which were drawn and thrown.
        CHECK(figures.value == Approx(expected.value).epsilon(1e-3));
    }
}

TEST_CASE("detours with a draw to spare agree with the exhaustive reference") {
    const Goal goal = GENERATE(Goal::value, Goal::win);
    for (const char* hand :
         {"234m567p234678s1z", "123m456p34s88s[678m]", "1133557799m11p3z", "4m[123m][456p][789s][777z]"}) {
        const Position position = position_of({.hand = hand, .dora = "3m", .seen = "3z"});
        CAPTURE(hand);
        CHECK(figure_for(goal, best_of(position, {2, true, goal})) ==
              Approx(figure_for(goal, exhaustive_figures(position, {2, true, goal}))).epsilon(0.005));
    }
}

TEST_CASE("small walls without detours agree with the exhaustive reference") {
    Random random(2);
    int winning = 0;
    for (const Position& drawn : random_positions(30, 2, 3)) {
        const Position position = on_small_wall(after_best_discard(drawn), 8, random);
        CAPTURE(write_hand(position.hand), write_counts(unseen_tiles(position).counts));
        for (const Goal goal : {Goal::win, Goal::tenpai}) {
            const double expected = figure_for(goal, exhaustive_figures(position, {4, false, goal}));
            CHECK(figure_for(goal, best_of(position, {4, false, goal})) == Approx(expected).margin(1e-5));
            winning += goal == Goal::win && expected > 0 ? 1 : 0;
        }
    }
    CHECK(winning >= 10);
}

TEST_CASE("no chance passes 100%, and a tenpai hand is tenpai, on any wall") {
    Random random(4);
    for (const Position& whole : random_positions(45, 2, 5)) {
        const int size = std::array{5, 18, 40, 54, 110}[random.below(5)];
        const Position position = on_small_wall(whole, size, random);
        const int draws = std::min(size, max_draws);
        const Evaluation evaluation = evaluate(position, {draws, true, goals[random.below(3)]}).value();
        CAPTURE(write_hand(position.hand), size);
        for (const ValueRow& row : evaluation.rows) {
            // From the graph, before a row trims them to their bounds.
            const value::Worth worth = evaluation.graph->worth(row.start)[draws];
            CHECK(worth[value::win_lane] >= -1e-4);
            CHECK(worth[value::win_lane] <= worth[value::tenpai_lane] + 2e-3);
            CHECK(worth[value::tenpai_lane] <= 1.002);
            if (shanten(position.hand.without(*row.discard)) == 0) CHECK(row.figures.tenpai == 1);
        }
    }
}

TEST_CASE("detours never lower the goal, and no other goal's strategy beats its own") {
    for (const Position& position : random_positions(18, 2, 6)) {
        CAPTURE(write_hand(position.hand));
        std::vector<std::vector<ValueRow>> tables;
        tables.reserve(goals.size());
        for (const Goal goal : goals) tables.push_back(rows_of(position, {max_draws, true, goal}));
        for (const Goal goal : goals) {
            const double slack = goal == Goal::value ? 0.05 : 1e-4;
            const auto& own = tables[static_cast<int>(goal)];
            const auto never_beats_own = [&](const std::vector<ValueRow>& table) {
                for (const ValueRow& row : table) {
                    const ValueRow& best = *std::ranges::find(own, row.discard, &ValueRow::discard);
                    double excess = 0;
                    for (int draws = 0; draws <= max_draws; ++draws)
                        excess = std::max(
                            excess, figure_for(goal, row.by_draws[draws]) - figure_for(goal, best.by_draws[draws]));
                    CHECK(excess <= slack);
                }
            };
            never_beats_own(rows_of(position, {max_draws, false, goal}));
            std::ranges::for_each(tables, never_beats_own);
        }
    }
}

TEST_CASE("the three figures of a row are those of one strategy, played out") {
    // Playing for points breaks this tenpai up; playing for tenpai can't.
    const Position position = position_of({.hand = "123m1234789p3388s", .dora = "1z"});
    Random random(7);
    std::vector<Figures> promised;
    for (const Goal goal : goals) {
        const Evaluation evaluation = evaluate(position, {14, true, goal}).value();
        const Figures figures = promised.emplace_back(evaluation.rows[0].figures);
        const auto [mean, error] = play_out(position, evaluation, evaluation.rows[0], 14, 12'000, random);
        for (const Goal figure : goals)
            CHECK(figure_for(figure, figures) ==
                  Approx(figure_for(figure, mean)).margin(4 * figure_for(figure, error)));
    }
    CHECK(promised[0].value > 1.01 * promised[2].value);
    CHECK(promised[2].tenpai > 1.01 * promised[0].tenpai);
}

TEST_CASE("13 tiles get the figures of the same hand reached by a discard") {
    const bool detours = GENERATE(false, true);
    for (const Position& position : random_positions(12, 2, 8)) {
        for (const ValueRow& row : rows_of(position, {13, detours})) {
            const Position after = after_discard(position, *row.discard).value();
            // A step back has used the detour.
            const bool may_detour = detours && shanten(after.hand) == shanten(position.hand);
            const Figures figures = figures_after(rows_of(after, {13, may_detour}), std::nullopt);
            CAPTURE(write_hand(position.hand), tile_name(*row.discard));
            CHECK(std::tie(figures.tenpai, figures.win, figures.value, figures.riichi) ==
                  std::tie(row.figures.tenpai, row.figures.win, row.figures.value, row.figures.riichi));
        }
    }
}

TEST_CASE("one search for every turn agrees with a search for one") {
    // 17 draws are within a third of 51 unseen tiles, and 18 are not.
    Random random(9);
    for (const Position& drawn : random_positions(9, 2, 10)) {
        Position position = after_best_discard(drawn);
        std::vector<Tile> wall = wall_of(unseen_tiles(position));
        random.shuffle_front(std::span(wall), 51);
        wall.resize(51);
        position = with_wall(position, wall);
        const ValueRow all = rows_of(position, {17, false})[0];
        const ValueRow one = rows_of(position, {18, false})[0];
        REQUIRE(all.by_draws.size() == 18);
        CHECK(one.by_draws.empty());
        CHECK(one.figures.value == Approx(2 * all.by_draws[17].value - all.by_draws[16].value).epsilon(0.03));
    }
}

TEST_CASE("a smaller budget leaves out more, and says what") {
    const Position position = position_of({.hand = "237m13478p2459s55z"});
    const auto full = rows_of(position, {12});
    const auto plain = rows_of(position, {12, false});
    CHECK(std::ranges::count(full, LeftOut::nothing, &ValueRow::left_out) == 13);

    const auto cut = rows_of(position, {.draws = 12, .budget = 10'000});
    CHECK(cut.size() == 13);
    CHECK(std::ranges::count(cut, LeftOut::detours, &ValueRow::left_out) == std::ssize(plain));
    CHECK(std::ranges::count(cut, LeftOut::most_draws, &ValueRow::left_out) == 13 - std::ssize(plain));
    for (const ValueRow& row : plain) CHECK(figures_after(cut, row.discard).value == row.figures.value);

    const auto sketch = rows_of(position, {.draws = 12, .budget = 50});
    CHECK(std::ranges::count(sketch, LeftOut::most_draws, &ValueRow::left_out) == 13);
    for (const ValueRow& row : plain)
        CHECK(figures_after(sketch, row.discard).win == Approx(row.figures.win).epsilon(0.1));
}

TEST_CASE("a search in parts gives the rows of a search at once, on every budget") {
    const Position position = position_of({.hand = "123m068p13368s277z"});
    const ValueOptions options{.draws = 12, .budget = GENERATE(search_budget, 2'000, 1'000, 200, 20)};
    ValueSearch search = ValueSearch::begin(position, options).value();
    int parts = 1;
    for (; !search.advance(7); ++parts) REQUIRE(parts < 10'000);
    CHECK(parts > 10);
    const auto whole = rows_of(position, options);
    REQUIRE(search.evaluation().rows.size() == whole.size());
    for (std::size_t index = 0; index < whole.size(); ++index) {
        const ValueRow& row = search.evaluation().rows[index];
        CHECK(row.discard == whole[index].discard);
        CHECK(row.left_out == whole[index].left_out);
        CHECK(row.figures.value == whole[index].figures.value);
    }
}

TEST_CASE("an explanation's shares are those of the strategy") {
    const Position position = position_of({.hand = "234m234p23s678s99m1z", .rules = {.red_fives = false}});
    const Evaluation evaluation = evaluate(position, {10, false}).value();
    const Explanation why = explain(evaluation, evaluation.rows[0], position.hand, 10);
    REQUIRE(why.waits.size() == 1);
    CHECK(why.waits[0].waits == kinds_of("14s"));
    CHECK(why.yaku.front().key == Yaku::riichi);
    CHECK(why.yaku.front().share == Approx(1));
    CHECK(why.yaku.back().key == Yaku::sanshoku);
    CHECK(why.yaku.back().share == Approx(0.5));
    REQUIRE(why.draws.size() == 2);
    for (const UsefulDraw& draw : why.draws) {
        CHECK(draw.left == 4);
        CHECK_FALSE(draw.discard);
        CHECK(draw.share == Approx(draw.value / (why.draws[0].value + why.draws[1].value)));
    }
}

TEST_CASE("the turn follows from the seat and the river") {
    const auto left = [](const PositionText& text) { return turns_of(position_of(text)).left; };
    CHECK(left({.hand = "123456789m1234p", .seat = Wind::east}) == 18);
    CHECK(left({.hand = "123456789m12345p", .seat = Wind::south}) == 17);
    CHECK(left({.hand = "123456789m12345p", .seat = Wind::west}) == 16);
    CHECK(left({.hand = "123456789m12345p", .seat = Wind::north, .discards = {.river = "1234z"}}) == 12);
    CHECK(left({.hand = "123456789m12345p", .discards = {.river = "11112222333344445555z"}}) == 0);
    CHECK(left({.hand = "123456789m12345p", .opponents = {{Wind::east, {"1234z"}}}}) == 14);
    CHECK(left({.hand = "123456789m12345p", .opponents = {{Wind::west, {"1234z"}}}}) == 13);
    CHECK(left({.hand = "123456789m12345p", .discards = {"9p"}, .opponents = {{Wind::west, {"1234z"}}}}) == 13);
}

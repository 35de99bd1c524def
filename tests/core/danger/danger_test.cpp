#include "mahjong/danger/danger.hpp"

#include <catch2/catch_test_macros.hpp>
#include <cmath>

#include "mahjong/table/turn.hpp"
#include "support/danger_game.hpp"
#include "support/tiles.hpp"

using namespace haisai;
using namespace haisai::mahjong;
using namespace haisai::testing;

namespace {

/// The riichi tile is the river's last.
Danger against(const std::string& river, PositionText table = {}, const std::string& calls = "") {
    if (table.hand.empty()) table.hand = "456789p456789s11z";
    table.opponents = {{Wind::west, {.river = river}, calls}};
    Position position = position_of(table);
    Discards& discards = position.opponents[0].discards;
    discards.riichi = static_cast<int>(discards.river.size()) - 1;
    return danger(position).front();
}

double chance(const Danger& danger, std::string_view tile) { return danger.chances[tile_of(tile).kind()]; }
Combinations counts(const Danger& danger, std::string_view tile) { return danger.combinations[tile_of(tile).kind()]; }

/// Takes every one and every two physical tiles, and asks which third tile would make a set of them.
std::array<Combinations, kind_count> enumerate(const std::vector<Tile>& unseen, TileSet safe) {
    std::array<Combinations, kind_count> found{};
    const auto count = [&](TileSet waits, WaitShape shape) {
        if (!(waits & safe).empty()) return;
        for (const Kind kind : waits) ++found[kind][static_cast<int>(shape)];
    };
    for (std::size_t i = 0; i < unseen.size(); ++i) {
        const Kind high = unseen[i].kind();
        count({high}, WaitShape::single);
        for (std::size_t j = 0; j < i; ++j) {
            const Kind low = unseen[j].kind();
            if (low == high) count({low}, WaitShape::pairs);
            if (low == high || high - low > 2) continue;
            TileSet waits;
            for (const Kind third : all_kinds) {
                if (make_call(std::array{unseen[i], unseen[j], Tile(third)}, false)) waits.insert(third);
            }
            const WaitShape one_sided = high - low == 2 ? WaitShape::closed : WaitShape::edge;
            count(waits, waits.size() == 2 ? WaitShape::two_sided : one_sided);
        }
    }
    return found;
}

}  // namespace

TEST_CASE("the counts of waits on 3m") {
    CHECK(counts(against("234z"), "3m") == Combinations{16, 16, 16, 6, 4});
    CHECK(counts(against("23z6m"), "3m") == Combinations{0, 16, 16, 6, 4});
    CHECK(counts(against("234z", {.seen = "4444m"}), "3m") == Combinations{0, 0, 16, 6, 4});
    CHECK(counts(against("234z", {.seen = "555m3m"}), "3m") == Combinations{4, 16, 16, 3, 3});
    CHECK(counts(against("23z3m"), "3m") == Combinations{});
}

TEST_CASE("four closed kans leave only a single") {
    CHECK(counts(against("234z", {}, "(1111p)(2222p)(1111s)(2222s)"), "3m") == Combinations{0, 0, 0, 0, 4});
    CHECK(counts(against("234z", {}, "(1111p)(2222p)(1111s)"), "3m") == Combinations{16, 16, 16, 6, 4});
}

TEST_CASE("a tile that only thirteen orphans can wait on is not safe") {
    const Danger open = against("234z", {.seen = "11z"});
    CHECK_FALSE(open.safe.contains(kind_of(Wind::east)));
    CHECK(counts(open, "1z") == Combinations{});
    CHECK(chance(open, "1z") > 0);
    CHECK(chance(open, "1z") < 1e-3);

    CHECK(chance(against("234z", {.seen = "117777z"}), "1z") == 0);
    CHECK(chance(against("234z", {.seen = "11z"}, "(2222m)"), "1z") == 0);
}

TEST_CASE("the chances follow what players know") {
    const Danger blind = against("234z");
    CHECK(chance(blind, "5m") > chance(blind, "2m"));
    CHECK(chance(blind, "2m") > chance(blind, "1m"));
    CHECK(chance(blind, "1m") > chance(blind, "5z"));
    CHECK(chance(against("4m23z"), "1m") < 0.9 * chance(blind, "1m"));
    CHECK(chance(against("234z", {.seen = "2222m"}), "1m") < chance(blind, "1m") / 2);
    CHECK(chance(against("234z", {.seen = "55z"}), "5z") < chance(blind, "5z") / 3);
    CHECK(chance(against("234z", {.dora = "7z"}), "5z") > chance(blind, "5z"));
    // A part beside the riichi tile is likelier than one beside an early discard.
    CHECK(chance(against("23z3m"), "1m") > chance(against("3m23z"), "1m"));
    // Nobody throws the red five and keeps a plain one.
    CHECK(chance(against("23z0m"), "3m") < chance(against("23z5m"), "3m"));
    // Outside an early discard.
    CHECK(chance(against("2m234z"), "1m") < chance(blind, "1m"));
}

TEST_CASE("with every tile passed no wait is left, and the last one left is certain") {
    PositionText text{.hand = "1z", .opponents = {{Wind::west, {.river = "2z", .riichi = 0}}}};
    text.opponents[0].discards.passed = "123456789m123456789p123456789s13456z";
    CHECK(danger(position_of(text))[0].chances[first_dragon + 2] == 1);
    text.opponents[0].discards.passed += "7z";
    CHECK(danger(position_of(text))[0].chances == Chances{});
}

TEST_CASE("in played hands, a true wait is never safe and always has a chance") {
    Random random(7);
    int waits_seen = 0;
    const auto watch = [&](const Position& position, const std::array<Hand, 4>& hands) {
        for (const Danger& each : danger(position)) {
            const TileSet waits = accepted_tiles(hands[static_cast<int>(each.seat)]);
            REQUIRE((waits & each.safe).empty());
            for (const Kind kind : waits) REQUIRE(each.chances[kind] > 0);
            for (const Kind kind : each.safe) REQUIRE(each.chances[kind] == 0);
            REQUIRE(std::ranges::max(each.chances) <= 1);
            waits_seen += waits.size();
        }
    };
    for (int game = 0; game < 300; ++game) play_hand(random, {widest_discard, 5}, watch);
    CHECK(waits_seen > 3000);
}

TEST_CASE("in played hands, the counts match plain enumeration") {
    Random random(8);
    int compared = 0;
    const auto watch = [&](const Position& position, const std::array<Hand, 4>&) {
        if (random.below(10) != 0) return;
        const Unseen unseen = unseen_tiles(position);
        for (const Opponent& opponent : position.opponents) {
            if (opponent.calls.size() == max_calls) continue;
            const TileSet safe = kinds_in(opponent.discards.river) | kinds_in(opponent.discards.passed);
            REQUIRE(open_waits(opponent, unseen).combinations() == enumerate(wall_of(unseen), safe));
            ++compared;
        }
    };
    for (int game = 0; game < 12; ++game) play_hand(random, {widest_discard, 20}, watch);
    CHECK(compared > 100);
}

TEST_CASE("suits and their two ends are alike") {
    const Danger one = against("1m3z2m7p4m", {.hand = "3345m"});
    const Danger mirrored = against("9s3z8s3m6s", {.hand = "5677s"});
    for (int rank = 1; rank <= 9; ++rank) {
        CHECK(std::abs(one.chances[kind_of(0, rank)] - mirrored.chances[kind_of(2, 10 - rank)]) < 1e-12);
    }
}

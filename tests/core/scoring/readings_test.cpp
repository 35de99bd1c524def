#include <catch2/catch_test_macros.hpp>
#include <cstdlib>
#include <new>

#include "wins.hpp"

using namespace haisai::mahjong;
using namespace haisai::testing;

namespace {

long allocations = 0;

/// Calls `visit` with every complete hand of `tiles` concealed characters.
template <class Visit>
void each_flush(Counts& counts, Kind kind, int tiles, const Visit& visit) {
    if (kind == 9) {
        if (tiles == 0 && !standard_readings(counts).empty()) visit(counts);
        return;
    }
    for (int copies = 0; copies <= std::min(tiles, copies_per_kind); ++copies) {
        counts[kind] = copies;
        each_flush(counts, kind + 1, tiles - copies, visit);
    }
    counts[kind] = 0;
}

/// The rulebook's order, spelled out: points, then a yakuman, then han, then unrounded fu.
auto rank_with(int dora, const HandScore& score, const WinningHand& hand) {
    return std::tuple(with_dora(score, dora, hand).points, score.yakuman, score.han, score.unrounded_fu);
}

bool is_best_with_any_dora(const WinningHand& hand) {
    const HandScore best = best_score(hand).value();
    return std::ranges::all_of(scored_readings(hand), [&](const ScoredReading& other) {
        return std::ranges::all_of(std::array{0, 1, 2, 13}, [&](int dora) {
            return rank_with(dora, best, hand) >= rank_with(dora, other.score, hand);
        });
    });
}

}  // namespace

void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    ++allocations;
    return std::malloc(size);
}
void* operator new(std::size_t size) { return operator new(size, std::nothrow); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }

TEST_CASE("the reading chosen without dora pays the most with any") {
    // Tiles read in several ways only within a suit. The calls keep the hand below the limits, where fu matter.
    for (const char* called : {"", "(1111z)", "[123p]", "[123p][123s]"}) {
        const Calls calls = hand_of(std::string("7z") + called).calls;
        int wrong = 0;
        int wins = 0;
        Counts counts{};
        each_flush(counts, 0, full_hand - 3 * std::ssize(calls), [&](const Counts& concealed) {
            for (Kind winner = 0; winner < 9; ++winner) {
                if (concealed[winner] == 0) continue;
                for (const WinFlags flags : {ron, tsumo}) {
                    wrong += !is_best_with_any_dora({concealed, winner, calls, Wind::east, Wind::south, flags, {}});
                    ++wins;
                }
            }
        });
        CHECK(wins > 1000);
        CHECK(wrong == 0);
    }
}

TEST_CASE("scoring allocates nothing") {
    const Hand hand = hand_of("2233440566778p8p");
    const Counts concealed = hand.counts();
    const Rules rules;
    const WinningHand won{concealed, tile_of("8p").kind(), hand.calls, Wind::east, Wind::south, tsumo, rules};
    const long before = allocations;
    const int points = best_score(won)->points(count_dora(hand, {}, {}, won.rules).total(), false, true, won.rules);
    const std::size_t readings = scored_readings(won).size();
    const long during = allocations - before;
    CHECK(during == 0);
    CHECK(before > 0);
    CHECK(points == 32000);
    CHECK(readings == 4);
}

TEST_CASE("every place for the winning tile is tried") {
    const ScoredWin win = win_of({.hand = "567m567p4455677s3s"}, {tsumo});
    CHECK(win.readings.front().value.score.yaku.contains(Yaku::pinfu));

    const auto readings = win_of({.hand = "123m567p789s3445s4s"}, {riichi_ron}).readings;
    REQUIRE(readings.size() == 2);
    CHECK(readings[0].wait == WaitShape::single);
    CHECK(readings[1].wait == WaitShape::closed);
}

TEST_CASE("of readings with the same points and han, the one with more unrounded fu is chosen") {
    const ScoredWin win = win_of({.hand = "234m1112356777s4s"}, {tsumo});
    CHECK(win.readings.front().value.score.unrounded_fu == 30);
    CHECK(win.readings.back().value.score.unrounded_fu == 26);
    CHECK(win.readings.front().value.points == win.readings.back().value.points);
}

TEST_CASE("a yakuman is preferred to a counted one") {
    const ScoredWin win = win_of({.hand = "222333444m888m5m5m", .dora = "117m"}, {riichi_ron});
    CHECK(win.readings[0].value.limit == Limit::yakuman);
    CHECK(win.readings[1].value.limit == Limit::counted_yakuman);
    CHECK(win.dora.total() == 0);
}

TEST_CASE("the winning five, red or not, lies in the group that it finished") {
    for (const char* hand : {"345567m123p789s11z", "340567m123p789s11z"}) {
        for (const Tile winner : {tile_of("5m"), tile_of("0m")}) {
            Position position = position_of({.hand = hand});
            if (std::ranges::count(position.hand.tiles, winner) == 0) continue;
            position.hand = position.hand.without(winner);
            position.hand.tiles.push_back(winner);
            const auto win = std::get<ScoredWin>(score_win(position, {tsumo}).value());
            for (const ExplainedReading& reading : win.readings) {
                CHECK(std::ranges::count(reading.groups[reading.winning_group], winner) == 1);
            }
        }
    }
}

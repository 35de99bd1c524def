#include "mahjong/shape/shanten.hpp"

#include <catch2/catch_test_macros.hpp>

#include "mahjong/shape/readings.hpp"
#include "mahjong/shape/shanten_many.hpp"
#include "mahjong/tiles/writing.hpp"
#include "support/slow_shanten.hpp"
#include "support/tiles.hpp"

using namespace haisai;
using namespace haisai::mahjong;
using namespace haisai::testing;

namespace {

int least_of(const FormShanten& forms) {
    return std::min({forms.standard, forms.seven_pairs.value_or(99), forms.thirteen_orphans.value_or(99)});
}

/// Compares the counter and the batch kernel with the slow reference, and returns the reference's result.
FormShanten agreed_shanten(const Counts& counts) {
    const FormShanten slow = slow_shanten(counts);
    const FormShanten fast = ShantenCounter(hand_from(counts), {}).by_form();
    std::int8_t batch = 0;
    const bool agrees = shanten_many(counts, std::span(&batch, 1)) && batch == least_of(slow) &&
                        fast.standard == slow.standard && fast.seven_pairs == slow.seven_pairs &&
                        fast.thirteen_orphans == slow.thirteen_orphans;
    if (!agrees) FAIL(write_counts(counts));
    return slow;
}

}  // namespace

TEST_CASE("a wait on a fifth copy is not tenpai") {
    CHECK(shanten(hand_of("123456789m1111p")) == 1);
    CHECK(shanten(hand_of("1112223334444z")) == 1);
    CHECK(shanten(hand_of("1111222233334z")) == 3);
    CHECK(accepted_tiles(hand_of("1111m234p567p789s")) == all_kinds - kinds_of("1m"));
}

TEST_CASE("four of a kind is not two of seven pairs") { CHECK(shanten(hand_of("1111m2255p3388s11z")) == 1); }

TEST_CASE("a call rules out seven pairs and thirteen orphans") { CHECK(shanten(hand_of("19m19p19s1234z[456m]")) == 6); }

TEST_CASE("the missing sets of a short hand count as complete") {
    CHECK(shanten(hand_of("2345m")) == 0);
    CHECK(shanten(hand_of("11z")) == -1);
}

TEST_CASE("the player's own calls block a wait only under that rule") {
    const Hand hand = hand_of("13m456p789s11z(2222m)");
    CHECK(shanten(hand) == 0);
    CHECK(shanten(hand, {.calls_block_waits = true}) == 1);
}

TEST_CASE("for three players, 1m and 9m make only pairs and triplets") {
    constexpr Rules three{.players = 3};
    CHECK(accepted_tiles(hand_of("19m456p789s11122z"), three) == kinds_of("19m2z"));
    CHECK(shanten(hand_of("11119999m123p11z"), three) == 2);

    // The definition knows a missing kind as one whose four copies have been called.
    Counts absent{};
    for (const Kind kind : middle_characters) absent[kind] = copies_per_kind;
    Random random(3);
    for (int trial = 0; trial < 200; ++trial) {
        const Kind one = kind_of(0, 1);
        const Kind nine = kind_of(0, 9);
        Counts others = absent;
        others[one] = others[nine] = copies_per_kind;
        const int ones = random.below(5);
        const int nines = random.below(5);
        Counts counts = crowded_hand(random, 13 - ones - nines, others);
        counts[one] = ones;
        counts[nine] = nines;
        CAPTURE(write_counts(counts));
        const ShantenCounter counter(hand_from(counts), three, Forms::standard_only);
        const int now = slow_shanten(counts, absent).standard;
        REQUIRE(counter.shanten() == now);
        REQUIRE((counter.accepted() & middle_characters).empty());
        for (const Kind kind : {one, nine}) {
            if (counts[kind] == copies_per_kind) continue;
            Counts drawn = counts;
            ++drawn[kind];
            REQUIRE(counter.accepted().contains(kind) == (slow_shanten(drawn, absent).standard < now));
        }
    }
}

TEST_CASE("every one-suit hand agrees with the definition") {
    std::array<int, full_hand + 1> hands{};
    int tenpai = 0;
    int standard_wins = 0;
    int wins = 0;
    for (const int tiles : {1, 2, 4, 5, 7, 8, 10, 11, 13, 14}) {
        for_each_one_suit_hand(tiles, [&](const Counts& counts) {
            const FormShanten forms = agreed_shanten(counts);
            ++hands[tiles];
            if (tiles == 13 && least_of(forms) == 0) ++tenpai;
            if (tiles == 14 && forms.standard == -1) ++standard_wins;
            if (tiles == 14 && least_of(forms) == -1) ++wins;
            if (tiles % 3 == 2 && standard_readings(counts).empty() == (forms.standard == -1))
                FAIL(write_counts(counts));
        });
    }
    CHECK(hands[13] == 93'600);
    CHECK(tenpai == 40'196);
    CHECK(hands[14] == 118'800);
    CHECK(standard_wins == 13'259);
    CHECK(wins == 13'277);
}

TEST_CASE("hands rich in fours of a kind agree with the definition") {
    Random random(1);
    int with_four = 0;
    for (int i = 0; i < 6'000; ++i) {
        const Counts counts = crowded_hand(random, 3 * std::min(4, random.below(9)) + 1 + random.below(2));
        agreed_shanten(counts);
        if (std::ranges::max(counts) == 4) ++with_four;
    }
    CHECK(with_four > 3'000);
}

TEST_CASE("accepted tiles are the draws that lower shanten, whatever the calls block") {
    Random random(2);
    for (int i = 0; i < 240; ++i) {
        Hand calls;
        for (int call = 0; call < i % 5; ++call) {
            const Kind kind = (7 * i + call * (1 + i % 3)) % kind_count;
            const std::vector<Tile> tiles(3 + random.below(2), Tile(kind));
            calls.calls.push_back(*make_call(tiles, false));
        }
        const Counts called = calls.called_counts();
        Counts counts = crowded_hand(random, 13 - calls.size(), called);
        Hand hand = hand_from(counts);
        hand.calls = calls.calls;
        const Rules rules{.calls_block_waits = i % 2 == 0};
        const Counts blocked = rules.calls_block_waits ? called : Counts{};

        const int now = least_of(slow_shanten(counts, blocked));
        TileSet lowering;
        for (const Kind kind : all_kinds) {
            if (++counts[kind] <= copies_per_kind && least_of(slow_shanten(counts, blocked)) < now)
                lowering.insert(kind);
            --counts[kind];
        }
        INFO(write_hand(hand));
        REQUIRE(shanten(hand, rules) == now);
        REQUIRE(write_tiles(accepted_tiles(hand, rules)) == write_tiles(lowering));
    }
}

TEST_CASE("seven pairs and thirteen orphans accept their own tiles") {
    CHECK(accepted_tiles(hand_of("19m19p19s1234567z")) == orphans);
    CHECK(accepted_tiles(hand_of("119m19p19s123456z")) == kinds_of("7z"));
    CHECK(accepted_tiles(hand_of("1199m1199p11s123z")) == kinds_of("123z"));
}

TEST_CASE("a batch names its first impossible hand") {
    std::array<std::uint8_t, 2 * kind_count> counts{1};
    std::array<std::int8_t, 2> results{};
    CHECK(shanten_many(counts, results).error().reason == "tile-count-in-batch");
    for (const Kind kind : all_kinds) {
        for (const int copies : {5, 128, 133, 255}) {
            counts[kind_count + kind] = copies;
            REQUIRE(shanten_many(counts, results).error().reason == "fifth-copy-in-batch");
        }
        counts[kind_count + kind] = 0;
    }
}

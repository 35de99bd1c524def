#include "mahjong/value/targets.hpp"

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "mahjong/shape/shanten.hpp"
#include "mahjong/tiles/writing.hpp"
#include "support/tiles.hpp"
#include "support/value_playout.hpp"

using namespace haisai;
using namespace haisai::mahjong;
using namespace haisai::testing;

namespace {

TileSet spare_tiles(ShantenCounter counter) {
    const int now = counter.shanten();
    TileSet spare;
    for (const Kind kind : counter.held()) {
        counter.remove(kind);
        if (counter.shanten() == now) spare.insert(kind);
        counter.add(kind);
    }
    return spare;
}

/// Throws spare tiles in every order. What is left each time is the held part of one target.
void add_used(const ShantenCounter& counter, std::set<Counts>& visited, Counts& used) {
    if (!visited.insert(counter.counts()).second) return;
    const TileSet spare = spare_tiles(counter);
    for (const Kind kind : spare.empty() ? all_kinds : TileSet{})
        used[kind] = std::max(used[kind], counter.counts()[kind]);
    for (const Kind kind : spare) {
        ShantenCounter fewer = counter;
        fewer.remove(kind);
        add_used(fewer, visited, used);
    }
}

void compare_with_counter(const Hand& hand, const Rules& rules) {
    CAPTURE(write_hand(hand));
    const ShantenCounter counter(hand, rules);
    value::State state(hand, value::Breadth::shortest);
    value::TargetFinder finder(hand, rules);
    const value::Targets targets = finder.of(state.tiles());
    CHECK(targets.shanten == counter.shanten());
    CHECK(targets.spare == spare_tiles(counter));
    if (!hand.has_drawn()) CHECK(targets.accepted == counter.accepted());

    std::set<Counts> visited;
    Counts used{};
    add_used(counter, visited, used);
    state.keep_only(targets.used);
    CHECK(write_counts(state.tiles().counts()) == write_counts(used));
    // Leaving the idle tiles out changes no target.
    CHECK(finder.of(state.tiles()).shanten == targets.shanten);
    if (!hand.has_drawn()) CHECK(finder.of(state.tiles()).accepted == targets.accepted);
}

}  // namespace

TEST_CASE("targets agree with the shanten counter on random hands") {
    Random random(6);
    for (int count = 0; count < 400; ++count) {
        const int calls = count % 3;
        const Hand hand = random_position(count % (5 - calls), calls, random).hand;
        const Rules rules{.calls_block_waits = count % 20 == 1};
        compare_with_counter(hand, rules);
        compare_with_counter(hand.without(hand.tiles.front()), rules);
    }
}

TEST_CASE("targets agree with the shanten counter on hard shapes") {
    for (const char* text : {"1111m234p567p789s", "1112345678999m", "11112222333344m", "1111m2222p3333s1z",
                             "1199m1199p1199s1z", "19m19p19s1234567z", "119m199p19s12345z5m", "111m19p19s12345z5m",
                             "1133557799m111z", "1z[123m][456m][789m][111p]", "13m55z[222m][456p][789s]",
                             "4m[444m][456p][789s][111z]", "46m1234z5z[555m][777z]"}) {
        for (const bool blocks : {false, true}) compare_with_counter(hand_of(text), {.calls_block_waits = blocks});
    }
}

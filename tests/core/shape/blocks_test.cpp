#include "mahjong/shape/blocks.hpp"

#include <catch2/catch_test_macros.hpp>

#include "mahjong/table/rule_presets.hpp"
#include "mahjong/tiles/writing.hpp"
#include "support/tiles.hpp"

using namespace haisai::mahjong;
using namespace haisai::testing;

namespace {

std::string lined_up(std::string_view hand, const Rules& rules = {}) {
    constexpr std::array marks{"=", "<>", ":", "_", ">", ""};
    std::string text;
    for (const Block& block : blocks_of(hand_of(hand), rules))
        text += write_tiles({block.tiles.data(), block.tiles.size()}) + marks[static_cast<int>(block.shape)] + " ";
    return text;
}

}  // namespace

TEST_CASE("a hand is split into the blocks that a player would name") {
    CHECK(lined_up("23469m345p1267s11z") == "234m= 6m 9m 345p= 12s> 67s<> 11z: ");
    CHECK(lined_up("233m135p067s777z1z") == "233m<> 135p_ 067s= 1z 777z= ");
    CHECK(lined_up("1133m2299p457s11z") == "11m: 33m: 22p: 99p: 4s 5s 7s 11z: ");
    CHECK(lined_up("119m456p789s1234z", presets::tenhou_3) == "11m: 9m 456p= 789s= 1z 2z 3z 4z ");
}

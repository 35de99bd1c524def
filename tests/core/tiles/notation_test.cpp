#include "mahjong/tiles/notation.hpp"

#include <catch2/catch_test_macros.hpp>

#include "reading.hpp"

using namespace haisai::mahjong;

TEST_CASE("mpsz, however it is typed") {
    CHECK(read("123m406p789s11z") == "123m406p789s11z");
    CHECK(read("\uFEFF 123M 456P,\t789S　11Z\r\n") == "123m456p789s11z");
    CHECK(read("１２３ｍ、４５６ｐ＋１１ｈ") == "123m456p11z");
    CHECK(read("12man3pin4sou") == "12m3p4s");
    CHECK(read("123萬456筒789索12万") == "123m456p789s12m");
    CHECK(read("").empty());
}

TEST_CASE("suit first") {
    CHECK(read("m123p406s789z11") == "123m406p789s11z");
    CHECK(read("M123P456S789") == "123m456p789s");
    CHECK(read("P456S789") == "456p789s");
    CHECK(read("m123 456p") == "123m456p");
}

TEST_CASE("red fives") {
    CHECK(read("34r56p") == "3406p");
    CHECK(read("123mr56p") == "123m06p");
    CHECK(read("5mr 5p") == "0m5p");
    CHECK(read("34赤5m赤五赤⑤赤🀔") == "3400m0p0s");
    CHECK(read("m34r5p5r") == "340m0p");
    CHECK(read("345mr56p") == "ambiguous-red@4");
    CHECK(read("r6m") == "red-not-five@0");
    CHECK(read("r5z") == "red-not-five@0");
}

TEST_CASE("Japanese text") {
    CHECK(read("一二三④⑤⑥789東南西北白發発发中东") == "123m456p789s1234566671z");
    CHECK(read("一二三萬五筒ⅠⅡ") == "123m5p12s");
    CHECK(read("①②③[789]") == "123p[789s]");
    CHECK(read("六七⑤⑤123ツモ八") == "67m55p123s8m");
    CHECK(read("23m11z ロン 4m [777z]") == "23m11z4m[777z]");
    CHECK(read("23mツモ11z") == "misplaced-draw-mark@3");
    CHECK(read("123東東") == "no-suit@0");
}

TEST_CASE("capitals are honours unless digits claim them") {
    CHECK(read("1m 5mr E S W N P F C") == "10m1234567z");
    CHECK(read("123mSS456p") == "123m22z456p");
    CHECK(read("PPP123s") == "555z123s");
    CHECK(read("①②③P") == "123p5z");
    CHECK(read(R"(["1m","5pr","S","P"])") == "1m0p25z");
}

TEST_CASE("'we' is East or West by its company") {
    CHECK(read("m1wewswwwndwdgdr") == "1m1234567z");
    CHECK(read("m1, wa, so, we, no, wt, gt, rt, ") == "1m1234567z");
    CHECK(read("m1wewe") == "1m11z");
    CHECK(read("m1, we, we, ") == "1m33z");
    CHECK(read("we, ww") == "13z");
    CHECK(read("m1 we") == "ambiguous-we@3");
    CHECK(read("wa,ww,we") == "ambiguous-we@6");
}

TEST_CASE("Unicode tiles") { CHECK(read("🀇🀏🀙🀡🀐🀘🀀🀃🀆🀅🀄\uFE0F") == "19m19p19s14567z"); }

TEST_CASE("Tenhou's links") {
    CHECK(read("https://tenhou.net/2/?q=123m11z") == "123m11z");
    CHECK(parse_notation("tenhou.net/2/?p=11m")->standard_only);
    CHECK(read("https://tenhou.net/2/?q=12x") == "unknown-suit@26");
    CHECK(read("https://example.com/?q=11m") == "unknown-link@0");
}

TEST_CASE("calls") {
    CHECK(read("23m11z[435p] [777z] (1111s)") == "23m11z[435p][777z](1111s)");
    CHECK(read("1m［５５５０ｐ］") == "1m[5550p]");
    CHECK(read("1m[345p") == "unclosed-call@2");
    CHECK(read("1m[345p)") == "unopened-call@7");
    CHECK(read("1m[135p]") == "call-not-a-set@2");
    CHECK(read("1m[123z]") == "call-not-a-set@2");
    CHECK(read("1m[89m1p]") == "call-not-a-set@2");
    CHECK(read("1m[11p]") == "call-size@2");
    CHECK(read("1m(111p)") == "closed-kan-not-four@2");
}

TEST_CASE("a refusal names the place in UTF-16 units, and the cause") {
    CHECK(read("123m456") == "no-suit@4");
    CHECK(read("123m8z") == "no-such-honour@4");
    CHECK(read("123m0z") == "no-such-honour@4");
    CHECK(read("🀇🀈<b>") == "unknown-character@4");
    CHECK(read("123mp") == "suit-without-digits@4");
    CHECK(read("55550m") == "fifth-copy@4");
    CHECK(read("11m[111m]") == "fifth-copy@3");
}

TEST_CASE("a hand has 3n+1 or 3n+2 tiles, and at most 14") {
    CHECK(parse_hand("22233344455s(1111s)")->size() == 14);
    CHECK(parse_hand("123456789m123p").error().reason == "needs-a-tile");
    CHECK(parse_hand("123456789m1234p[111z]").error().reason == "too-many-tiles");
}

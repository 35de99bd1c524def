// Hands as other programs, wikis and people write them.
#include <catch2/catch_test_macros.hpp>

#include "reading.hpp"

using namespace haisai::mahjong;

namespace {

using Assumed = std::vector<Assumption>;

Assumed assumed(std::string_view text) { return parse_with_dora(text).value().assumed; }

/// "hand/indicators", or the refusal.
std::string with_dora(std::string_view text) {
    const auto notation = parse_with_dora(text);
    if (!notation) return notation.error().reason;
    std::string written = write_tiles(notation->loose_tiles()) + "/";
    for (const WrittenTile& indicator : notation->indicators) written += tile_name(indicator.tile);
    return written;
}

}  // namespace

TEST_CASE("hyphens part groups, and are refused where they may mean more") {
    CHECK(read("1m2m3m-5s5s5s-3p4p5p-7z7z") == "123m555s345p77z");
    CHECK(assumed("1m2m3m-5s5s5s").empty());
    CHECK(read("m123-p456 – s789") == "123m456p789s");
    CHECK(read("一二三-456-⑦⑧⑨") == "123m456s789p");
    CHECK(assumed("4s5s-6s") == Assumed{Assumption::hyphen_is_gap});
    CHECK(read("1-4m") == "ambiguous-hyphen@1");
    CHECK(read("11z 3m3m3m-") == "ambiguous-hyphen@10");
    CHECK(read("2-3") == "no-suit@0");
}

TEST_CASE("a red mark may follow its five, unless another five follows it") {
    CHECK(read("五萬赤") == "0m");
    CHECK(read("四五赤六 5rp 45r6s 五筒(赤) 🀔赤") == "406m0p406s0p0s");
    CHECK(read("四萬五萬赤五筒") == "ambiguous-red@4");
    CHECK(read("三四五赤⑤") == "ambiguous-red@3");
    CHECK(read("345m赤5p") == "ambiguous-red@4");
    CHECK(read("四萬五萬 赤五筒") == "45m0p");
    CHECK(read("m5rt m5ron m1") == "5m7z51m");
}

TEST_CASE("ツモ or ロン stands on either side of the last tile") {
    CHECK(read("456m東東西西 西ロン") == "456m11333z");
    CHECK(read("1m 1m(tsumo) [777z]") == "11m[777z]");
    CHECK(read("【東東東111145678m】 ツモ:9m") == "111z1111456789m");
    CHECK(read("ロン") == "misplaced-draw-mark@0");
    CHECK(read("1m[777z]ロン") == "misplaced-draw-mark@8");
}

TEST_CASE("ornamental brackets round one set of a hand may mean a call") {
    CHECK(read("「123m」") == "123m");
    CHECK(read("11z【123m】") == "ambiguous-bracket@3");
    CHECK(read("11z【123m】チー") == "11z[123m]");
}

TEST_CASE("a call named before or after its tiles") {
    CHECK(read("456m東東西西 123mチー 999pポン") == "456m1133z[123m][999p]");
    CHECK(read("456m11z チー123m ポン999p") == "456m11z[123m][999p]");
    CHECK(read("456m11z123mチー456pチー") == "456m11z[123m][456p]");
    CHECK(read("11z456m chi: 123m chi: 456p") == "11z456m[123m][456p]");
    CHECK(read("1z 999p(ポン) pon(888p) (123s chi) [777z]PON") == "1z[999p][888p][123s][777z]");
    CHECK(read("1z 1111m暗槓 明槓2222m (3333m)カン") == "1z(1111m)[2222m](3333m)");
    CHECK(read("東 ⑨⑨⑨pon") == "1z[999p]");
    CHECK(read("123m チー 456p") == "ambiguous-call-name@5");
    CHECK(read("1z 1111mカン") == "ambiguous-kan@8");
    CHECK(read("123m チー457p") == "call-name-without-set@5");
    CHECK(read("1z 123mポン") == "call-name-without-set@7");
    CHECK(read("ポン") == "call-name-without-set@0");
}

TEST_CASE("a tile on its side makes its group a call") {
    CHECK(read("22345s888m22z 666'z") == "22345s888m22z[666z]");
    CHECK(read("11z-4'30m-7’777z [1'11p]") == "11z[430m][7777z][111p]");
    CHECK(read(R"(1z 0"55p 22"22s)") == "1z[0555p][2222s]");
    CHECK(read("123456'7m") == "turned-tile-outside-call@0");
    CHECK(read("1z 1'35m") == "call-not-a-set@3");
}

TEST_CASE("face-down tiles make a closed kan") {
    CHECK(read("55z 0110z 0220z") == "55z(1111z)(2222z)");
    CHECK(read("1z 0z05m0z 3003z 🀫🀙🀙🀫") == "1z(0555m)(3333z)(1111p)");
    CHECK(read("1z 0120z") == "no-such-honour@3");
    CHECK(read("1z■") == "face-down-outside-kan@2");
    CHECK(read("0110p") == "0110p");
    CHECK(assumed("0110p") == Assumed{Assumption::zero_is_red});
}

TEST_CASE("Majiang's calls") {
    CHECK(read("p11s23345666s4,m4-56") == "11p233456664s[456m]");
    CHECK(read("m055z77,m78-9,z5555,z666=,") == "055m77z[789m](5555z)[666z]");
    CHECK(read("z1,p555+0,s111+,m2222-") == "1z[5550p][111s][2222m]");
    CHECK(read("m123p456s789z11,p1111") == "123m456p789s11z(1111p)");
    CHECK(read("m123p456s789z1,p1111") == "123m456p789s1z1111p");
    CHECK(assumed("m123p456s789z1,p1111") == Assumed{Assumption::four_are_concealed});
    CHECK(read("m111+p456, s789") == "111m456p789s");
    CHECK(read("z1,m1-35") == "call-not-a-set@4");
    CHECK(read("m123z11*") == "ambiguous-star@7");
}

TEST_CASE("calls after a second plus") {
    CHECK(read("1s+1s+123m55z666z7777z") == "11s[123m](5555z)[666z][7777z]");
    CHECK(assumed("123m456p1s+1s+789s555z") == Assumed{Assumption::calls_after_plus});
    CHECK(read("123m+456p+789s+11z") == "123m456p789s11z");
    CHECK(assumed("123m456p11s+789s555z") == Assumed{Assumption::plus_is_gap});
    CHECK(assumed("123m+5p+789s") == Assumed{Assumption::plus_is_gap});
    CHECK(assumed("112233456789m1s+1s").empty());
    CHECK(with_dora("1s+1s+d12s") == "11s/9s1s");
    CHECK(read("1s+1s+ri22") == "options-after-plus@5");
}

TEST_CASE("digits in round brackets are dots beside kanji numerals") {
    CHECK(read("一九(19)19東南西北白發中") == "19m19p19s1234567z");
    CHECK(assumed("一九(19)(2222)") == Assumed{Assumption::round_brackets_are_dots});
    CHECK(read("一(1111)") == "1m(1111s)");
    CHECK(assumed("一(1111)") == Assumed{Assumption::round_brackets_are_kan});
    CHECK(assumed("①(1111)").empty());
    CHECK(read("19m(19)19s") == "bracketed-digits@3");
}

TEST_CASE("more names of suits and honours") {
    CHECK(read("222777s888w") == "222777s888m");
    CHECK(read("9萬撥4萬") == "9m6z4m");
    CHECK(read("5ピン3ソー红中白板") == "5p3s75z");
    CHECK(read("888W") == "no-suit@0");
    CHECK(read("一23wewe") == "1m23s11z");
}

TEST_CASE("Tenhou's links with other parameters") {
    CHECK(read("https://tenhou.net/2/?qd=123m456p789s1122z") == "123m456p789s1122z");
    CHECK(read("https://tenhou.net/2/?q=123m%2011z&ref=x#top") == "123m11z");
    CHECK(read("https://tenhou.net/2/?ref=1m&q=1m%E6%9D%B1%5B777z%5D") == "1m1z[777z]");
    CHECK(parse_notation("tenhou.net/2/?a=b&pd=1m")->standard_only);
    CHECK(read("tenhou.net/2/?q=1m%201x") == "unknown-suit@22");
    CHECK(read("tenhou.net/2/?q=1m&p=2m") == "unknown-link@0");
    CHECK(with_dora("tenhou.net/2/?q=1m&ref=x ドラ東") == "1m/4z");
}

TEST_CASE("a dora in the text becomes its indicator, and never a tile of the hand") {
    CHECK(with_dora("123m11z ドラ東") == "123m11z/4z");
    CHECK(with_dora("123m11z Dora: 4m 1p 白") == "123m11z/3m9p7z");
    CHECK(with_dora("123m1z (ドラ表示牌 0m) ツモ1z") == "123m11z/0m");
    CHECK(with_dora("ドラ中 123m11z") == "123m11z/6z");
    CHECK(assumed("1m dora 4m") == Assumed{Assumption::dora_not_indicator});
    CHECK(assumed("1m dora indicator 4m").empty());
    CHECK(with_dora("1m ドラ") == "dora-count");
    CHECK(with_dora("ドラ東123m456p") == "dora-count");
    CHECK(with_dora("一二三 ドラ3") == "no-suit");
    for (const Kind kind : all_kinds) CHECK(kind_after(kind_before(kind)) == kind);
}

TEST_CASE("a reader with no use for a dora refuses it") {
    CHECK(read("123m11z ドラ東") == "dora-in-tiles@10");
    CHECK(parse_hand("123m11z dora 4m").error().reason == "dora-in-tiles");
    CHECK(parse_tile("1m dora 4m").error().reason == "dora-in-tiles");
}

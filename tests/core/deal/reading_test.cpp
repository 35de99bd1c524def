#include <catch2/catch_test_macros.hpp>

#include "common/random.hpp"
#include "mahjong/deal/deal_count.hpp"

using namespace haisai;
using namespace haisai::mahjong;

TEST_CASE("a billion, as people write it") {
    for (const char* text : {"1000000000", "1,000,000,000", "1 000 000 000", "1_000_000_000", "1e9", "1E+9", "1.0e9",
                             "0.001e12", "10^9", "1×10^9", "10億", "１０億", "十億", "一〇億", "100,000万", "0.001兆",
                             " 1 billion ", "1000 Million", "１，０００，０００，０００"}) {
        CAPTURE(text);
        CHECK(parse_deal_count(text) == 1'000'000'000);
    }
}

TEST_CASE("other counts are read exactly") {
    CHECK(parse_deal_count("1") == 1);
    CHECK(parse_deal_count("1億5000万") == 150'000'000);
    CHECK(parse_deal_count("1億5千万") == 150'000'000);
    CHECK(parse_deal_count("2.5億") == 250'000'000);
    CHECK(parse_deal_count("1.1e1") == 11);
    CHECK(parse_deal_count("三千五百二十一万六") == 35'210'006);
    CHECK(parse_deal_count("千万") == 10'000'000);
    CHECK(parse_deal_count("9,999,999,999,999") == max_deals_a_run - 1);
    CHECK(parse_deal_count("10兆") == max_deals_a_run);
}

TEST_CASE("a count that is unclear is refused, not guessed") {
    for (const char* text :
         {"",   " ",     "abc", "1.000",  "1.000.000", "2.5",  "1,5億", "10,00", "1000,000",  "1 2",   "1e",
          "e9", "1e9.5", "億",  "1万1億", "1万20000",  "百千", "0x10",  "NaN",   "1e9 deals", "1億2.5"}) {
        CAPTURE(text);
        CHECK(parse_deal_count(text).error().reason == "count-unreadable");
    }
}

TEST_CASE("a count outside 1 to 10^13 is refused") {
    for (const char* text : {"0", "-5", "1e14", "10000000000001", "10兆1", "1京", "1.55e1", "1e999999999999999999999",
                             "18446744073709551617", "0.00001万", "1.00000000000000000001e9", "1e-3"}) {
        CAPTURE(text);
        CHECK(parse_deal_count(text).error().reason == "count-out-of-range");
    }
}

TEST_CASE("any jumble of a count's pieces gives a count in range or a refusal") {
    constexpr std::array pieces{"0", "1", "9", "000", "99999999", ",",  ".",  " ",
                                "e", "^", "-", "万",  "億",       "千", "十", "million"};
    Random random(1);
    int accepted = 0;
    for (int round = 0; round < 20'000; ++round) {
        std::string text;
        for (int left = random.below(7); left >= 0; --left) text += pieces[random.below(pieces.size())];
        const auto count = parse_deal_count(text);
        if (!count) continue;
        ++accepted;
        if (*count < 1 || *count > max_deals_a_run) FAIL(text);
    }
    CHECK(accepted > 1000);
}

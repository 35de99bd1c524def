#include <catch2/catch_test_macros.hpp>
#include <limits>

#include "common/random.hpp"
#include "common/text.hpp"

using namespace haisai;

TEST_CASE("folding keeps each character's place in UTF-16 units") {
    const auto folded = fold_text("\uFEFF１🀄\uFE0F　ｍ");
    CHECK(to_utf8(folded->chars) == "1🀄 m");
    CHECK(folded->offsets == std::vector{1, 2, 5, 6, 7});
}

TEST_CASE("bytes that are not UTF-8 become replacement characters") {
    for (const char* bad : {"\xC0\xB1", "\xED\xA0\x80", "\xE3\x81", "\xFF"}) {
        CHECK(fold_text(bad)->chars.find_first_not_of(U'\uFFFD') == std::u32string::npos);
        CHECK(fold_text(std::string("1") + bad + "m")->chars.starts_with(U"1\uFFFD"));
    }
}

TEST_CASE("the length limit counts UTF-16 units") {
    CHECK(fold_text(std::string(max_text_length, ' ')).has_value());
    CHECK(fold_text(std::string(max_text_length - 1, ' ') + "🀄").error().code == ErrorCode::too_long);
}

TEST_CASE("a number must be whole and in range") {
    CHECK(whole_number(3, 1, 3, "dice") == 3);
    for (const double bad : {0.0, 4.0, 2.5, std::numeric_limits<double>::quiet_NaN(), 1e300}) {
        CHECK(whole_number(bad, 1, 3, "dice").error().field == "dice");
    }
}

TEST_CASE("SplitMix64 gives its published sequence") {
    std::uint64_t state = 1234567;
    CHECK(split_mix(state) == 6457827717110365317U);
    CHECK(split_mix(state) == 3203168211198807973U);
}

TEST_CASE("bounded numbers are uniform") {
    Random random(1);
    std::array<int, 7> seen{};
    for (int i = 0; i < 70'000; ++i) ++seen.at(random.below(7));
    for (const int count : seen) CHECK(std::abs(count - 10'000) < 400);
}

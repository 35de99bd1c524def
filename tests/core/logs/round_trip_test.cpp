// Games of our own, written and read back. tests/api/logs*.test.mjs have the dialects and the damaged files.
#include <catch2/catch_test_macros.hpp>
#include <set>

#include "mahjong/logs/identity.hpp"
#include "mahjong/logs/log.hpp"
#include "mahjong/logs/tile_names.hpp"
#include "mahjong/table/rule_presets.hpp"
#include "support/random_players.hpp"

using namespace haisai::mahjong;
using haisai::testing::whimsical_game;

namespace {

/// Each draw, discard, call and riichi, in order.
std::vector<std::string> turns_of(const Game& game) {
    std::vector<std::string> turns;
    const auto add = [&]<class Each>(const Each& event) {
        if constexpr (requires { event.actor; }) {
            turns.push_back(std::string(Each::type) + std::to_string(event.actor));
            if constexpr (requires { event.pai.known; }) turns.back() += mjai_name(event.pai.known.value());
            if constexpr (requires { event.pai.kind(); }) turns.back() += mjai_name(event.pai);
            if constexpr (requires { event.tsumogiri; }) turns.back() += event.tsumogiri ? "'" : "";
        }
    };
    for (const Event& event : game.events) std::visit(add, event);
    return turns;
}

}  // namespace

TEST_CASE("a game comes back from either format with its turns, its rules and its books") {
    std::uint64_t seed = 0;
    const Rules no_preset{.round_up_mangan = true, .return_points = 20'000, .ron_winners = RonWinners::one};
    std::vector<Rules> tables{no_preset};
    for (const RulePreset& preset : rule_presets) {
        tables.push_back(preset.rules);
    }
    for (Rules rules : tables) {
        for (const GameLength length : {GameLength::east, GameLength::hanchan}) {
            rules.length = length;
            rules.open_tanyao = ++seed % 3 != 0;
            const Game game = whimsical_game(rules, seed);
            for (const auto write : {write_mjai, write_tenhou_json}) {
                CAPTURE(seed, write == write_mjai);
                const std::string text = write(game).value();
                const Log log = read_json_log(text).value();
                CHECK(!log.source.stop);
                CHECK(log.game.rules == rules);
                CHECK(turns_of(log.game) == turns_of(game));
                const Referee referee = replay(log.game).value();
                CHECK(referee.differences().empty());
                CHECK(referee.scores() == replay(game).value().scores());
                CHECK(game_identity(log.game) == game_identity(game));
                CHECK(write(log.game).value() == text);
            }
        }
    }
}

TEST_CASE("a log cut anywhere gives a start of its turns, or says that it has none") {
    const Game game = whimsical_game({.length = GameLength::east}, 1);
    const auto turns = turns_of(game);
    for (const auto write : {write_mjai, write_tenhou_json}) {
        const std::string text = write(game).value();
        std::size_t most = 0;
        for (std::size_t length = 20; length + 100 < text.size(); length += text.size() / 61) {
            CAPTURE(length, write == write_mjai);
            const auto log = read_json_log(text.substr(0, length));
            if (!log) {
                CHECK(most == 0);
                CHECK(log.error().reason == "log-has-no-round");
                continue;
            }
            const auto read = turns_of(log->game);
            REQUIRE(read.size() >= most);
            most = read.size();
            CHECK(std::equal(read.begin(), read.end(), turns.begin()));
            CHECK((log->source.stop == LogStop::cut_short || log->source.stop == LogStop::unfinished));
        }
        CHECK(most > turns.size() / 2);
    }
}

TEST_CASE("each format has one name for each of the 37 tiles") {
    std::set<Tile> numbered;
    for (int number = -10; number < 100; ++number) {
        const auto tile = from_tenhou_number(number);
        if (!tile) continue;
        numbered.insert(*tile);
        CHECK(tenhou_number(*tile) == number);
        CHECK(from_mjai_name(mjai_name(*tile)) == tile);
    }
    CHECK(numbered.size() == 37);
    CHECK(from_tenhou_number(52) == from_mjai_name("5pr"));
    CHECK(from_tenhou_number(46) == from_mjai_name("F"));
    for (const char* name : {"", "0m", "4mr", "1z", "5mR", "e", "?"}) CHECK(!from_mjai_name(name));
}

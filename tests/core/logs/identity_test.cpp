#include "mahjong/logs/identity.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <set>

#include "common/fingerprint.hpp"
#include "support/random_players.hpp"

using namespace haisai::mahjong;
using haisai::testing::whimsical_game;

namespace {

const Game& whole_game() {
    static const Game game = whimsical_game({.length = GameLength::east}, 1);
    return game;
}

Game cut_at(int events) { return {{whole_game().events.begin(), whole_game().events.begin() + events}}; }

}  // namespace

TEST_CASE("a game under way has the first of its marks, one for each round that has ended") {
    const auto marks = game_identity(whole_game());
    const auto rounds = replay(whole_game()).value().rounds();
    REQUIRE(marks.size() == rounds.size());
    CHECK(std::set(marks.begin(), marks.end()).size() == marks.size());
    for (int round = 1; round < std::ssize(rounds); ++round) {
        const std::vector so_far(marks.begin(), marks.begin() + round);
        CHECK(game_identity(cut_at(rounds[round].first_event)) == so_far);
        CHECK(game_identity(cut_at(rounds[round].first_event + 5)) == so_far);
    }
    CHECK(game_identity(cut_at(6)).size() == 1);
    CHECK(game_identity(cut_at(6)) != game_identity(cut_at(7)));
    CHECK(game_identity({}).empty());
}

TEST_CASE("another move changes the marks from its round on, and what formats differ in changes none") {
    const auto marks = game_identity(whole_game());
    Game game = whole_game();
    game.rules.first_uma = 30;
    game.events.front() = event::StartGame{std::vector<std::string>(4, "A"), 2};
    for (Event& each : game.events) {
        if (auto* discard = std::get_if<event::Dahai>(&each)) discard->tsumogiri = false;
        if (auto* start = std::get_if<event::StartKyoku>(&each)) std::ranges::reverse(start->tehais[1]);
    }
    CHECK(game_identity(game) == marks);

    const int second = replay(whole_game()).value().rounds()[1].first_event;
    auto& discard = std::get<event::Dahai>(game.events[second + 2]);
    discard.pai = Tile((discard.pai.kind() + 1) % kind_count);
    const auto other = game_identity(game);
    CHECK(other.front() == marks.front());
    CHECK(other[1] != marks[1]);
    CHECK(other.back() != marks.back());
}

TEST_CASE("marks are stored, so they stay what they are") {
    // xxHash64 of nothing is 0xEF46DB3751D8E999.
    CHECK(std::stoull(haisai::Fingerprint().text(), nullptr, 36) == 0xEF46'DB37'51D8'E999);
    event::StartKyoku start{.dora_marker = Tile(3)};
    start.tehais.resize(4);
    const Game game{{start, event::Tsumo{0, {Tile(5)}}, event::Reach{0}, event::Dahai{0, Tile(5)},
                     event::Pon{2, 0, Tile(5), {Tile(5), Tile(5)}}, event::Kakan{2, Tile(5)}, event::Nukidora{1}}};
    CHECK(game_identity(game).front() == "3nbulcwbbqd2v");
}

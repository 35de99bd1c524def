#include <catch2/catch_test_macros.hpp>
#include <cmath>
#include <numeric>
#include <set>

#include "mahjong/play/play_on.hpp"
#include "mahjong/table/progress.hpp"
#include "mahjong/tiles/notation.hpp"
#include "mahjong/tiles/writing.hpp"
#include "script.hpp"
#include "support/random_players.hpp"
#include "support/tiles.hpp"

using namespace haisai;
using namespace haisai::mahjong;
using namespace haisai::testing;

namespace {

constexpr int games_of_each_preset = 2000;

int sum_of(const Deltas& numbers) { return std::accumulate(numbers.begin(), numbers.end(), 0); }

/// The events that follow, by type.
std::string played(const Script& script, const Choices& choices) {
    SeededGame game(script.referee(), 1);
    if (const auto done = game.play(choices); !done) return done.error().field + " " + done.error().reason;
    std::string text;
    for (const Event& event : game.events())
        text.append(text.empty() ? "" : " ").append(std::visit([](const auto& each) { return each.type; }, event));
    return text;
}

Move with_tiles(MoveType type, std::string_view tiles) {
    Move move{type};
    const Notation notation = parse_notation(tiles).value();
    for (const Tile tile : notation.loose_tiles()) move.tiles.push_back(tile);
    return move;
}

/// What the table must keep to between any two events. REQUIRE is too slow to run millions of times.
bool is_sound(const Referee& referee) {
    const Round& round = referee.round();
    KnownTiles on_table;
    int drawn = 0;
    for (const Wind seat : seats_of(referee.rules())) {
        const Player& each = round.player(seat);
        const bool is_to_discard = round.phase() == Round::Phase::to_discard && seat == round.current();
        if (each.hand.size() != (is_to_discard ? full_hand : dealt_tiles)) return false;
        if (each.discards.riichi && !each.hand.is_closed()) return false;
        const auto count = [&](Tile tile) { on_table.add(tile), ++drawn; };
        for (int pulled = 0; pulled < each.discards.norths; ++pulled) count(Tile(north_kind));
        std::ranges::for_each(each.hand.tiles, count);
        for (const Call& call : each.hand.calls) std::ranges::for_each(call.tiles, count);
        for (int place = 0; place < std::ssize(each.discards.river); ++place) {
            if (!std::ranges::binary_search(each.discards.called, place)) count(each.discards.river[place]);
        }
    }
    return drawn == wall_size_of(referee.rules()) - dead_wall - round.tiles_left() && round.tiles_left() >= 0 &&
           round.kans() <= max_kans && std::ranges::max(on_table.counts) <= copies_per_kind &&
           std::ranges::max(on_table.reds) <= (referee.rules().red_fives ? 1 : 0) &&
           sum_of(in_play(round.standing().scores, referee.rules())) + points_per_stick * round.standing().sticks ==
               referee.rules().players * referee.rules().starting_points;
}

/// A position that is written and read again has the referee's moves, and enough in it to count the wall.
bool positions_agree(const Referee& referee) {
    return std::ranges::all_of(std::views::iota(0, referee.rules().players), [&](int player) {
        auto position = read_position(write_position(*referee.position(player)));
        if (!position || *legal_moves(*position) != referee.moves(player)) return false;
        const auto has_river = [](const Opponent& other) { return !other.discards.river.empty(); };
        if (position->discards.river.empty() || !std::ranges::all_of(position->opponents, has_river)) return true;
        const bool faces_discard = position->offer && position->offer->type == OfferType::discard;
        if (!position->hand.has_drawn() && !faces_discard) return true;
        position->tiles_left.reset();
        return tiles_left_of(*position) == referee.round().tiles_left();
    });
}

void check_books(const Referee& referee) {
    const Rules& rules = referee.rules();
    const int lost = rules.leftover_sticks ? 0 : points_per_stick * referee.books().sticks;
    REQUIRE(sum_of(referee.scores()) + lost == rules.players * rules.starting_points);
    double points = 0;
    const auto standings = referee.standings().value();
    for (const Standing standing : standings) points += standing.points;
    REQUIRE(std::abs(1000 * points + lost) < 1e-6);
    REQUIRE(referee.differences().empty());
}

}  // namespace

TEST_CASE("a ron comes before a pon, a pon before a chi, and the rules say how many win") {
    const auto offered = [](const Rules& rules) {
        const Hands hands{{east, "9m19p199s1235667z"},
                          {south, "234m567p23678s99p"},
                          {west, "123m123p23789s88m"},
                          {north, "567m789p44s111m55z"}};
        return Script(hands, rules).turns("6m6m6m1z").turns("4s");
    };
    const Move win{MoveType::win};
    const Move pass{MoveType::pass};
    const Move chi = with_tiles(MoveType::chi, "32s");
    const Move pon = with_tiles(MoveType::pon, "44s");
    CHECK(played(offered({}), {std::nullopt, chi, pass, pon}) == "pon");
    CHECK(played(offered({}), {std::nullopt, chi, pass, pass}) == "chi");
    CHECK(played(offered({}), {std::nullopt, chi, win, pon}) == "hora end_kyoku");
    CHECK(played(offered({}), {std::nullopt, win, win, pon}) == "hora hora end_kyoku");
    CHECK(played(offered(presets::m_league), {std::nullopt, win, win, pon}) == "hora end_kyoku");
    CHECK(played(offered({}), {std::nullopt, pass, pass, pass}) == "tsumo");
    CHECK(played(offered({}), {std::nullopt, pass, std::nullopt, pass}) == "moves[2] move-is-missing");
    CHECK(played(offered({}), {pass, pass, pass, pass}) == "moves[0] out-of-turn");
    CHECK(played(offered({}), {std::nullopt, pass, chi, pass}) == "moves[2] chi-from-wrong-seat");
}

TEST_CASE("each kan that stands turns one indicator, at its moment, and a robbed second kan turns neither") {
    const auto two_pons = [](const Rules& rules) {
        const Hands hands{{east, "11s99m147p23567z8m"},
                          {south, "234m567p23678s99p"},
                          {west, "258m258p58s23567z"},
                          {north, "367m369p69s23567z"}};
        Script script(hands, rules);
        script.turns("4p1s")
            .claim(east, "11s")
            .discard(east, "2z")
            .draw(south, "1z")
            .discard(south, "1z")
            .turns("9m")
            .claim(east, "99m");
        return script.discard(east, "3z").turns("111p").draw(east, "9m");
    };
    const Choices first_kan{with_tiles(MoveType::kan, "9m")};
    CHECK(played(two_pons({}), first_kan) == "kakan tsumo");
    CHECK(played(two_pons(presets::m_league), first_kan) == "kakan dora tsumo");
    const Script drawn = two_pons({}).kan(east, "9m").draw(east, "1s");
    CHECK(played(drawn, {Move{MoveType::discard, tile_of("7z")}}) == "dora dahai tsumo");
    CHECK(played(drawn, {with_tiles(MoveType::kan, "1s")}) == "kakan dora tsumo");
    // South has let 1s go, so West waits instead.
    Script robbed({{west, "234m567p23678s99p"}});
    robbed.turns("8m8m8m1s")
        .claim(south, "11s")
        .discard(south, "7m")
        .turns("7m9m")
        .claim(south, "99m")
        .discard(south, "6m");
    robbed.turns("666m").draw(south).kan(south, "9m").draw(south).kan(south, "1s").win(west);
    CHECK(robbed.record().indicators.size() == 1);
}

TEST_CASE("a wall depends on the seed and the round alone, and is pinned by its version") {
    const auto start_of = [](const SeededWall& wall) {
        std::vector<Tile> tiles(dealt_tiles);
        for (int place = 0; place < dealt_tiles; ++place) tiles[place] = wall[place];
        return write_tiles(tiles);
    };
    CHECK(wall_version == "xoshiro256pp-1");
    CHECK(start_of({1, 0, 0, {}}) == "9m7p1m45p89m8p3s3z9p56s");
    CHECK(start_of({max_seed, 7, 3, {}}) == "7z6m4s7z8s3p64s4m9p5s65p");
    CHECK(std::set{start_of({1, 0, 0, {}}), start_of({2, 0, 0, {}}), start_of({1, 1, 0, {}}), start_of({1, 0, 1, {}})}
              .size() == 4);
}

TEST_CASE("every kind is equally likely at every place of the wall") {
    constexpr int walls = 6800;
    std::vector<std::array<int, kind_count>> counts(wall_size_of({}));
    for (int seed = 0; seed < walls; ++seed) {
        const SeededWall wall(seed / 8, seed % 4, seed / 4 % 2, {});
        for (int place = 0; place < wall_size_of({}); ++place) ++counts[place][wall[place].kind()];
    }
    constexpr double expected = 1.0 * walls / kind_count;
    double chi_square = 0;
    for (const auto& at_place : counts) {
        for (const int count : at_place) chi_square += (count - expected) * (count - expected) / expected;
    }
    constexpr double mean = wall_size_of({}) * (kind_count - 1);
    CHECK(std::abs(chi_square - mean) < 4 * std::sqrt(2 * mean));
}

TEST_CASE("a game's events replay to the same books") {
    for (const RulePreset& preset : rule_presets) {
        const Game game = whimsical_game(preset.rules, 7);
        const Referee referee = replay(game).value();
        check_books(referee);
        CHECK(play_on(game, 7, {}).error().reason == "game-is-over");
    }
}

TEST_CASE("random games keep every invariant under each preset", "[games]") {
    for (const RulePreset& preset : rule_presets) {
        std::set<Ending> endings;
        for (int seed = 0; seed < games_of_each_preset; ++seed) {
            CAPTURE(preset.key, seed);
            Rules rules = preset.rules;
            if (seed % 16 != 0) rules.length = GameLength::east;
            SeededGame game(Referee(rules), seed);
            const Referee& referee = game.referee();
            Random random(seed);
            while (referee.stage() != Referee::Stage::after_game) {
                if (!game.play((seed % 2 == 1 ? random_choices : whimsical_choices)(referee, random)))
                    FAIL("a legal move was refused");
                // A fault in the tiles lasts, so the end of the round shows it; a few games are watched at every step.
                const bool is_in_round = referee.stage() == Referee::Stage::in_round;
                if ((!is_in_round || seed < 40) && !is_sound(referee)) FAIL("the table is not sound");
                if (is_in_round && random.below(500) == 0 && !positions_agree(referee))
                    FAIL("a position differs from the table");
            }
            check_books(referee);
            for (const RoundRecord& round : referee.rounds()) endings.insert(*round.ending);
        }
        CHECK(endings.contains(Ending::tsumo));
        CHECK(endings.contains(Ending::ron));
        CHECK(endings.contains(Ending::exhaustive_draw));
        CHECK(endings.contains(Ending::nine_terminals) == preset.rules.abortive_draws);
    }
}

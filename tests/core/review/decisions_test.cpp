#include "mahjong/review/decisions.hpp"

#include <catch2/catch_test_macros.hpp>
#include <map>
#include <set>

#include "mahjong/table/rule_presets.hpp"
#include "support/random_players.hpp"

using namespace haisai;
using namespace haisai::mahjong;

namespace {

/// A game, with what each player really chose, by the last event before the choice.
struct Recorded {
    Game game;
    ByPlayer<std::map<int, Move>> chosen;
};

Recorded record_game(const Rules& rules, std::uint64_t seed) {
    Recorded record{{{}, rules}};
    std::vector<Event>& events = record.game.events;
    SeededGame table(Referee(rules), seed);
    Random random(seed);
    while (table.referee().stage() != Referee::Stage::after_game) {
        const Choices choices = testing::whimsical_choices(table.referee(), random);
        ByPlayer<bool> had_choice{};
        for (int player = 0; player < max_seats; ++player)
            had_choice[player] = table.referee().moves(player).size() > 1;
        REQUIRE(table.play(choices));
        // An open kan's indicator is turned after the choice, and logged before the discard.
        const bool turns_first = std::holds_alternative<event::Dora>(table.events().front());
        const int place = static_cast<int>(events.size()) - (turns_first ? 0 : 1);
        for (int player = 0; player < max_seats; ++player) {
            if (had_choice[player]) record.chosen[player].emplace(place, *choices[player]);
        }
        events.insert(events.end(), table.events().begin(), table.events().end());
    }
    return record;
}

bool is_claim_by_another(const Event& event, int player) {
    const auto is_claim = [&]<class Each>(const Each& each) {
        if constexpr (requires { each.target; }) return each.actor != player && Each::type != "chi";
        return false;
    };
    return std::visit(is_claim, event);
}

}  // namespace

TEST_CASE("the moves read from a log are those that were chosen, and only one that another's claim hid is missing") {
    std::set<MoveType> types;
    int hidden = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const Recorded record = record_game(seed % 2 == 0 ? Rules{} : presets::m_league, seed);
        const std::vector<Event>& events = record.game.events;
        for (int player = 0; player < max_seats; ++player) {
            std::map<int, Move> left = record.chosen[player];
            const auto decisions = decisions_in(record.game, player).value();
            for (const Decision& decision : decisions) {
                CAPTURE(seed, player, decision.event);
                REQUIRE(left.contains(decision.event));
                CHECK(decision.played == left.at(decision.event));
                left.erase(decision.event);
                types.insert(decision.played.type);
            }
            for (const auto& [place, move] : left) {
                CAPTURE(seed, player, place);
                const bool is_paid = std::holds_alternative<event::ReachAccepted>(events[place + 1]);
                CHECK(is_claim_by_another(events[place + (is_paid ? 2 : 1)], player));
                ++hidden;
            }
        }
    }
    CHECK(hidden > 0);
    for (const MoveType type : {MoveType::discard, MoveType::riichi, MoveType::chi, MoveType::pon, MoveType::kan,
                                MoveType::win, MoveType::pass})
        CHECK(types.contains(type));
}

TEST_CASE("a log that stops anywhere gives the decisions that it shows, and invents none") {
    const Game whole = testing::whimsical_game({}, 3);
    const auto all = decisions_in(whole, 1).value();
    for (int length = 0; length < 150; ++length) {
        const auto some = decisions_in({{whole.events.begin(), whole.events.begin() + length}, whole.rules}, 1).value();
        CAPTURE(length);
        CHECK(std::ssize(some) >=
              std::ranges::count_if(all, [&](const auto& each) { return each.event < length - 3; }));
        for (std::size_t i = 0; i < some.size(); ++i) {
            CHECK(some[i].event == all[i].event);
            CHECK(some[i].played == all[i].played);
        }
    }
}

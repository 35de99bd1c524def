#include "mahjong/engine/rank_goal.hpp"

#include <cstdlib>

// Tenhou's points are from its manual, at second hand; Mahjong Soul's from SAPikachu/amae-koromo.

namespace haisai::mahjong::engine {
namespace {

/// For a hanchan, and for an East game.
using ByLength = std::array<int, 2>;

struct Room {
    RankSite site;
    std::string_view name;
    ByLength first;
    ByLength second;
    /// Of three players; 0 where it isn't known.
    ByLength first_of_three;
};

constexpr auto rooms = std::to_array<Room>({
    {RankSite::tenhou, "ippan", {30, 20}, {15, 10}, {45, 30}},
    {RankSite::tenhou, "joukyuu", {60, 40}, {15, 10}, {75, 50}},
    {RankSite::tenhou, "tokujou", {75, 50}, {30, 20}, {105, 70}},
    {RankSite::tenhou, "houou", {90, 60}, {45, 30}, {135, 90}},
    {RankSite::mahjong_soul, "bronze", {20, 10}, {10, 5}, {}},
    {RankSite::mahjong_soul, "silver", {40, 20}, {20, 10}, {}},
    {RankSite::mahjong_soul, "gold", {80, 40}, {40, 20}, {105, 55}},
    {RankSite::mahjong_soul, "jade", {110, 55}, {55, 30}, {160, 75}},
    {RankSite::mahjong_soul, "throne", {120, 60}, {60, 30}, {240, 120}},
});

struct Rank {
    std::string name;
    /// What last place pays, of four players and of three.
    ByLength penalty;
    ByLength penalty_of_three;
};

std::vector<Rank> tenhou_ranks() {
    const auto rank = [](std::string name, int dan) {
        const ByLength penalty{15 * std::max(dan + 2, 0), 10 * std::max(dan + 2, 0)};
        return Rank{std::move(name), penalty, penalty};
    };
    std::vector<Rank> ranks{rank("newcomer", -2)};
    for (int kyu = 9; kyu >= 1; --kyu) ranks.push_back(rank("kyu-" + std::to_string(kyu), 1 - kyu));
    for (int dan = 1; dan <= 10; ++dan) ranks.push_back(rank("dan-" + std::to_string(dan), dan));
    return ranks;
}

constexpr std::string_view celestial = "celestial";

std::vector<Rank> mahjong_soul_ranks() {
    struct Title {
        const char* name;
        /// At one star, and for each star more.
        Rank first;
        Rank step;
    };
    const std::array titles{Title{"novice"}, Title{"adept", {{}, {20, 10}, {20, 10}}, {{}, {20, 10}, {20, 10}}},
                            Title{"expert", {{}, {80, 40}, {80, 40}}, {{}, {20, 10}, {20, 10}}},
                            Title{"master", {{}, {165, 80}, {165, 80}}, {{}, {15, 10}, {25, 15}}},
                            Title{"saint", {{}, {210, 110}, {240, 125}}, {{}, {15, 10}, {25, 15}}}};
    std::vector<Rank> ranks;
    for (const auto& [name, first, step] : titles) {
        for (int more = 0; more < 3; ++more) {
            const auto at = [&](ByLength Rank::* table) {
                return ByLength{(first.*table)[0] + more * (step.*table)[0],
                                (first.*table)[1] + more * (step.*table)[1]};
            };
            ranks.push_back({name + ("-" + std::to_string(more + 1)), at(&Rank::penalty), at(&Rank::penalty_of_three)});
        }
    }
    // The one figure that doesn't keep the step.
    ranks.back().penalty_of_three[1] = 160;
    ranks.push_back({std::string(celestial)});
    return ranks;
}

std::vector<Rank> ranks_at(RankSite site) { return site == RankSite::tenhou ? tenhou_ranks() : mahjong_soul_ranks(); }

bool has_points(const Room& room, int players) { return players != 3 || room.first_of_three[0] > 0; }

PlaceGoal by_place_alone(double first, double second, int players) {
    return players == 3 ? PlaceGoal{{first, 0, -first}} : PlaceGoal{{first, second, -second, -first}};
}

std::optional<double> number_in(std::string_view word) {
    const std::string text(word);
    char* end = nullptr;
    const double number = std::strtod(text.c_str(), &end);
    const bool is_plain = !word.empty() && word.find_first_not_of("+-.0123456789") == std::string_view::npos;
    return is_plain && *end == '\0' ? std::optional(number) : std::nullopt;
}

std::optional<PlaceGoal> figures_in(std::string_view text) {
    PlaceGoal goal;
    if (const std::size_t mark = text.find('~'); mark != std::string_view::npos) {
        const auto per_thousand = number_in(text.substr(mark + 1));
        if (!per_thousand) return {};
        goal.per_thousand = *per_thousand;
        text = text.substr(0, mark);
    }
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find_first_of("_,", start), text.size());
        const auto pay = number_in(text.substr(start, end - start));
        if (!pay || goal.places.size() == max_seats) return {};
        goal.places.push_back(*pay);
        start = end + 1;
    }
    return goal;
}

}  // namespace

Checked<PlaceGoal> rank_goal(const RankedGame& game) {
    const auto room = std::ranges::find_if(rooms, [&](const Room& each) {
        return each.site == game.site && each.name == game.room && has_points(each, game.players);
    });
    if (room == rooms.end())
        return refuse(ErrorCode::bad_argument, Reason::goal_room, "room", {{"count", game.players}});
    const std::vector<Rank> ranks = ranks_at(game.site);
    const auto rank = std::ranges::find(ranks, game.rank, &Rank::name);
    if (rank == ranks.end()) return refuse(ErrorCode::bad_argument, Reason::goal_rank, "rank");

    const bool is_east = game.length == GameLength::east;
    if (rank->name == celestial) return by_place_alone(is_east ? 0.3 : 0.5, is_east ? 0.1 : 0.2, game.players);
    PlaceGoal goal = game.site == RankSite::tenhou ? PlaceGoal{PlayerList<double>(game.players)}
                                                   : PlaceGoal{by_place_alone(15, 5, game.players).places, 1};
    const auto of = [&](const ByLength& figures) { return figures[is_east ? 1 : 0]; };
    const bool is_for_three = game.players == 3;
    goal.places.front() += of(is_for_three ? room->first_of_three : room->first);
    if (!is_for_three) goal.places[1] += of(room->second);
    goal.places.back() -= of(is_for_three ? rank->penalty_of_three : rank->penalty);
    return goal;
}

std::vector<RankedRooms> ranked_rooms(int players) {
    std::vector<RankedRooms> sites{{RankSite::tenhou}, {RankSite::mahjong_soul}};
    for (RankedRooms& each : sites) {
        for (const Room& room : rooms) {
            if (room.site == each.site && has_points(room, players)) each.rooms.emplace_back(room.name);
        }
        for (const Rank& rank : ranks_at(each.site)) each.ranks.push_back(rank.name);
    }
    return sites;
}

Checked<Goal> read_goal(std::string_view name, const Rules& rules) {
    if (name == "placement") return NamedGoal::placement;
    if (name == "points") return NamedGoal::points;
    if (name == "place") return by_place_alone(rules.is_for_three() ? 20 : 30, 10, rules.players);
    const std::size_t hyphen = std::min(name.find('-'), name.size());
    if (const auto room = std::ranges::find(rooms, name.substr(0, hyphen), &Room::name); room != rooms.end()) {
        const std::string rank(name.substr(std::min(hyphen + 1, name.size())));
        return rank_goal({room->site, std::string(room->name), rank, rules.length, rules.players});
    }
    const auto own = figures_in(name);
    if (!own) return refuse(ErrorCode::syntax, Reason::goal_unknown, "goal");
    return check_goal(*own, rules).transform([&] { return Goal(*own); });
}

double scale_of(const Goal& goal, const Rules& rules) {
    return static_cast<double>(tariff_of(goal, rules).scale) / tariff_of(NamedGoal::placement, rules).scale;
}

}  // namespace haisai::mahjong::engine

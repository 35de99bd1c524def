#include "support/value_playout.hpp"

#include <cmath>
#include <unordered_map>

#include "mahjong/scoring/dora.hpp"
#include "mahjong/table/turn.hpp"
#include "mahjong/value/explain.hpp"
#include "mahjong/value/graph.hpp"

namespace haisai::testing {

using namespace mahjong;

namespace {

/// The strategy, asked once for each hand that the games reach.
class Adviser {
public:
    struct Advice {
        std::uint32_t riichi_turns;
        struct ForDraw {
            std::array<std::int8_t, max_draws + 1> choice;
            std::vector<value::State> successors;
        };
        std::unordered_map<int, ForDraw> draws;
    };

    explicit Adviser(value::Graph& graph) : graph_(graph) {}

    const Advice& on(const value::State& state) {
        const auto [entry, is_new] = known_.try_emplace(state.key());
        if (!is_new) return entry->second;
        entry->second.riichi_turns = graph_.riichi_turns(state);
        for (const value::Reply& reply : graph_.replies(state)) {
            if (std::ranges::max(reply.choice) < 0) continue;
            entry->second.draws[reply.draw.tile.code()] = {reply.choice,
                                                           {reply.successors.begin(), reply.successors.end()}};
        }
        return entry->second;
    }

private:
    value::Graph& graph_;
    std::unordered_map<std::uint64_t, Advice> known_;
};

/// `wall` begins with the draws, and goes on with the ura indicators.
Figures play_game(Position& table, Adviser& adviser, const value::State& start, std::span<const Tile> wall, int draws) {
    const Adviser::Advice* advice = &adviser.on(start);
    bool tenpai = shanten(table.hand, table.rules) == 0;
    bool riichi = false;
    for (int left = draws; left > 0; --left) {
        riichi = riichi || (advice->riichi_turns >> left & 1) != 0;
        const Tile draw = wall[draws - left];
        table.hand.tiles.push_back(draw);
        if (const int points = tenpai ? tsumo_points(table, riichi, wall.subspan(draws)) : 0; points > 0)
            return {1, 1, static_cast<double>(points)};
        const auto reply = advice->draws.find(draw.code());
        if (riichi || reply == advice->draws.end() || reply->second.choice[left] < 0) {
            table.hand.tiles.pop_back();
            continue;
        }
        const value::State& next = reply->second.successors[reply->second.choice[left]];
        table.hand = table.hand.without(discard_toward(next, table.hand));
        tenpai = shanten(table.hand, table.rules) == 0;
        advice = &adviser.on(next);
    }
    return {tenpai ? 1.0 : 0.0};
}

/// A call of tiles taken out of `wall`, a run or a triplet.
std::optional<Call> take_call(std::vector<Tile>& wall, Random& random) {
    const Kind first = wall[random.below(static_cast<int>(wall.size()))].kind();
    const bool is_run = starts_run(first) && random.below(2) == 0;
    std::vector<Tile> rest = wall;
    Call call{is_run ? CallType::run : CallType::triplet};
    for (int place = 0; place < 3; ++place) {
        const auto tile = std::ranges::find(rest, first + (is_run ? place : 0), &Tile::kind);
        if (tile == rest.end()) return std::nullopt;
        call.tiles.push_back(*tile);
        rest.erase(tile);
    }
    wall = rest;
    return call;
}

}  // namespace

int tsumo_points(const Position& position, bool riichi, std::span<const Tile> ura) {
    const Hand& hand = position.hand;
    const auto score = best_score({hand.counts(),
                                   hand.tiles.back().kind(),
                                   hand.calls,
                                   position.round,
                                   position.seat,
                                   {.tsumo = true, .riichi = riichi},
                                   position.rules});
    if (!score) return 0;
    const int dora = count_dora(hand, position.indicators, riichi ? ura : std::span<const Tile>{}, position.rules,
                                position.discards.norths)
                         .total();
    return score->points(dora, position.seat == Wind::east, true, position.rules);
}

Played play_out(const Position& position, const Evaluation& evaluation, const ValueRow& row, int draws, int games,
                Random& random) {
    Adviser adviser(*evaluation.graph);
    std::vector<Tile> wall = wall_of(unseen_tiles(position));
    const int turned = draws + std::max(1, static_cast<int>(position.indicators.size()));
    const Hand start = row.discard ? position.hand.without(*row.discard) : position.hand;
    Position table = position;
    Figures sum;
    Figures squares;
    constexpr std::array figures{&Figures::tenpai, &Figures::win, &Figures::value};
    for (int game = 0; game < games; ++game) {
        random.shuffle_front(std::span(wall), turned);
        table.hand = start;
        const Figures result = play_game(table, adviser, row.start, std::span(wall).first(turned), draws);
        for (const auto figure : figures) {
            sum.*figure += result.*figure;
            squares.*figure += result.*figure * result.*figure;
        }
    }
    Played played;
    for (const auto figure : figures) {
        const double mean = played.mean.*figure = sum.*figure / games;
        played.error.*figure = std::sqrt(std::max(0.0, squares.*figure / games - mean * mean) / games);
    }
    return played;
}

Position random_position(int wanted, int calls, Random& random) {
    Position position{.seat = static_cast<Wind>(random.below(4))};
    std::vector<Tile> wall = wall_of(unseen_tiles(position));
    random.shuffle_front(std::span(wall), static_cast<int>(wall.size()) - 1);
    Hand& hand = position.hand;
    while (std::ssize(hand.calls) < calls) {
        if (const auto call = take_call(wall, random)) hand.calls.push_back(*call);
    }
    position.indicators = {wall.back()};
    wall.pop_back();
    // Deals, and then plays on by shanten alone, as a hand comes about in a game.
    auto next = wall.begin();
    while (hand.size() < full_hand) hand.tiles.push_back(*next++);
    while (shanten(hand) > wanted && next != wall.end()) {
        const int now = shanten(hand);
        Tile discard;
        do {
            discard = hand.tiles[random.below(hand.concealed())];
        } while (shanten(hand.without(discard)) > now);
        hand = hand.without(discard);
        hand.tiles.push_back(*next++);
    }
    return shanten(hand) == wanted ? position : random_position(wanted, calls, random);
}

}  // namespace haisai::testing

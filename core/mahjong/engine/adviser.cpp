#include "mahjong/engine/adviser.hpp"

#include "mahjong/engine/winning.hpp"
#include "mahjong/table/progress.hpp"

namespace haisai::mahjong::engine {
namespace {

/// In the default goal's pay: a move this near contends however little the hand is worth.
constexpr float least_margin = 0.03F;

/// The error of a gap: in the default goal's pay, and as a share of what the hand is worth. `npm run arena -- noise`
/// measures it.
constexpr float least_error = 0.08F;
constexpr float error_share = 0.05F;

/// Where a hand is both searched and followed, the two err in different ways, and a mean of them errs less.
constexpr float trust_in_search = 0.7F;

/// A leaf forgets what the hand has thrown, so it doesn't see the furiten that a step back risks.
constexpr float trust_in_stepping_back = 0.9F;
/// A win is certain, and waiting for a better one is an estimate. It is mostly weighed as a game ends, where the others
/// hurry more than their usual pace says.
constexpr float trust_in_declining_a_win = 0.8F;

Hand without_all(Hand hand, const CallTiles& tiles) {
    for (const Tile tile : tiles) hand = hand.without(tile);
    return hand;
}

bool heads_for_orphans(const Line& line, Aims& aims) {
    constexpr int farthest = 4;
    const TileSet accepted = aims.of(line.holding).accepted;
    return line.holding.melds().empty() && line.distance <= farthest && (accepted - orphans).empty() &&
           (line.holding.concealed().held() & orphans).size() >= 8;
}

}  // namespace

Adviser::Adviser(const Position& position, const Moves& moves, const Goal& goal, const Thoroughness& effort,
                 const Model& model)
    : position_(position),
      workshop_(position, goal, model),
      can_win_(std::ranges::count(moves, MoveType::win, &Move::type) > 0) {
    // A quick look makes a few hundred hands at most.
    for (const Thoroughness& tried : {effort, Thoroughness{{1, 1}, effort.followed}, quick_effort}) {
        if (weigh(moves, tried)) break;
    }
    std::ranges::stable_sort(lines_, std::greater(),
                             [](const Line& line) { return std::pair(line.pay, line.move.type == MoveType::win); });
    std::vector<Line> best;
    for (Line& line : lines_) {
        if (std::ranges::find(best, line.move, &Line::move) == best.end()) best.push_back(std::move(line));
    }
    lines_ = std::move(best);
}

bool Adviser::weigh(const Moves& moves, const Thoroughness& effort) {
    searches_.clear();
    lines_.clear();
    workshop_.budget = hand_budget;
    for (const Move& move : moves) add_lines(move);
    for (Line& line : lines_) {
        if (line.graph != nullptr) glance(line, effort);
    }
    if (effort.followed) follow_contenders(effort);
    for (const auto& search : searches_) {
        if (effort.searched) search_contenders(*search, *effort.searched);
    }
    return workshop_.budget > 0;
}

void Adviser::glance(Line& line, const Thoroughness& effort) {
    line.steps_back = std::ranges::any_of(
        lines_, [&](const Line& other) { return other.graph == line.graph && other.distance < line.distance; });
    // A step back is that line's detour.
    if (line.distance < far_distance) return look(line, line.steps_back ? 0 : effort.near[line.distance]);
    look(line, estimated);
    if (!heads_for_orphans(line, workshop_.aims)) return;
    // No leaf knows thirteen orphans, and its graph is small.
    Line searched = line;
    look(searched, 0);
    if (searched.pay > line.pay) line = searched;
}

bool Adviser::contends(const Line& line, float best, float margin) const {
    const float hand_worth = std::max(best - line.graph->pay_without_hand(), 0.0F);
    return best - line.pay <= margin * hand_worth + least_margin * workshop_.tariff.scale;
}

void Adviser::follow_contenders(const Thoroughness& effort) {
    // The best may sink once it is looked at, and so let others in.
    for (bool has_looked = true; has_looked;) {
        has_looked = false;
        const float best = std::ranges::max(lines_, {}, &Line::pay).pay;
        for (Line& line : lines_) {
            if (line.graph == nullptr || line.depth != estimated || !contends(line, best, *effort.followed)) continue;
            const bool leaves_near = line.steps_back && line.distance == far_distance;
            look(line, leaves_near && effort.searched ? 0 : one_turn);
            has_looked = true;
        }
    }
}

void Adviser::search_contenders(Search& search, float margin) {
    const float best = std::ranges::max(lines_, {}, &Line::pay).pay;
    std::vector<Line*> contenders;
    for (Line& line : lines_) {
        if (line.graph == &search.graph && line.depth == one_turn && line.distance == far_distance &&
            !line.steps_back && contends(line, best, margin))
            contenders.push_back(&line);
    }
    if (contenders.size() < 2 || can_win_) return;
    // The search is exact but allows one detour, where the leaves allow any. So it gives the gaps, and they the level.
    const auto pay_of = [&](int node) { return search.graph.pay_of(node, silently); };
    float lift = 0;
    for (Line* line : contenders) {
        line->followed_node = line->node;
        look(*line, far_distance);
        search.twins.emplace_back(*line->followed_node, line->node);
        lift += (pay_of(*line->followed_node) - pay_of(line->node)) / static_cast<float>(contenders.size());
    }
    for (Line* line : contenders) {
        const float later = std::lerp(pay_of(*line->followed_node), pay_of(line->node) + lift, trust_in_search);
        line->pay = line->at_once[pay] + (1 - line->ends) * later;
    }
}

void Adviser::look(Line& line, Depth depth) {
    line.depth = depth;
    line.node = line.graph->node_of(line.holding, depth);
    float later = line.graph->pay_of(line.node, line.manner);
    line.trust = can_win_                               ? trust_in_declining_a_win
                 : line.steps_back && depth >= one_turn ? trust_in_stepping_back
                                                        : 1;
    if (line.trust < 1 && later <= line.graph->pay_without_hand()) line.trust = 1;
    if (line.trust < 1) later = std::lerp(line.graph->pay_without_hand(), later, line.trust);
    line.pay = line.at_once[pay] + (1 - line.ends) * later;
}

Graph& Adviser::graph_for(const Setting& setting, const Hand& start) {
    const Holding holding(start);
    for (const auto& search : searches_) {
        if (search->graph.is_for(setting, holding)) return search->graph;
    }
    return searches_.emplace_back(std::make_unique<Search>(workshop_, setting, holding))->graph;
}

Setting Adviser::after_own_discard() const {
    return {.tiles_left = scene().tiles_left, .turns_to_draw = scene().opponents()};
}

void Adviser::add_line(Line line) {
    const Scene& table = scene();
    line.holding = Holding(*line.hand);
    line.distance = workshop_.aims.of(line.holding).distance;
    if (position_.discards.riichi)
        line.manner = position_.discards.ippatsu && line.move.type == MoveType::pass ? for_ippatsu : after_riichi;
    for (const Profile& winner : table.profiles) {
        const float chance = line.exposed ? (1 - line.ends) * winner.deal_in(line.exposed->kind()) : 0;
        if (chance == 0) continue;
        const float cost = winner.ron_points * (table.dora_in(*line.exposed) > 0 ? table.dora_premium : 1);
        line.at_once.add(workshop_.stakes.opponent_win(winner.seat, the_player, cost), chance);
        line.ends += chance;
    }
    lines_.push_back(std::move(line));
}

void Adviser::add_discard(const Move& move, const Hand& hand, Tile tile, Graph& graph) {
    const bool declares = move.type == MoveType::riichi || position_.turn.declaring;
    add_line({.move = move,
              .discard = tile,
              .exposed = tile,
              .hand = hand.without(tile),
              .graph = &graph,
              .manner = declares ? for_ippatsu : silently});
}

void Adviser::add_claim(const Move& move) {
    Hand hand = without_all(position_.hand, move.tiles);
    hand.calls.push_back(claimed_call(move, position_.offer->tile));
    HeldTiles tiles = discardable(hand, position_.discards, {.just_called = position_.offer->tile}, position_.rules);
    std::ranges::sort(tiles);
    tiles.erase(std::ranges::unique(tiles).begin(), tiles.end());
    Graph& graph = graph_for(after_own_discard(), hand);
    for (const Tile tile : tiles) add_discard(move, hand, tile, graph);
}

void Adviser::add_replacement(const Move& move) {
    const bool is_north = move.type == MoveType::north;
    const CallTiles tiles = tiles_given_up(move);
    Hand hand = without_all(position_.hand, tiles);
    if (tiles.size() > 1) {
        hand.calls.push_back(position_.offer ? claimed_call(move, position_.offer->tile)
                                             : Call{CallType::closed_kan, tiles});
    } else if (!is_north) {
        Call& pon = hand.calls[*pon_of(hand, tiles[0].kind())];
        pon.type = CallType::open_kan;
        pon.tiles.push_back(tiles[0]);
    }
    const Setting setting{.tiles_left = scene().tiles_left,
                          .turns_to_draw = 0,
                          .new_indicators = is_north ? 0 : 1,
                          .new_norths = is_north ? 1 : 0};
    add_line({.move = move,
              .exposed = tiles.size() == 1 ? std::optional(tiles[0]) : std::nullopt,
              .hand = hand,
              .graph = &graph_for(setting, hand)});
}

void Adviser::add_lines(const Move& move) {
    const auto end_round = [&](const Worth& worth) {
        lines_.push_back({.move = move, .at_once = worth, .ends = 1, .pay = worth[pay]});
    };
    Setting setting = after_own_discard();
    switch (move.type) {
        case MoveType::discard:
        case MoveType::riichi:
            setting.is_first_turn = (move.type == MoveType::riichi || position_.turn.declaring) &&
                                    is_first_turn(position_) && scene().tiles_left == tiles_left_of(position_);
            return add_discard(move, position_.hand, *move.tile, graph_for(setting, position_.hand));
        case MoveType::chi:
        case MoveType::pon:
            return add_claim(move);
        case MoveType::kan:
        case MoveType::north:
            return add_replacement(move);
        case MoveType::win:
            return end_round(worth_of_winning(
                scene(), Stakes(position_, workshop_.tariff, workshop_.model.rates.places, Stakes::When::now)));
        case MoveType::nine_terminals:
            return end_round(workshop_.stakes.abort());
        case MoveType::pass:
            const Offer& offer = *position_.offer;
            // After a kan or a north, the same player draws again.
            setting.turns_to_draw =
                steps_between(offer.from, position_.seat, position_.rules) - (offer.type == OfferType::discard ? 1 : 0);
            setting.passed = kinds_in(position_.discards.passed) | TileSet{offer.tile.kind()};
            return add_line({.move = move, .hand = position_.hand, .graph = &graph_for(setting, position_.hand)});
    }
}

float Adviser::error_between(const Line& one, const Line& other) const {
    const auto at_stake = [](const Line& line) {
        return line.graph == nullptr ? 0 : std::abs(line.pay - line.graph->pay_without_hand());
    };
    return least_error * workshop_.tariff.scale + error_share * std::max(at_stake(one), at_stake(other));
}

const Worth& Adviser::lift_of(Search& search) {
    if (search.lift) return *search.lift;
    Worth& lift = search.lift.emplace();
    const float share = 1 / static_cast<float>(search.twins.size());
    for (const auto& [followed, searched] : search.twins) {
        lift.add(search.forecaster->of(followed, silently).worth, share);
        lift.add(search.forecaster->of(searched, silently).worth, -share);
    }
    return lift;
}

Forecast Adviser::forecast_of(const Line& line) {
    if (line.graph == nullptr) return {line.at_once};
    Search& search = **std::ranges::find(searches_, line.graph, [](const auto& each) { return &each->graph; });
    if (!search.forecaster) search.forecaster.emplace(search.graph);
    Forecast forecast = search.forecaster->of(line.node, line.manner);
    Worth later = std::exchange(forecast.worth, line.at_once);
    if (line.followed_node) {
        later.add(lift_of(search), 1);
        later.add(Worth(later), trust_in_search - 1);
        later.add(search.forecaster->of(*line.followed_node, silently).worth, 1 - trust_in_search);
    }
    forecast.worth.add(later, (1 - line.ends) * line.trust);
    if (line.trust < 1)
        forecast.worth.add(
            search.forecaster->of(search.graph.models().back(), search.graph.manner_without_hand()).worth,
            (1 - line.ends) * (1 - line.trust));
    return forecast;
}

}  // namespace haisai::mahjong::engine

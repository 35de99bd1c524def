#include "mahjong/engine/forecast.hpp"

namespace haisai::mahjong::engine {
namespace {

/// A hand reached less often than this is left out, and the rest make up for it.
constexpr float negligible = 2e-6F;

float dot(const Curve& left, const Curve& right, int most) {
    Both sum{};
    for (int draws = 0; draws <= most; ++draws) sum += left[draws] * right[draws];
    return sum_of(sum);
}

float total(const Curve& curve) {
    Both sum{};
    for (const Both each : curve) sum += each;
    return sum_of(sum);
}

}  // namespace

Forecaster::Forecaster(Graph& graph) : graph_(graph), horizon_(graph.horizon()), planner_(graph.planner()) {
    losses_.reserve(figure_count);
    for (int figure = 0; figure < figure_count; ++figure) {
        losses_.push_back(horizon_.losses(static_cast<Figure>(figure)));
        fold_costs_.push_back(fold_costs(horizon_, losses_.back(), graph.workshop().model.rates.folding));
    }
}

Curve& Forecaster::arrivals_at(int node) {
    if (places_[node] < 0) {
        places_[node] = static_cast<int>(arrivals_.size());
        arrivals_.emplace_back();
    }
    return arrivals_[places_[node]];
}

void Forecaster::discard(int choice, int draws, Both chance) {
    if (sum_of(chance) == 0) return;
    const auto options = graph_.discards_of(graph_.choice(choice));
    std::array<const Graph::Discard*, 2> best{options.data(), options.data()};
    Both most = both(std::numeric_limits<float>::lowest());
    for (const Graph::Discard& option : options.size() > 1 ? options : options.first(0)) {
        const Both worth = planner_.discarding(option.slot, draws, graph_.node(option.node).pay[draws]);
        for (const Mood mood : moods) {
            if (worth[mood] > most[mood]) best[mood] = &option;
        }
        most = larger(most, worth);
    }
    for (const Mood mood : moods) {
        const auto [node, slot] = *best[mood];
        traffic_.losses.by_discard[slot][draws][mood] += chance[mood];
        arrivals_at(node)[draws][mood] += chance[mood] * (1 - horizon_.risk(slot)[draws][mood]);
    }
}

void Forecaster::win(Visit& visit, Manner manner, Way way, Both chance) {
    visit.won[manner][way] += sum_of(chance);
    traffic_.wins_with_stick += chance[alarmed];
}

Both Forecaster::through_lap(Visit& visit, Manner manner, int draws, Both chance) {
    const Stance stance = stance_of(manner);
    const LapShares shares = planner_.shares_of_lap(visit.prospects, manner, draws);
    win(visit, manner, by_ron, chance * shares.ron);
    traffic_.losses.to_others[stance][draws] += chance * shares.others;
    const Both goes_on = horizon_.lap(stance, draws).after(chance * shares.goes_on);
    if (draws > 0) return goes_on;
    traffic_.losses.at_draw[stance][visit.node.is_tenpai ? 1 : 0] += goes_on;
    return Both{};
}

Both Forecaster::through_riichi_turn(Visit& visit, Manner manner, int draws, Both chance) {
    if (sum_of(chance) == 0) return chance;
    chance = through_lap(visit, manner, draws, chance);
    if (draws == 0) return chance;
    const Both tsumo = chance * visit.node.wait.chances[manner][by_own_draw].rate;
    win(visit, manner, by_own_draw, tsumo);
    traffic_.losses.by_drawn_tile[in_riichi][draws - 1] += chance - tsumo;
    return (chance - tsumo) * (1 - horizon_.risk_of_drawn_tile(in_riichi)[draws - 1]);
}

Both Forecaster::through_silent_turn(Visit& visit, int draws, Both chance) {
    if (sum_of(chance) == 0) return chance;
    const Both before_calls = through_lap(visit, silently, draws, chance);
    if (draws == 0) return before_calls;
    const Plan& plan = visit.plan;
    const auto edges = graph_.edges_of(visit.node);
    // What is left of `from` after each edge that beats `bar` has taken its share.
    const auto take = [&](std::span<const Graph::Edge> some, Both from, Both times, Both bar) {
        Both left = from;
        for (const Graph::Edge& edge : some) {
            const Both taken = where_more(graph_.choice(edge.choice).pay[draws - 1], bar, from * times * edge.chance);
            discard(edge.choice, draws - 1, taken);
            left -= taken;
        }
        return left;
    };
    const Both drawing = visit.node.calls == 0 ? before_calls
                                               : take(edges.last(visit.node.calls), before_calls,
                                                      plan.call_share[draws], plan.draw[draws]);
    const Both tsumo = drawing * visit.node.wait.chances[silently][by_own_draw].rate;
    win(visit, silently, by_own_draw, tsumo);
    const Both missed = take(edges.first(visit.node.draws), drawing, both(1), plan.miss[draws]) - tsumo;

    Both folded{};
    Both exposed{};
    for (const auto& [share, grade] : visit.prospects.grades) {
        const Both of_grade = missed * share;
        const Both folds =
            where_more(plan.fold[draws], planner_.pushing(grade, draws - 1, plan.best[draws - 1]), of_grade);
        folded += folds;
        exposed += grade * (of_grade - folds);
    }
    traffic_.folding.base[draws] += folded;
    for (std::size_t tile = 0; tile < visit.node.exposure.size(); ++tile)
        traffic_.folding.by_tile[tile][draws] += folded * visit.node.exposure[tile];
    traffic_.losses.by_drawn_tile[free_to_fold][draws - 1] += exposed;
    return missed - folded - exposed * horizon_.risk_of_drawn_tile(free_to_fold)[draws - 1];
}

void Forecaster::count_wins(const Visit& visit) {
    // The rates before any was capped.
    Won rates{};
    std::array<std::array<Worth, way_count>, manner_count> sums{};
    const bool is_seen = visit.node.sort == Graph::Node::Sort::hand;
    graph_.for_each_win(visit.node, [&](const Win& each) {
        const float won = visit.won[each.manner][each.way];
        if (won == 0) return;
        rates[each.manner][each.way] += each.rate;
        sums[each.manner][each.way].add(each.worth, each.rate);
        const float chance = won * std::min(each.rate / visit.node.wait.chances[each.manner][each.way].rate, 1.0F);
        if (each.manner != silently) forecast_.yaku[static_cast<int>(Yaku::riichi)] += chance;
        if (!is_seen) {
            forecast_.far_wins[visit.node.is_closed ? closed_route : open_route] += chance;
            return;
        }
        forecast_.wins_seen += chance;
        forecast_.winning_tiles[each.kind] += chance;
        for (const Yaku yaku : each.yaku) forecast_.yaku[static_cast<int>(yaku)] += chance;
    });
    for (const Manner manner : {silently, after_riichi, for_ippatsu}) {
        for (const Way way : {by_ron, by_own_draw}) {
            if (rates[manner][way] > 0)
                forecast_.worth.add(sums[manner][way], visit.won[manner][way] / rates[manner][way]);
        }
    }
}

void Forecaster::follow_leaf(const Graph::Node& leaf, const Curve& arrivals) {
    const Mix& mix = graph_.mix_of(leaf);
    for (int model = 0; model < model_count; ++model) {
        Curve& to = arrivals_at(graph_.models()[model]);
        for (std::size_t draws = 0; draws < to.size(); ++draws) to[draws] += mix[model] * arrivals[draws];
    }
    const Exposure beyond = graph_.beyond_models(leaf.exposure);
    for (int draws = 0; draws <= leaf.turns; ++draws) {
        const Both weight = arrivals[draws] * planner_.weight_of_safe_tiles(draws);
        for (std::size_t tile = 0; tile < beyond.size(); ++tile)
            traffic_.folding.by_tile[tile][draws] += weight * beyond[tile];
    }
}

void Forecaster::follow(const Graph::Node& node, Curve arrivals, std::optional<Manner> manner) {
    if (node.sort == Graph::Node::Sort::leaf) return follow_leaf(node, arrivals);
    Graph::Openings room;
    const Prospects prospects = graph_.prospects_of(node, room);
    Plan plan;
    planner_.make(prospects, plan);
    Visit visit{node, prospects, plan};
    Both in_riichi_since{};
    for (int draws = node.turns; draws >= 0; --draws) {
        std::array<Both, manner_count> chances{arrivals[draws], in_riichi_since};
        if (manner && draws == node.turns) {
            chances = {};
            chances[*manner] = arrivals[draws];
        } else if (sum_of(arrivals[draws]) != 0 && planner_.may_declare(prospects, draws)) {
            chances[for_ippatsu] =
                where_more(plan.waiting[for_ippatsu][draws], plan.waiting[silently][draws], arrivals[draws]);
            chances[silently] -= chances[for_ippatsu];
        }
        in_riichi_since = through_riichi_turn(visit, after_riichi, draws, chances[after_riichi]) +
                          through_riichi_turn(visit, for_ippatsu, draws, chances[for_ippatsu]);
        const Both stays = through_silent_turn(visit, draws, chances[silently]);
        if (draws > 0) arrivals[draws - 1] += stays;
    }
    if (node.is_tenpai) count_wins(visit);
}

float Forecaster::total_of(Figure figure) const {
    const Losses& losses = losses_[figure];
    const FoldCosts& folding = fold_costs_[figure];
    const int most = horizon_.draws();
    float sum = traffic_.wins_with_stick * graph_.stick()[figure] + dot(traffic_.folding.base, folding.base, most);
    for (std::size_t tile = 0; tile < folding.by_tile.size(); ++tile)
        sum += dot(traffic_.folding.by_tile[tile], folding.by_tile[tile], most);
    for (Slot slot = 0; slot < slot_count; ++slot)
        sum += dot(traffic_.losses.by_discard[slot], losses.by_discard[slot], most);
    for (const Stance stance : {free_to_fold, in_riichi}) {
        sum += dot(traffic_.losses.to_others[stance], losses.to_others[stance], most) +
               dot(traffic_.losses.by_drawn_tile[stance], losses.by_drawn_tile[stance], most);
        for (const bool tenpai : {false, true})
            sum += sum_of(traffic_.losses.at_draw[stance][tenpai] * losses.at_draw[stance][tenpai]);
    }
    return sum;
}

Forecast Forecaster::make(int node, Manner manner) {
    places_.assign(node + 1, -1);
    arrivals_.clear();
    traffic_ = {};
    forecast_ = {};
    Curve start{};
    start[horizon_.draws()][calm] = 1;
    follow(graph_.node(node), start, manner);
    for (int next = node - 1; next >= 0; --next) {
        if (places_[next] < 0) continue;
        const Curve arrivals = arrivals_[places_[next]];
        if (total(arrivals) > negligible) follow(graph_.node(next), arrivals, {});
    }
    float counted = 0;
    for (int figure = 0; figure < figure_count; ++figure) {
        forecast_.worth[figure] += total_of(static_cast<Figure>(figure));
        if (figure >= first_place) counted += forecast_.worth[figure];
    }
    for (float& figure : forecast_.worth.figures) figure /= counted;
    forecast_.folds = total(traffic_.folding.base);
    for (const auto& by_tenpai : traffic_.losses.at_draw) {
        for (const bool tenpai : {false, true}) forecast_.draws[tenpai] += sum_of(by_tenpai[tenpai]);
    }
    return forecast_;
}

}  // namespace haisai::mahjong::engine

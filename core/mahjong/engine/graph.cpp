// How the graph's hands are valued. graph_edges.cpp says which hands there are.

#include "mahjong/engine/graph.hpp"

namespace haisai::mahjong::engine {
namespace {

/// The best of many estimates is too high, most of all for a big hand, and the leaves learn from such bests. With this
/// much of each model, by its route and size, far hands win about as often and as much as they promise in self-play.
constexpr std::array<std::array<float, size_count>, route_count> trust_in_model{
    {{1, 0.98F, 0.93F, 0.78F}, {0.97F, 0.94F, 0.86F, 0.65F}}};
/// An open hand that has yet to make its yaku is more easily stopped.
constexpr float trust_without_yaku = 0.97F;
/// An open model has fewer tiles to fold with than the hand that it comes from, which has still to make some calls.
constexpr float exposure_by_opening = 1.5F;
constexpr float exposure_by_calling_on = 1.3F;

void doubt(Mix& mix, float trust) {
    for (int model = 0; model < model_count - 1; ++model) {
        const float kept = mix[model] * trust * trust_in_model[model / (step_count * size_count)][model % size_count];
        mix.back() += std::exchange(mix[model], kept) - kept;
    }
}

ByStance<const Stakes*> stakes_in(const Workshop& workshop) {
    const bool has_paid = workshop.scene.position.discards.riichi.has_value();
    return {&workshop.stakes, has_paid ? &workshop.stakes : &workshop.stakes_after_declaring};
}

Worth worth_of_stick(const Tariff& tariff) {
    Worth stick;
    stick[points] = points_per_stick;
    stick[pay] = tariff.per_thousand + tariff.per_thousand_now;
    return stick;
}

TileSet barred_waits(const Position& position, const Setting& setting) {
    const TileSet river = kinds_in(position.discards.river);
    return position.discards.riichi ? river | kinds_in(position.discards.passed) | setting.passed : river;
}

}  // namespace

Workshop::Workshop(const Position& position, const Goal& goal, const Model& fitted)
    : model(fitted),
      tariff(tariff_of(goal, position.rules)),
      scene(position, model.opponents),
      supply(scene, model.rates.supply),
      stakes(position, tariff, model.rates.places, Stakes::When::later),
      stakes_after_declaring(position, tariff, model.rates.places, Stakes::When::after_declaring),
      aims(scene),
      reach(scene, supply) {}

Graph::Graph(Workshop& workshop, const Setting& setting, const Holding& start)
    : workshop_(workshop),
      scene_(workshop.scene),
      setting_(setting),
      start_(start),
      barred_(barred_waits(scene_.position, setting)),
      stick_(worth_of_stick(workshop.tariff)),
      horizon_(scene_, setting, workshop.model.rates.pace, stakes_in(workshop)),
      payouts_(scene_, workshop.supply, setting, stakes_in(workshop), horizon_.draws()),
      planner_(scene_, horizon_, payouts_, workshop.model.rates.folding, stick_),
      usual_exposure_(planner_.safety().exposure_of(start.concealed(), {})),
      is_threatened_(std::ranges::any_of(scene_.profiles, &Profile::is_likely_waiting)) {}

int Graph::turns_of(const Holding& holding) const {
    int taken = 0;
    for (int suit = 0; suit < suit_count; ++suit) taken += std::popcount(holding.owned()[suit] & ~start_.owned()[suit]);
    return std::max(horizon_.draws() - taken, 0);
}

int Graph::left_of(const Holding& holding, Kind kind) const {
    const int taken = value::count_in(holding.owned(), kind) - value::count_in(start_.owned(), kind);
    return std::max(scene_.unseen.counts[kind] - std::max(taken, 0), 0);
}

Exposure Graph::exposure_of(const Holding& holding) const {
    return planner_.safety().exposure_of(holding.concealed(), thrown_by(holding));
}

Exposure Graph::beyond_models(const Exposure& exposure) const {
    Exposure beyond{};
    std::ranges::transform(exposure, usual_exposure_, beyond.begin(), std::minus());
    return beyond;
}

TileSet Graph::wanted_now(const Node& node) const {
    return node.turns == horizon_.draws() ? all_kinds : start_.concealed().paired();
}

Waiting Graph::waiting_of(const Node& node) const {
    const TileSet thrown = thrown_by(node.holding);
    Waiting waiting{node.holding,
                    node.waits,
                    {},
                    kinds_in(scene_.position.discards.river) | thrown,
                    !(node.waits & (barred_ | thrown)).empty(),
                    wanted_now(node)};
    for (const Kind kind : node.waits) waiting.left[kind] = static_cast<std::uint8_t>(left_of(node.holding, kind));
    return waiting;
}

Prospects Graph::prospects_of(const Node& node, Openings& room) const {
    room.clear();
    for (const Edge& edge : edges_of(node)) room.push_back({&choices_[edge.choice].pay, edge.chance});
    const std::span<const Opening> openings(room.data(), room.size());
    return {openings.first(node.draws),
            openings.last(node.calls),
            node.exposure,
            planner_.safety().grades_of(node.exposure, node.distance),
            node.wait,
            node.is_tenpai,
            node.is_closed,
            !(node.waits & setting_.passed).empty(),
            node.turns};
}

void Graph::find_wait(Node& node) {
    for_each_win(node, [&](const Win& win) {
        Chance& chance = node.wait.chances[win.manner][win.way];
        chance.rate += win.rate;
        chance.pay += win.rate * win.worth[pay];
        if (win.way == by_own_draw) node.wait.winners.insert(win.kind);
    });
    for (auto& by_way : node.wait.chances) {
        for (Chance& chance : by_way) {
            if (chance.rate > 0) chance = {std::min(chance.rate, 1.0F), chance.pay / chance.rate};
        }
    }
}

int Graph::finish_choice(const Discards& discards, int turns) {
    if (discards.empty()) return -1;
    Choice& made = choices_.emplace_back();
    made.first_discard = static_cast<int>(discards_.size());
    made.discards = static_cast<int>(discards.size());
    discards_.insert(discards_.end(), discards.begin(), discards.end());
    std::fill_n(made.pay.begin(), turns + 1, both(std::numeric_limits<float>::lowest()));
    for (const Discard& discard : discards) {
        const Curve& after = nodes_[discard.node].pay;
        for (int draws = 0; draws <= turns; ++draws)
            made.pay[draws] = larger(made.pay[draws], planner_.discarding(discard.slot, draws, after[draws]));
    }
    return static_cast<int>(choices_.size()) - 1;
}

int Graph::finish_node(Node& node, const Edges& edges) {
    node.first_edge = static_cast<int>(edges_.size());
    edges_.insert(edges_.end(), edges.begin(), edges.end());
    Openings room;
    Plan plan;
    planner_.make(prospects_of(node, room), plan);
    std::copy_n(plan.best.begin(), node.turns + 1, node.pay.begin());
    nodes_.push_back(node);
    return static_cast<int>(nodes_.size()) - 1;
}

void Graph::make_models() {
    const bool is_closed = start_.is_closed();
    const auto model = [&](Route route) {
        Node node{.exposure = usual_exposure_,
                  .turns = static_cast<std::uint8_t>(horizon_.draws()),
                  .sort = Node::Sort::model,
                  .is_closed = route == closed_route && is_closed};
        if (route == open_route) {
            for (float& danger : node.exposure) danger *= is_closed ? exposure_by_opening : exposure_by_calling_on;
        }
        return node;
    };
    models_.resize(model_count);
    Node nowhere = model(closed_route);
    nowhere.distance = out_of_sight;
    // A riichi can't be given up, so one that goes nowhere waits on nothing.
    nowhere.is_tenpai = !payouts_.allows(silently);
    std::ranges::fill(models_, finish_node(nowhere, {}));
    for (const Route route : {closed_route, open_route}) {
        for (int size = 0; size < size_count && (is_closed || route == open_route); ++size) {
            Node tenpai = model(route);
            tenpai.is_tenpai = true;
            tenpai.size = static_cast<std::uint8_t>(size);
            find_wait(tenpai);
            int nearer = finish_node(tenpai, {});
            for (int step = 0; step < step_count; ++step) {
                // It keeps its tiles until it is near.
                Node node = model(step == 0 ? route : closed_route);
                node.draws = 1;
                node.distance = static_cast<std::uint8_t>(step + 1);
                const Edge edge{finish_choice({{nearer, any_tile}}, node.turns), step_chances[step]};
                models_[model_of(route, step, size)] = nearer = finish_node(node, {edge});
            }
        }
    }
}

std::span<const int> Graph::models() {
    if (models_.empty()) make_models();
    return models_;
}

LeafNetwork::Input Graph::input_of(const Holding& holding, const Aim& aim, int draws) {
    return leaf_input(scene_, workshop_.supply,
                      {holding, aim, workshop_.reach.of(holding), payouts_.dora_in(holding), draws});
}

int Graph::make_leaf(Node& node, const Aim& aim) {
    const std::span<const int> all = models();
    const auto output = workshop_.model.rates.leaves.run(input_of(node.holding, aim, node.turns)).output;
    node.sort = Node::Sort::leaf;
    node.first_edge = static_cast<int>(mixes_.size());
    Mix& mix = mixes_.emplace_back(mix_from(output, node.is_closed));
    if (node.turns < horizon_.draws()) doubt(mix, workshop_.aims.takes_any_win(node.holding) ? 1 : trust_without_yaku);
    const Exposure beyond = beyond_models(node.exposure);
    const Curve& nowhere = nodes_[all.back()].pay;
    // Summed as gains, which are small beside the pay and so round less.
    Curve gain{};
    for (int model = 0; model < model_count - 1; ++model) {
        const Curve& of_model = nodes_[all[model]].pay;
        for (std::size_t draws = 0; draws < gain.size(); ++draws)
            gain[draws] += mix[model] * (of_model[draws] - nowhere[draws]);
    }
    for (int draws = 0; draws <= node.turns; ++draws)
        node.pay[draws] = nowhere[draws] + gain[draws] +
                          planner_.weight_of_safe_tiles(draws) * planner_.folding().added_by(beyond, draws);
    nodes_.push_back(node);
    return static_cast<int>(nodes_.size()) - 1;
}

int Graph::make_node(const Holding& holding, Depth depth) {
    const Aim aim = workshop_.aims.of(holding);
    const Aim shape = workshop_.aims.takes_any_win(holding) ? aim : workshop_.aims.at_any_win(holding);
    if (depth == estimated && aim.distance == 0) return node_of(holding, 0);
    --workshop_.budget;
    Node node{.holding = holding,
              .exposure = exposure_of(holding),
              .turns = static_cast<std::uint8_t>(turns_of(holding)),
              .distance = static_cast<std::uint8_t>(aim.distance),
              .is_tenpai = shape.distance == 0,
              .is_closed = holding.is_closed()};
    if (node.is_tenpai) {
        node.waits = shape.accepted;
        find_wait(node);
    }
    const bool can_change =
        payouts_.allows(silently) && workshop_.budget > 0 && node.turns >= std::max(shape.distance, 1);
    if (depth == estimated && can_change && !node.is_tenpai) return make_leaf(node, aim);
    Edges edges;
    if (depth != estimated && can_change) {
        add_draws(edges, node, aim, depth);
        node.draws = static_cast<std::uint8_t>(edges.size());
        add_calls(edges, node, aim, depth);
        node.calls = static_cast<std::uint8_t>(edges.size() - node.draws);
    }
    return finish_node(node, edges);
}

int Graph::node_of(const Holding& holding, Depth depth) {
    return value::remembered(known_nodes_, holding.key(depth), [&] { return make_node(holding, depth); });
}

float Graph::pay_of(int number, Manner manner) const {
    const Node& root = nodes_[number];
    if (!root.is_tenpai) return root.pay[horizon_.draws()][calm];
    Openings room;
    Plan plan;
    planner_.make(prospects_of(root, room), plan);
    return plan.waiting[manner][horizon_.draws()][calm];
}

}  // namespace haisai::mahjong::engine

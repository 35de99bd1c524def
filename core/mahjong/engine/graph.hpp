#pragma once

// The graph of the hands near the player's, with an edge for each draw and call. Each is valued once, after all that
// it leads to. docs/contributing/engine.md has the method.

#include <vector>

#include "mahjong/engine/leaves.hpp"
#include "mahjong/engine/planner.hpp"

namespace haisai::mahjong::engine {

/// How closely a hand is looked at. From 0 up: every way to a win is followed, and one tile that brings it no nearer
/// may be kept within that many steps.
using Depth = std::uint8_t;
/// Every draw and call is followed for one turn, and what they lead to is estimated.
inline constexpr Depth one_turn = 8;
inline constexpr Depth estimated = 9;
/// A move that leaves a hand this far is first estimated, and a nearer one is searched at once.
inline constexpr int far_distance = 2;

/// What all the graphs of one position share.
struct Workshop {
    Workshop(const Position& position, const Goal& goal, const Model& fitted);

    Model model;
    Tariff tariff;
    Scene scene;
    Supply supply;
    Stakes stakes;
    Stakes stakes_after_declaring;
    Aims aims;
    ReachCounter reach;
    /// The hands that may still be made. Once it runs out, no figure is right.
    int budget = 0;
};

class Graph {
public:
    struct Node {
        enum class Sort : std::uint8_t { hand, leaf, model };

        /// `Plan::best`.
        Curve pay;
        Holding holding;
        Exposure exposure;
        Wait wait;
        TileSet waits;
        /// Its edges lie together, the draws first. Of a leaf, this is the number of its mix.
        int first_edge = 0;
        std::uint8_t draws = 0;
        std::uint8_t calls = 0;
        std::uint8_t turns = 0;
        std::uint8_t distance = 0;
        Sort sort = Sort::hand;
        bool is_tenpai = false;
        bool is_closed = false;
        /// Of a model.
        std::uint8_t size = 0;
    };
    struct Discard {
        int node;
        Slot slot;
    };
    /// A hand that must discard.
    struct Choice {
        Curve pay;
        int first_discard;
        int discards;
    };
    struct Edge {
        int choice;
        float chance;
    };
    using Openings = SmallVector<Opening, 3 * kind_count + 3>;

    /// `start` has every tile that the player owns before it discards.
    Graph(Workshop& workshop, const Setting& setting, const Holding& start);
    Graph(const Graph&) = delete;
    Graph& operator=(const Graph&) = delete;

    [[nodiscard]] bool is_for(const Setting& setting, const Holding& start) const {
        return setting == setting_ && start.owned() == start_.owned();
    }

    /// Searches what is not yet known. A node's number is above those of all that it leads to.
    [[nodiscard]] int node_of(const Holding& holding, Depth depth);
    /// The pay of a node that is reached with the move itself.
    [[nodiscard]] float pay_of(int node, Manner manner) const;
    /// ... and of a hand that goes nowhere.
    [[nodiscard]] float pay_without_hand() { return pay_of(models().back(), manner_without_hand()); }
    [[nodiscard]] Manner manner_without_hand() const { return payouts_.allows(silently) ? silently : after_riichi; }

    [[nodiscard]] const Node& node(int number) const { return nodes_[number]; }
    [[nodiscard]] std::span<const Edge> edges_of(const Node& node) const {
        return std::span(edges_).subspan(node.first_edge, node.draws + node.calls);
    }
    [[nodiscard]] const Choice& choice(int number) const { return choices_[number]; }
    [[nodiscard]] std::span<const Discard> discards_of(const Choice& choice) const {
        return std::span(discards_).subspan(choice.first_discard, choice.discards);
    }
    [[nodiscard]] const Mix& mix_of(const Node& leaf) const { return mixes_[leaf.first_edge]; }
    /// The node of each model hand.
    [[nodiscard]] std::span<const int> models();
    /// How far a hand's safe tiles lie from those of the models.
    [[nodiscard]] Exposure beyond_models(const Exposure& exposure) const;
    [[nodiscard]] Exposure exposure_of(const Holding& holding) const;
    [[nodiscard]] LeafNetwork::Input input_of(const Holding& holding, const Aim& aim, int draws);
    /// The result points into `room`.
    [[nodiscard]] Prospects prospects_of(const Node& node, Openings& room) const;
    template <class Visit>
    void for_each_win(const Node& node, const Visit& visit);

    [[nodiscard]] const Workshop& workshop() const { return workshop_; }
    [[nodiscard]] const Horizon& horizon() const { return horizon_; }
    [[nodiscard]] const Planner& planner() const { return planner_; }
    /// What a win gains by a new riichi's stick.
    [[nodiscard]] const Worth& stick() const { return stick_; }

private:
    using Edges = SmallVector<Edge, 3 * kind_count + 3>;
    using Discards = SmallVector<Discard, 3 * full_hand>;

    [[nodiscard]] int turns_of(const Holding& holding) const;
    [[nodiscard]] int left_of(const Holding& holding, Kind kind) const;
    [[nodiscard]] TileSet thrown_by(const Holding& holding) const {
        return value::kinds_beyond(start_.owned(), holding.owned());
    }
    /// The kinds for which `Supply::now` holds.
    [[nodiscard]] TileSet wanted_now(const Node& node) const;
    [[nodiscard]] Waiting waiting_of(const Node& node) const;

    [[nodiscard]] int make_node(const Holding& holding, Depth depth);
    [[nodiscard]] int make_leaf(Node& node, const Aim& aim);
    void make_models();
    void find_wait(Node& node);
    void add_draws(Edges& edges, const Node& node, const Aim& aim, Depth depth);
    void add_calls(Edges& edges, const Node& node, const Aim& aim, Depth depth);
    /// `holding` must discard, and none of `banned`.
    void add_discards(Discards& discards, const Holding& holding, const Aim& aim, Depth depth, TileSet banned = {});
    [[nodiscard]] TileSet discards_worth_a_look(const Concealed& tiles, const Aim& aim, TileSet banned) const;
    /// -1 for none.
    [[nodiscard]] int finish_choice(const Discards& discards, int turns);
    [[nodiscard]] int finish_node(Node& node, const Edges& edges);

    Workshop& workshop_;
    const Scene& scene_;
    Setting setting_;
    Holding start_;
    /// A wait on any of these is furiten.
    TileSet barred_;
    Worth stick_;
    Horizon horizon_;
    Payouts payouts_;
    Planner planner_;
    Exposure usual_exposure_;
    bool is_threatened_;

    std::vector<Node> nodes_;
    std::vector<Edge> edges_;
    std::vector<Choice> choices_;
    std::vector<Discard> discards_;
    std::vector<Mix> mixes_;
    std::vector<int> models_;
    value::Memo<int> known_nodes_;
    value::Memo<int> known_choices_;
};

template <class Visit>
void Graph::for_each_win(const Node& node, const Visit& visit) {
    if (node.sort == Node::Sort::hand) return payouts_.for_each_win(waiting_of(node), visit);
    const HandScore score = model_score(node.is_closed ? closed_route : open_route, node.size);
    const bool has_yaku = score.han > 0 || score.yakuman > 0;
    for (const Manner manner : {silently, after_riichi, for_ippatsu}) {
        if (!payouts_.allows(manner) || (manner != silently && !node.is_closed)) continue;
        const float ron = manner != silently ? model_ron_in_riichi : has_yaku ? model_ron_silently : 0;
        if (ron > 0) visit(Win{manner, by_ron, 0, ron, {}, payouts_.worth_of(score, 0, manner, by_ron)});
        const int tsumo_han = node.is_closed ? han_of(Yaku::menzen_tsumo, true) : 0;
        visit(Win{manner, by_own_draw, 0, model_tsumo, {}, payouts_.worth_of(score, tsumo_han, manner, by_own_draw)});
    }
}

}  // namespace haisai::mahjong::engine

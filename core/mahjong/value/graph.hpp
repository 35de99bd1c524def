#pragma once

// The search itself: every hand on the way is valued once, for every number of draws left. docs/contributing/value.md
// has the method.

#include <algorithm>
#include <array>
#include <cassert>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "mahjong/value/curve.hpp"
#include "mahjong/value/moves.hpp"

namespace haisai::mahjong::value {

/// One search serves every turn while the draws are at most a third of the unseen tiles, as at any real table.
/// Beyond that, `Graph::after_miss` would magnify its own errors.
[[nodiscard]] constexpr int most_turns_at_once(int unseen) { return std::min(max_draws, unseen / 3); }

/// What the best strategy does with one draw.
struct Reply {
    Draw draw;
    /// Set if it wins.
    Payout payout;
    Successors successors;
    /// By the draws left before this one: which successor to go to, or -1 to let the tile go; and what that is worth.
    std::array<std::int8_t, max_draws + 1> choice;
    Curve worth;

    [[nodiscard]] bool wins() const { return payout.silent > 0; }
};

class Graph {
public:
    Graph(const Position& position, Goal goal, int draws);

    /// From now on, gives up once it holds this many hands.
    void allow(int hands) {
        budget_ = hands;
        gave_up_ = false;
    }

    /// The most draws that the figures cover. Unless `covers_every_turn`, they hold for this number alone.
    [[nodiscard]] int horizon() const { return horizon_; }
    [[nodiscard]] bool covers_every_turn() const { return every_turn_; }
    [[nodiscard]] int hands() const { return static_cast<int>(hands_.size()); }
    /// The budget ran out. The hands that it holds are right, but no figure for another is.
    [[nodiscard]] bool gave_up() const { return gave_up_; }
    [[nodiscard]] Moves& moves() { return moves_; }

    /// Searches what is not yet known.
    [[nodiscard]] Curve worth(const State& state);
    /// Bit `n`: with `n` draws left the hand is in riichi from here on.
    [[nodiscard]] std::uint32_t riichi_turns(const State& state);
    /// For each draw that the hand looks at.
    [[nodiscard]] std::vector<Reply> replies(const State& state);

private:
    /// What the graph keeps of a hand.
    class Node {
    public:
        Node() = default;
        [[nodiscard]] static Node with_own_curve(const Worth* curve) { return {curve, no_points}; }
        /// A tenpai hand without a detour needs no curve of its own: it has the `chances` of any wait that wide, and
        /// the `points` that its wins pay on average.
        [[nodiscard]] static Node of_wait(const Worth* chances, float points) {
            assert(points >= 0);
            return {chances, points};
        }

        [[nodiscard]] const Worth* curve() const { return curve_; }
        [[nodiscard]] std::optional<float> points_of_wait() const {
            return points_ == no_points ? std::nullopt : std::optional(points_);
        }

    private:
        /// A stored `std::optional` would make the search's largest table half as large again.
        static constexpr float no_points = -1;

        Node(const Worth* curve, float points) : curve_(curve), points_(points) {}

        const Worth* curve_ = nullptr;
        float points_ = no_points;
    };
    struct Wait {
        Node node;
        bool riichi;
    };
    /// A draw and the best that keeping it leads to.
    struct Option {
        const Worth* best = nullptr;
        /// Where `best` lies, if among the recent curves. The option is one of its readers.
        RecentCurves::Place* place = nullptr;
        float copies = 0;
    };
    /// The draws that win, which are never let go: their copies, and the sum of each copy's worth.
    struct Wins {
        float copies = 0;
        Worth sum{};
    };

    [[nodiscard]] Node node_of(const State& state);
    [[nodiscard]] Node search(const State& state);
    [[nodiscard]] Wait wait_of(const State& state, const Targets& targets);
    [[nodiscard]] const Worth* chances_of_wait(int copies, int depth);
    [[nodiscard]] const Worth* solve(std::span<const Option> options, Wins wins, int shanten, const Worth* riichi,
                                     int depth);
    /// These may write their answer to `room`.
    [[nodiscard]] const Worth* curve_of(Node node, int turns, Curve& room) const;
    [[nodiscard]] const Worth* best_of(const Successors& successors, int turns, Curve& room);
    /// The best that keeping a draw leads to; none if it isn't worth a look.
    [[nodiscard]] Option best_after(const State& state, const Targets& targets, Tile draw, int turns, Curve& room);
    [[nodiscard]] Worth after_miss(Worth now, Worth before, int draws, int depth) const;
    [[nodiscard]] Worth worth_of(float tenpai, float win, float points) const;
    [[nodiscard]] Worth* allocate(int count);

    Moves moves_;
    /// The merit of each figure.
    Worth weights_;
    bool every_turn_;
    int horizon_;
    int budget_ = 0;
    bool gave_up_ = false;
    Memo<Node> hands_;
    Memo<const Worth*> waits_;
    /// Of hands that must discard. Each is met some three times, but keeping them all would double the memory.
    RecentCurves best_discards_;
    std::vector<std::unique_ptr<Worth[]>> blocks_;
    int free_in_block_ = 0;
};

}  // namespace haisai::mahjong::value

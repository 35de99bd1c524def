#include "support/value_reference.hpp"

#include <algorithm>
#include <map>

#include "mahjong/shape/shanten.hpp"
#include "mahjong/table/turn.hpp"
#include "support/value_playout.hpp"

namespace haisai::testing {

using namespace mahjong;

namespace {

using Wall = std::map<Tile, int>;

class Exhaustive {
public:
    Exhaustive(const Position& position, Goal goal) : table_(position), goal_(goal) {
        for (const Tile tile : wall_of(unseen_tiles(position))) {
            ++wall_[tile];
            ++tiles_;
        }
    }

    Figures waiting(const Hand& hand, int draws, bool may_detour) {
        const int now = shanten(hand, table_.rules);
        if (draws == 0 || draws < now) return {now == 0 ? 1.0 : 0.0};
        const Figures silent = over_draws([&](Tile draw) { return silently(hand, now, draw, draws - 1, may_detour); });
        return now == 0 && hand.is_closed() ? better(silent, in_riichi(hand, draws)) : silent;
    }

private:
    template <class Outcome>
    Figures over_draws(const Outcome& outcome) {
        Figures mean;
        for (auto& [tile, copies] : wall_) {
            if (copies == 0) continue;
            const double chance = static_cast<double>(copies--) / tiles_--;
            const Figures figures = outcome(tile);
            ++copies;
            ++tiles_;
            mean = {mean.tenpai + chance * figures.tenpai, mean.win + chance * figures.win,
                    mean.value + chance * figures.value};
        }
        return mean;
    }

    int points(const Hand& hand, Tile draw, std::optional<Tile> ura) {
        table_.hand = hand;
        table_.hand.tiles.push_back(draw);
        return tsumo_points(table_, ura.has_value(), ura ? std::span(&*ura, 1) : std::span<Tile>{});
    }

    Figures in_riichi(const Hand& hand, int draws) {
        if (draws == 0) return {1};
        const TileSet waits = accepted_tiles(hand, table_.rules);
        return over_draws([&](Tile draw) {
            if (!waits.contains(draw.kind())) return in_riichi(hand, draws - 1);
            return over_draws([&](Tile ura) { return Figures{1, 1, static_cast<double>(points(hand, draw, ura))}; });
        });
    }

    Figures silently(const Hand& hand, int now, Tile draw, int draws, bool may_detour) {
        if (const int won = now == 0 ? points(hand, draw, {}) : 0; won > 0) return {1, 1, static_cast<double>(won)};
        Figures best = waiting(hand, draws, may_detour);
        Hand drawn = hand;
        drawn.tiles.push_back(draw);
        for (const Tile discard : hand.tiles) {
            const Hand next = drawn.without(discard);
            const int after = shanten(next, table_.rules);
            if (after < now) best = better(best, waiting(next, draws, may_detour));
            if (after == now && may_detour) best = better(best, waiting(next, draws, false));
        }
        return best;
    }

    [[nodiscard]] Figures better(const Figures& left, const Figures& right) const {
        const auto merit = [&](const Figures& each) { return figure_for(goal_, each) + 1e-12 * each.value; };
        return merit(right) > merit(left) ? right : left;
    }

    Position table_;
    Goal goal_;
    Wall wall_;
    int tiles_ = 0;
};

}  // namespace

Figures exhaustive_figures(const Position& position, const ValueOptions& options) {
    return Exhaustive(position, options.goal).waiting(position.hand, options.draws, options.detours);
}

Position with_wall(Position position, std::vector<Tile> wall) {
    for (const Tile tile : wall_of(unseen_tiles(position))) {
        const auto kept = std::ranges::find(wall, tile);
        if (kept == wall.end()) {
            position.seen.push_back(tile);
        } else {
            wall.erase(kept);
        }
    }
    return position;
}

double figure_for(Goal goal, const Figures& figures) {
    if (goal == Goal::value) return figures.value;
    return goal == Goal::win ? figures.win : figures.tenpai;
}

}  // namespace haisai::testing

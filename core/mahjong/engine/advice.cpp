#include "mahjong/engine/advice.hpp"

#include "mahjong/engine/appraisal.hpp"
#include "mahjong/scoring/dora.hpp"
#include "mahjong/scoring/scorer.hpp"
#include "mahjong/shape/analysis.hpp"
#include "mahjong/shape/shanten.hpp"

namespace haisai::mahjong::engine {
namespace {

constexpr double least_wait_chance = 0.05;
/// Discards whose risks differ by less than this are as safe as each other.
constexpr float same_risk = 0.01F;

const Thoroughness& settings_of(Effort effort) { return effort == Effort::full ? full_effort : quick_effort; }

std::vector<LikelyWait> waits_in(const Forecast& forecast) {
    std::vector<LikelyWait> waits;
    if (forecast.wins_seen <= forecast.far_wins[closed_route] + forecast.far_wins[open_route]) return waits;
    for (const Kind kind : all_kinds) {
        const double chance = std::min(forecast.winning_tiles[kind] / forecast.wins_seen, 1.0F);
        if (chance >= least_wait_chance) waits.push_back({Tile(kind), chance});
    }
    std::ranges::stable_sort(waits, std::greater(), &LikelyWait::chance);
    return waits;
}

std::optional<double> push_limit_of(const Line& line, std::span<const Line> lines) {
    if (!line.move.tile || line.ends >= 1) return {};
    float least_risk = line.ends;
    for (const Line& other : lines) least_risk = other.move.tile ? std::min(least_risk, other.ends) : least_risk;
    const auto is_safest = [&](const Line& each) { return each.move.tile && each.ends < least_risk + same_risk; };
    if (is_safest(line)) return {};
    const double if_it_passes = (line.pay - line.at_once[pay]) / (1 - line.ends);
    const double if_it_deals_in = line.at_once[pay] / line.ends;
    const double by_safest = std::ranges::find_if(lines, is_safest)->pay;
    if (if_it_passes <= if_it_deals_in) return if_it_deals_in >= by_safest ? 1 : 0;
    return std::clamp((if_it_passes - by_safest) / (if_it_passes - if_it_deals_in), 0.0, 1.0);
}

int dora_kept(const Line& line, const Position& position) {
    const int norths = position.discards.norths + (line.move.type == MoveType::north ? 1 : 0);
    return count_dora(*line.hand, position.indicators, {}, position.rules, norths).total();
}

/// Whatever the chance of winning: a furiten hand, or one with no wait left, may have a yaku all the same.
bool holds_yaku(const Appraisal& appraisal, const Scene& scene) {
    const Hand& hand = *appraisal.line.hand;
    const auto is_value_honour = [&](const Call& call) { return scene.value_honours.contains(call.lowest()); };
    if (std::ranges::any_of(hand.calls, is_value_honour)) return true;
    for (const Kind wait : appraisal.shanten == 0 ? appraisal.accepted : TileSet{}) {
        Counts won = hand.counts();
        ++won[wait];
        const auto score =
            best_score({won, wait, hand.calls, scene.position.round, scene.position.seat, {}, scene.rules});
        if (score && !score->yaku.empty()) return true;
    }
    return false;
}

bool has_yaku_in_sight(const Appraisal& appraisal, const Scene& scene) {
    const Line& line = appraisal.line;
    if (!line.hand || line.hand->is_closed() || holds_yaku(appraisal, scene)) return true;
    return !appraisal.yaku.empty() && (appraisal.ron ? appraisal.ron->silent > 0 || appraisal.win() > 0.1F
                                                     : line.distance <= *appraisal.shanten + 1);
}

void add_waits_to_come(std::vector<AdviceRow>& rows, const Scene& scene) {
    if (!scene.position.hand.has_drawn()) return;
    for (const auto& [tile, after, rank] : analyze(scene.position).discards) {
        for (AdviceRow& row : rows) {
            if (row.move.tile != tile) continue;
            if (after.shanten == 1) row.good_left = scene.unseen.copies_of(after.good_draws);
            row.furiten = after.furiten.any();
        }
    }
}

AdviceRow row_of(const Appraisal& appraisal, const Adviser& adviser) {
    const Line& line = appraisal.line;
    const Scene& scene = adviser.scene();
    const double gap = static_cast<double>(adviser.lines().front().pay) - line.pay;
    const double error = adviser.error_between(adviser.lines().front(), line);
    AdviceRow row{.move = line.move,
                  .win = appraisal.win(),
                  .deal_in = appraisal.deal_in(),
                  .deal_in_now = appraisal.deal_in_now(),
                  .points = appraisal.forecast.worth[points],
                  .final_points = line.pay,
                  .cost = 1000 * gap,
                  .margin = 1000 * error,
                  .close = gap < error,
                  .discard = line.discard,
                  .shanten = appraisal.shanten,
                  .accepts = appraisal.accepted,
                  .left = scene.unseen.copies_of(appraisal.accepted),
                  .win_points = appraisal.win_points(),
                  .ron = appraisal.ron,
                  .dora = line.hand ? dora_kept(line, scene.position) : 0,
                  .has_yaku = has_yaku_in_sight(appraisal, scene),
                  .yaku = appraisal.yaku,
                  .waits = waits_in(appraisal.forecast),
                  .blocks = line.hand ? blocks_of(*line.hand, scene.rules) : std::vector<Block>{},
                  .folds = std::clamp(appraisal.forecast.folds, 0.0F, 1.0F),
                  .tenpai_at_draw = std::clamp((1 - line.ends) * appraisal.forecast.draws[1], 0.0F, 1.0F),
                  .push_limit = push_limit_of(line, adviser.lines())};
    for (int place = 0; place < scene.rules.players; ++place)
        row.places.push_back(appraisal.chance_of(first_place + place));
    return row;
}

}  // namespace
}  // namespace haisai::mahjong::engine

namespace haisai::mahjong {

Checked<void> require_advisable(const Position& position) {
    const Hand& hand = position.hand;
    if (position.discards.riichi && shanten(hand.has_drawn() ? hand.without(hand.tiles.back()) : hand) > 0)
        return refuse(ErrorCode::contradiction, Reason::riichi_before_tenpai, "riichi");
    return {};
}

Checked<std::vector<AdviceRow>> advise(const Position& position, const AdviceGoal& goal, Effort effort) {
    if (auto sound = engine::check_goal(goal, position.rules); !sound) return std::unexpected(sound.error());
    const auto moves = legal_moves(position);
    if (!moves) return std::unexpected(moves.error());
    if (auto sound = require_advisable(position); !sound) return std::unexpected(sound.error());
    std::vector<AdviceRow> rows;
    if (moves->empty()) return rows;
    engine::Adviser adviser(position, *moves, goal, engine::settings_of(effort), engine::fitted_model(position.rules));
    for (const engine::Line& line : adviser.lines()) rows.push_back(engine::row_of(appraise(adviser, line), adviser));
    engine::add_waits_to_come(rows, adviser.scene());
    rows.front().close = rows.size() > 1 && rows[1].close;
    return rows;
}

Move best_move(const Position& position, const AdviceGoal& goal, Effort effort) {
    const Moves moves = legal_moves(situation_of(position));
    assert(!moves.empty());
    return engine::Adviser(position, moves, goal, engine::settings_of(effort), engine::fitted_model(position.rules))
        .lines()
        .front()
        .move;
}

}  // namespace haisai::mahjong

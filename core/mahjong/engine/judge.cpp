#include "mahjong/engine/judge.hpp"

#include <algorithm>
#include <cmath>

#include "mahjong/danger/threats.hpp"
#include "mahjong/tiles/writing.hpp"

namespace haisai::mahjong {
namespace {

/// A difference in the chance of dealing in that a player would weigh.
constexpr double notable_risk = 0.01;

/// Whether the wins that a move gives away are most of its cost, and its risk the lesser part.
bool loses_on_its_hand(const AdviceRow& played, const AdviceRow& advised) {
    return advised.win * advised.win_points - played.win * played.win_points > played.cost / 2;
}

}  // namespace

MistakeKind kind_of_mistake(const AdviceRow& played, const AdviceRow& advised, bool is_threatened) {
    const auto count = [&](MoveType type) { return (played.move.type == type) + (advised.move.type == type); };
    if (count(MoveType::win) + count(MoveType::nine_terminals) > 0) return MistakeKind::ending;
    if (!played.move.tile || !advised.move.tile) return MistakeKind::call;
    // A riichi against a discard that gives tenpai up is a question of pushing, or of speed.
    if (count(MoveType::riichi) == 1 && played.shanten == advised.shanten) return MistakeKind::riichi;
    const double risk_now = played.deal_in_now - advised.deal_in_now;
    const bool steps_back = played.shanten > advised.shanten;
    const MistakeKind if_riskier = loses_on_its_hand(played, advised) ? MistakeKind::efficiency : MistakeKind::push;
    if (risk_now >= notable_risk) return if_riskier;
    if (risk_now <= -notable_risk) {
        // The less dangerous of two pushes is no fold: it chose the wrong shape.
        const bool backs_off = steps_back || (is_threatened && played.deal_in_now < advised.deal_in_now / 2);
        return backs_off ? MistakeKind::fold : MistakeKind::efficiency;
    }
    if (!is_threatened) return MistakeKind::efficiency;
    // The two tiles are about as safe, so it is the hand that they leave which pushes or folds.
    const double risk = played.deal_in - advised.deal_in;
    if (risk >= notable_risk / 2) return if_riskier;
    return risk <= -notable_risk / 2 || steps_back ? MistakeKind::fold : MistakeKind::efficiency;
}

Checked<int> place_among(std::span<const AdviceRow> rows, const Move& move, const Position& position) {
    const Move played = normalized(move);
    const auto row = std::ranges::find(rows, played, &AdviceRow::move);
    if (row != rows.end()) return static_cast<int>(row - rows.begin());
    std::vector<ErrorParam> params;
    if (played.tile) params.emplace_back("tile", tile_name(*played.tile));
    return refuse(ErrorCode::illegal_move, why_illegal(played, situation_of(position)), "move", params);
}

Judgement judge_row(std::span<const AdviceRow> rows, int place, const Position& position, const AdviceGoal& goal) {
    const AdviceRow& played = rows[place];
    const AdviceRow& advised = rows.front();
    const auto cost = static_cast<int>(std::lround(played.cost));
    if (!is_mistake(played)) return {advised.move, place == 0 ? MoveGrade::best : MoveGrade::close, {}, cost};
    const float scale = std::holds_alternative<PlaceGoal>(goal) ? engine::tariff_of(goal, position.rules).scale : 1;
    const bool is_for_places = is_last_round(position) && played.points > advised.points;
    return {advised.move,
            played.cost < std::max<double>(major_cost * scale, 2 * played.margin) ? MoveGrade::minor : MoveGrade::major,
            is_for_places ? MistakeKind::last_round
                          : kind_of_mistake(played, advised, !threatening_seats(position).empty()),
            cost};
}

Checked<Judgement> judge_move(const Position& position, const Move& played, const AdviceGoal& goal) {
    const auto rows = advise(position, goal);
    if (!rows) return std::unexpected(rows.error());
    return place_among(*rows, played, position).transform([&](int place) {
        return judge_row(*rows, place, position, goal);
    });
}

}  // namespace haisai::mahjong

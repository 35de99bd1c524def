#include "mahjong/practice/temptation.hpp"

#include "mahjong/practice/question.hpp"
#include "mahjong/shape/analysis.hpp"

#include <algorithm>

#include "mahjong/danger/threats.hpp"
#include "mahjong/engine/judge.hpp"
#include "mahjong/scoring/fu.hpp"

namespace haisai::mahjong::practice {
namespace {

using Rows = std::span<const AdviceRow>;

/// Every wrong move must cost this many margins, so that nobody is marked wrong by a hair.
constexpr double surely_wrong = 1.3;
/// Pushing, folding, calling and declaring rest on rougher forecasts than a discard does, and need a wider gap.
constexpr double surely_wrong_plan = 2;
/// A chance of dealing in that a player would think twice about.
constexpr double notable_risk = 0.04;

bool is_right(const AdviceRow& row) { return !is_mistake(row); }

double in_margins(const AdviceRow& row) { return row.cost / row.margin; }

bool is_clear(Rows rows) {
    const auto is_doubtful = [](const AdviceRow& row) { return !is_right(row) && in_margins(row) < surely_wrong; };
    // A kan, a north or a win is another question than the drills ask.
    const auto is_other_question = [](const AdviceRow& row) {
        return !row.shanten || ((row.move.type == MoveType::kan || row.move.type == MoveType::north) && is_right(row));
    };
    return std::ranges::none_of(rows, is_doubtful) && std::ranges::none_of(rows, is_other_question);
}

/// How a hand looks to someone who only counts tiles.
std::pair<int, int> speed_of(const AdviceRow& row) { return {-*row.shanten, row.left}; }

/// Of the rows that `fits`, the best among the fastest; null if there is none.
template <class Fits>
const AdviceRow* fastest(Rows rows, Fits fits) {
    const AdviceRow* found = nullptr;
    for (const AdviceRow& row : rows) {
        if (row.move.tile && fits(row) && (!found || speed_of(row) > speed_of(*found))) found = &row;
    }
    return found;
}

std::optional<Temptation> tempting_discard(Rows rows) {
    const AdviceRow& best = rows.front();
    const auto is_another_tile = [&](const AdviceRow& row) {
        return row.move.tile && row.move.tile->kind() != best.move.tile->kind();
    };
    // Throwing a lone honour or terminal is no puzzle, and nor is a choice among several right tiles.
    const Kind kind = best.move.tile->kind();
    const auto is_also_right = [&](const AdviceRow& row) { return is_another_tile(row) && is_right(row); };
    if (*best.shanten > 2 || is_honour(kind) || std::ranges::count_if(rows, is_also_right) > 1) return {};
    const AdviceRow* lure = fastest(rows, [&](const AdviceRow& row) { return is_another_tile(row) && !is_right(row); });
    if (!lure || *lure->shanten > *best.shanten) return {};
    if (speed_of(*lure) > speed_of(best)) {
        // The slower tile must have a reason that a player can see.
        const bool is_richer = best.win_points > 1.15 * lure->win_points;
        if (!is_richer && best.win < lure->win + 0.02) return {};
        return Temptation{Level::hard};
    }
    if (lure->left >= 0.8 * best.left) return Temptation{Level::medium};
    if (lure->left >= 0.5 * best.left) return Temptation{Level::easy};
    return {};
}

std::optional<Temptation> tempting_push_or_fold(Rows rows) {
    const AdviceRow& best = rows.front();
    const double least_risk = std::ranges::min_element(rows, {}, &AdviceRow::deal_in_now)->deal_in_now;
    const auto is_safe = [&](const AdviceRow& row) { return row.deal_in_now < least_risk + notable_risk / 4; };
    const AdviceRow& onward = *fastest(rows, [](const AdviceRow&) { return true; });
    const auto pushes = [&](const AdviceRow& row) { return row.shanten == onward.shanten; };
    const AdviceRow& push = *std::ranges::find_if(rows, pushes);
    const AdviceRow& fold = *std::ranges::find_if(rows, is_safe);
    // There is no dilemma if a safe tile keeps the hand going.
    const auto pushes_safely = [&](const AdviceRow& row) {
        return pushes(row) && row.deal_in_now < least_risk + notable_risk;
    };
    if (std::ranges::any_of(rows, pushes_safely) || std::max(in_margins(push), in_margins(fold)) < surely_wrong_plan)
        return {};
    const int shanten = *push.shanten;
    if (&best == &fold && shanten <= 2)
        return Temptation{shanten == 0 ? Level::hard : shanten == 1 ? Level::medium : Level::easy};
    // A push that seldom wins is played for the tenpai payment or for want of safe tiles, and is no lesson.
    if (&best != &push || push.win < 0.12) return {};
    const bool is_frightening = push.deal_in_now > 2 * notable_risk;
    return Temptation{shanten > 0 ? Level::hard : is_frightening ? Level::medium : Level::easy, true};
}

std::optional<Temptation> tempting_call_or_pass(const Position& position, Rows rows) {
    const auto is_call = [](const AdviceRow& row) {
        return row.move.type == MoveType::chi || row.move.type == MoveType::pon;
    };
    const auto call = std::ranges::find_if(rows, is_call);
    const auto pass = std::ranges::find(rows, Move{MoveType::pass}, &AdviceRow::move);
    if (call == rows.end() || *call->shanten >= *pass->shanten || *call->shanten > 2) return {};
    if (std::max(in_margins(*call), in_margins(*pass)) < surely_wrong_plan) return {};
    const bool makes_tenpai = *call->shanten == 0;
    if (is_right(*pass)) {
        // A call that all but ends the chance of winning has no yaku, which is the first thing to learn.
        if (call->win < pass->win / 2) return Temptation{Level::easy};
        return Temptation{makes_tenpai ? Level::hard : Level::medium};
    }
    const bool is_first_call = position.hand.is_closed();
    if (is_first_call && !is_honour(position.offer->tile.kind())) return Temptation{Level::hard, true};
    return Temptation{is_first_call || makes_tenpai ? Level::easy : Level::medium, true};
}

std::optional<Temptation> tempting_riichi_or_not(Rows rows) {
    const AdviceRow& best = rows.front();
    const bool declares = best.move.type == MoveType::riichi;
    const Move opposite{declares ? MoveType::discard : MoveType::riichi, best.move.tile};
    const auto lure = std::ranges::find(rows, opposite, &AdviceRow::move);
    if (lure == rows.end() || !best.ron || in_margins(*lure) < surely_wrong) return {};
    const bool is_wide = best.left > poor_wait_tiles;
    // What is usual is easy: to declare a good wait, and to keep quiet with a big hand on a poor one.
    const bool is_big = best.ron->silent >= 5200;
    if (declares) return Temptation{is_big ? Level::hard : is_wide ? Level::easy : Level::medium, true};
    return Temptation{is_big ? (is_wide ? Level::medium : Level::easy) : Level::hard};
}

/// The move that gains the most points must be surely wrong, so that the place is what decides.
std::optional<Temptation> tempting_last_round(Rows rows) {
    const AdviceRow& lure = *std::ranges::max_element(rows, {}, &AdviceRow::points);
    const double gap = in_margins(lure);
    if (gap < surely_wrong_plan || lure.points < rows.front().points + 200) return {};
    return Temptation{gap > 3 * surely_wrong_plan     ? Level::easy
                      : gap > 1.6 * surely_wrong_plan ? Level::medium
                                                      : Level::hard};
}

}  // namespace

std::optional<Temptation> temptation_of(Drill drill, const Position& position, Rows rows) {
    if (rows.size() < 2 || (drill != Drill::last_round && !is_clear(rows))) return {};
    const Drill asked = drill_of(position);
    // What to discard is asked without the river, and riichi is then a part of it.
    if (asked != drill && (drill != Drill::discard || asked != Drill::riichi)) return {};
    switch (drill) {
        case Drill::call:
            return threatening_seats(position).empty() ? tempting_call_or_pass(position, rows) : std::nullopt;
        case Drill::push_fold:
            return tempting_push_or_fold(rows);
        case Drill::riichi:
            return tempting_riichi_or_not(rows);
        case Drill::last_round:
            return tempting_last_round(rows);
        default:
            return tempting_discard(rows);
    }
}

Level level_of_win(const Position& position, bool tsumo, const WinValue& value) {
    const HandScore& score = value.score;
    const bool has_fixed_fu = score.fu == seven_pairs_fu || score.yaku.contains(Yaku::pinfu);
    const int usual_fu = has_fixed_fu ? score.fu : position.hand.is_closed() && !tsumo ? 40 : 30;
    const auto base = [&](int fu) { return base_points(value.han, fu, score.yakuman, position.rules); };
    if (base(usual_fu) != base(score.fu)) return Level::hard;
    return value.limit == Limit::none && (tsumo || score.fu == seven_pairs_fu) ? Level::medium : Level::easy;
}

}  // namespace haisai::mahjong::practice

#include "mahjong/review/judgement.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "mahjong/advice/threats.hpp"
#include "mahjong/tiles/writing.hpp"

namespace haisai::mahjong {
namespace {

/// A difference in the chance of dealing in that a player would weigh.
constexpr double notable_risk = 0.01;
/// An opponent with this chance of tenpai is one to defend against.
constexpr double likely_tenpai = 0.35;

bool is_threatened(const Position& position) {
    return std::ranges::any_of(threats_of(position), [](const auto& each) { return each.tenpai >= likely_tenpai; });
}

/// Whether the weightiest reason against a row is its hand, and not its risk.
bool loses_on_its_hand(const AdviceRow& row) {
    using enum because::Figure;
    for (const AdviceReason& reason : row.reasons) {
        const auto* differs = std::get_if<because::Differs>(&reason);
        if (!differs || differs->better || differs->figure == first_place || differs->figure == last_place) continue;
        return differs->figure != deal_in_now && differs->figure != deal_in_later && differs->figure != points;
    }
    return false;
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
    const MistakeKind if_riskier = loses_on_its_hand(played) ? MistakeKind::efficiency : MistakeKind::push;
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

namespace {

/// Judges one round's decisions in order. A silent row stands for staying silent as long as its waits last, so that
/// choice is charged once, and later turns are judged among the moves without riichi.
class Judge {
public:
    Checked<Judgement> judge(const Position& position, Move played) {
        const auto rows = advise(position);
        if (!rows) return std::unexpected(rows.error());
        std::ranges::sort(played.tiles);
        const auto row = std::ranges::find(*rows, played, &AdviceRow::move);
        if (row == rows->end()) {
            std::vector<ErrorParam> params;
            if (played.tile) params.emplace_back("tile", tile_name(*played.tile));
            return refuse(ErrorCode::illegal_move, why_illegal(played, situation_of(position)), "move", params);
        }
        const bool still_silent = is_still_silent(*rows, *row);
        // Stepping back toward a later riichi was a part of that choice too, unless there is now someone to fold to.
        const auto is_open_choice = [&](const AdviceRow& other) {
            return !is_riichi(other) && (other.shanten == 0 || other.move == played || is_threatened(position));
        };
        const auto best = still_silent ? std::ranges::find_if(*rows, is_open_choice) : rows->begin();
        const double gap = row->cost - best->cost;
        Judgement judgement{best->move, MoveGrade::best, {}, static_cast<int>(std::lround(gap)), still_silent};
        if (row == best) return judgement;
        judgement.grade = MoveGrade::close;
        if (still_silent ? gap < 1000 * advice_noise : row->close) return judgement;
        judgement.grade = judgement.cost < major_cost ? MoveGrade::minor : MoveGrade::major;
        judgement.kind = kind_of_mistake(*row, *best, is_threatened(position));
        if (judgement.kind == MistakeKind::riichi && !is_riichi(*row)) charged_waits_ = row->accepts;
        return judgement;
    }

private:
    static bool is_riichi(const AdviceRow& row) { return row.move.type == MoveType::riichi; }

    /// Silence on other waits is a new choice.
    [[nodiscard]] bool is_still_silent(std::span<const AdviceRow> rows, const AdviceRow& played) const {
        const auto keeps_waits = [&](const AdviceRow& row) {
            return row.shanten == 0 && row.accepts == charged_waits_;
        };
        if (!is_riichi(rows.front()) || is_riichi(played)) return false;
        return played.shanten == 0 ? keeps_waits(played) : std::ranges::any_of(rows, keeps_waits);
    }

    std::optional<TileSet> charged_waits_;
};

}  // namespace

Checked<Judgement> judge_move(const Position& position, const Move& played) { return Judge().judge(position, played); }

Checked<std::vector<JudgedDecision>> review(const Game& game, int player, std::optional<int> round) {
    const auto decisions = decisions_in(game, player);
    if (!decisions) return std::unexpected(decisions.error());
    if (round) {
        const auto is_deal = [](const Event& each) { return std::holds_alternative<event::StartKyoku>(each); };
        const auto rounds = std::ranges::count_if(game.events, is_deal);
        if (rounds == 0) return refuse(ErrorCode::contradiction, Reason::no_round_dealt, "events");
        if (auto known = whole_number(*round, 0, rounds - 1, "round"); !known) return std::unexpected(known.error());
    }
    std::vector<JudgedDecision> judged;
    Referee referee(game.rules);
    Judge judge;
    int applied = 0;
    for (const Decision& decision : *decisions) {
        if (round && decision.round != *round) continue;
        while (applied <= decision.event) {
            if (auto legal = referee.apply(game.events[applied++]); !legal) return std::unexpected(legal.error());
        }
        if (!judged.empty() && judged.back().decision.round != decision.round) judge = {};
        const auto judgement = judge.judge(*referee.position(player), decision.played);
        if (!judgement) return std::unexpected(judgement.error());
        judged.push_back({decision, *judgement});
    }
    return judged;
}

}  // namespace haisai::mahjong

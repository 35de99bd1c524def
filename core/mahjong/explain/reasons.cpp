#include "mahjong/explain/reasons.hpp"

#include "mahjong/explain/last_round.hpp"
#include "mahjong/explain/shape.hpp"
#include "mahjong/shape/shanten.hpp"

namespace haisai::mahjong {
namespace {

using namespace because;

/// What a round costs a player who neither wins it nor deals in, about.
constexpr double bystanders_loss = 800;
/// What being tenpai at a draw gains over not being so, about.
constexpr double worth_of_tenpai = 2700;
/// A figure that is worth fewer points than this explains nothing.
constexpr double telling_points = 15;
constexpr double telling_place_chance = 0.003;
/// A yaku that is this likely is what a hand is heading for.
constexpr double likely_yaku = 0.4;

bool is_type(const AdviceRow& row, MoveType type) { return row.move.type == type; }
bool is_claim(const AdviceRow& row) { return is_type(row, MoveType::chi) || is_type(row, MoveType::pon); }

/// Splits the gap into the points that each figure is worth, and gives the largest part.
Figure deciding_figure(Rivals rivals, double loss) {
    const auto& [better, worse] = rivals;
    const double size =
        better.win > 0 && worse.win > 0 ? (better.win_points + worse.win_points) / 2 : better.win_points;
    const auto if_it_passes = [](const AdviceRow& row) { return row.win / (1 - row.deal_in_now); };
    const double speed = better.win > worse.win ? if_it_passes(better) - if_it_passes(worse) : 0;
    const double by_risk = (worse.deal_in - better.deal_in) * (loss - bystanders_loss);
    const double risk_now = worse.deal_in_now - better.deal_in_now;
    const double by_risk_now = risk_now * (loss - bystanders_loss + std::max(worse.points, 0.0));
    const bool is_now = risk_now >= safe_chance / 2 && 3 * by_risk_now > by_risk;
    const std::array<std::pair<double, Figure>, 5> parts{{
        {is_now ? std::max(by_risk, by_risk_now) : by_risk, is_now ? Figure::deal_in_now : Figure::deal_in},
        {speed * (size + bystanders_loss), Figure::win},
        {(better.win_points - worse.win_points) * std::min(better.win, worse.win), Figure::win_points},
        {(better.tenpai_at_draw - worse.tenpai_at_draw) * worth_of_tenpai, Figure::tenpai_at_draw},
        {telling_points, better.points > worse.points + telling_points ? Figure::points : Figure::final_points},
    }};
    return std::ranges::max(parts, {}, &std::pair<double, Figure>::first).second;
}

std::optional<Place> cause_of_place(Rivals rivals, const Position& position) {
    const auto& [better, worse] = rivals;
    // A win is declined for a place, even where waiting also promises more points.
    if (better.points >= worse.points && !is_type(worse, MoveType::win)) return {};
    // The line between two places that the better move gains most on.
    const int players = position.rules.players;
    int line = 1;
    double gain = 0;
    double most = telling_place_chance;
    bool is_found = false;
    for (int place = 1; place < players; ++place) {
        gain += better.places[place - 1] - worse.places[place - 1];
        if (gain <= most) continue;
        std::tie(line, most, is_found) = std::tuple(place, gain, true);
    }
    if (!is_found) return {};
    Place found{line + 1 == players ? players : better.places[line - 1] > worse.places[line - 1] ? line : 1};
    const double takes = better.ron ? (is_type(better, MoveType::riichi) ? better.ron->in_riichi : better.ron->silent)
                                    : better.win_points;
    const auto enough = is_last_round(position) ? enough_for(line, position) : std::nullopt;
    if (enough && takes > 0 && takes >= *enough && better.win > worse.win)
        std::tie(found.enough, found.secured) = std::pair(enough, line);
    return found;
}

/// Of a riichi and a silent tenpai, unless it is their tiles that set them apart.
std::optional<RiichiOrNot> riichi_or_not(Rivals rivals, std::span<const AdviceRow> rows, const Defence& defence) {
    using Cause = RiichiOrNot::Cause;
    const auto& [better, worse] = rivals;
    const bool declares = is_type(better, MoveType::riichi);
    if (!better.move.tile || !worse.move.tile || declares == is_type(worse, MoveType::riichi) || !better.ron ||
        !worse.ron)
        return {};
    const auto alike = std::ranges::find(rows, Move{better.move.type, worse.move.tile}, &AdviceRow::move);
    if (alike == rows.end() || better.final_points - alike->final_points > alike->final_points - worse.final_points)
        return {};
    if (declares) {
        if (worse.furiten || better.furiten || better.ron->in_riichi <= worse.ron->silent) return {};
        return RiichiOrNot{worse.ron->silent > 0 ? Cause::value : Cause::yaku};
    }
    const Profile* threat = defence.threat();
    if (threat != nullptr && better.deal_in < worse.deal_in)
        return RiichiOrNot{Cause::threat, threat->seat, threat->riichi};
    return RiichiOrNot{better.ron->silent > 0 && better.win > worse.win ? Cause::enough : Cause::free};
}

std::optional<CallOrNot> call_or_not(Rivals rivals, Figure figure) {
    using Cause = CallOrNot::Cause;
    const bool calls = is_claim(rivals.better);
    const AdviceRow& call = calls ? rivals.better : rivals.worse;
    const AdviceRow& pass = calls ? rivals.worse : rivals.better;
    if (!is_claim(call) || !is_type(pass, MoveType::pass)) return {};
    const auto with = [&](Cause cause) {
        CallOrNot found{cause};
        for (const auto& [yaku, chance] : pass.yaku) {
            if (chance >= likely_yaku && chance_of(yaku, call) == 0) found.gives_up.push_back(yaku);
        }
        return found;
    };
    if (!calls && !call.has_yaku) return with(Cause::no_yaku);
    if (!calls && call.shanten >= pass.shanten && call.win <= pass.win) return with(Cause::no_nearer);
    if (figure == Figure::win && calls) return with(Cause::speed);
    if (figure == Figure::win_points) return with(Cause::value);
    if (figure == Figure::deal_in && !calls) return with(Cause::safety);
    if (figure == Figure::tenpai_at_draw && calls) return with(Cause::tenpai);
    return {};
}

std::optional<KanOrNot> kan_or_not(Rivals rivals, const Position& position) {
    using Effect = KanOrNot::Effect;
    const auto& [better, worse] = rivals;
    if (is_type(better, MoveType::kan) == is_type(worse, MoveType::kan) || !better.shanten || !worse.shanten) return {};
    if (is_type(better, MoveType::kan))
        return better.win_points > worse.win_points ? std::optional(KanOrNot{Effect::gains}) : std::nullopt;
    if (position.offer && position.hand.is_closed() && is_type(better, MoveType::pass))
        return KanOrNot{Effect::opens_hand};
    if (worse.shanten > better.shanten) return KanOrNot{Effect::breaks_shape};
    for (const Opponent& opponent : position.opponents) {
        if (opponent.discards.riichi) return KanOrNot{Effect::feeds_riichi, opponent.seat};
    }
    return KanOrNot{worse.shanten == better.shanten && worse.left < better.left ? Effect::breaks_shape
                                                                                : Effect::feeds_others};
}

AdviceReason cause_of(Rivals rivals, std::span<const AdviceRow> rows, const Position& position,
                      const Defence& defence) {
    const auto& [better, worse] = rivals;
    if (is_type(better, MoveType::win)) return Wins{};
    if (is_type(better, MoveType::nine_terminals) || is_type(worse, MoveType::nine_terminals)) return Aborts{};
    if (is_type(better, MoveType::north)) return PullsNorth{};
    if (const auto kan = kan_or_not(rivals, position)) return *kan;
    if (const auto riichi = riichi_or_not(rivals, rows, defence)) return *riichi;
    const Figure figure = deciding_figure(rivals, defence.loss());
    if (const auto call = call_or_not(rivals, figure)) return *call;

    const bool are_discards = better.move.tile && worse.move.tile;
    const Profile* threat = defence.threat();
    const bool is_for_the_hand =
        figure == Figure::win || figure == Figure::win_points || figure == Figure::tenpai_at_draw;
    if (are_discards && is_for_the_hand && threat != nullptr &&
        better.deal_in_now > worse.deal_in_now + 2 * telling_risk && better.win > worse.win &&
        better.push_limit > better.deal_in_now)
        return Pushes{threat->seat, threat->riichi};
    if (figure == Figure::win) return cause_of_speed(rivals, position);
    if (figure == Figure::win_points) return cause_of_value(rivals);
    if (are_discards && figure == Figure::deal_in_now) return defence.compare(rivals);
    if (are_discards && figure == Figure::deal_in && defence.throws_safe_tile(rivals)) return KeepsSafeTile{};
    return Differs{figure};
}

}  // namespace

std::vector<AdviceReason> reasons_for(std::span<const AdviceRow> rows, int place, const Position& position,
                                      const Defence& defence) {
    if (rows.size() == 1) return {OnlyMove{}};
    std::vector<AdviceReason> reasons;
    const bool can_win = std::ranges::any_of(rows, [](const AdviceRow& row) { return is_type(row, MoveType::win); });
    if (place == 0 && !can_win && position.hand.has_drawn() && !position.turn.just_called && !position.turn.declaring &&
        shanten(position.hand, position.rules) < 0)
        reasons.emplace_back(Complete{});
    const Rivals rivals{rows.front(), rows[std::max(place, 1)]};
    if (rivals.worse.close) {
        reasons.emplace_back(Even{});
        return reasons;
    }
    const auto by_place = cause_of_place(rivals, position);
    if (by_place) reasons.emplace_back(*by_place);
    const AdviceReason cause = cause_of(rivals, rows, position, defence);
    // Where the place decides, a bare figure adds nothing to it.
    if (!by_place || !std::holds_alternative<Differs>(cause)) reasons.push_back(cause);
    return reasons;
}

std::vector<ExplainedRow> explain(std::span<const AdviceRow> rows, const Position& position) {
    const Defence defence(position);
    std::vector<ExplainedRow> explained;
    explained.reserve(rows.size());
    for (int place = 0; place < std::ssize(rows); ++place)
        explained.push_back(
            {rows[place], reasons_for(rows, place, position, defence), defence.stance_of(rows[place], rows)});
    return explained;
}

Checked<std::vector<ExplainedRow>> advise_with_reasons(const Position& position, const AdviceGoal& goal) {
    return advise(position, goal).transform([&](const auto& rows) { return explain(rows, position); });
}

}  // namespace haisai::mahjong

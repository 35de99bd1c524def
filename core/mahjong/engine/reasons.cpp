#include "mahjong/engine/reasons.hpp"

#include <algorithm>

#include "mahjong/game/discarding.hpp"
#include "mahjong/shape/shanten.hpp"

namespace haisai::mahjong {
namespace {

using namespace because;
using engine::Appraisal;
using engine::Scene;
using engine::Workshop;
using Rows = std::span<const Appraisal>;

bool is_call(const Appraisal& row) { return !row.move().tiles.empty(); }

std::optional<Threatened> stance_of(const Appraisal& row, Rows rows, const Scene& scene) {
    /// A chance of dealing in that a player would notice.
    constexpr float notable = 0.02F;
    /// A tile that risks this much is a push, even where another would risk more.
    constexpr float a_push = 0.06F;
    const Profile& threat = *std::ranges::max_element(
        scene.profiles, {}, [](const Profile& each) { return each.can_ron * (each.ron_points + 20000); });
    if (!row.move().tile || !threat.is_likely_waiting() || scene.position.discards.riichi) return {};
    // The discard that the hand would make with nothing to fear.
    const Appraisal* boldest = &row;
    float least_risk = row.deal_in_now();
    const auto progress = [&](const Appraisal& each) {
        return std::pair(-*each.shanten, scene.unseen.copies_of(each.accepted));
    };
    for (const Appraisal& other : rows) {
        if (!other.move().tile) continue;
        if (progress(other) > progress(*boldest)) boldest = &other;
        least_risk = std::min(least_risk, other.deal_in_now());
    }
    const int shanten = *boldest->shanten;
    const bool is_hopeless = shanten >= 2 && row.win() < 0.04F;
    const bool gives_way = row.deal_in_now() < boldest->deal_in_now() - notable / 2;
    Threatened reason{Stance::push, threat.seat, threat.riichi, shanten};
    if (row.deal_in_now() < least_risk + notable && (is_hopeless || (gives_way && *row.shanten > shanten))) {
        reason.stance = row.win() < 0.08F ? Stance::fold : Stance::sidestep;
    } else if (gives_way && row.deal_in_now() < a_push) {
        reason.stance = Stance::sidestep;
    } else if (row.deal_in_now() < least_risk + notable) {
        return {};
    }
    reason.safe = threat.waits[row.move().tile->kind()] == 0;
    for (const Tile tile : scene.position.hand.without(*row.move().tile).tiles)
        reason.safe_tiles += threat.waits[tile.kind()] == 0 ? 1 : 0;
    return reason;
}

std::optional<RiichiOrNot> riichi_or_not(const Appraisal& row, Rows rows) {
    const auto of_type = [&](MoveType type) {
        return std::ranges::find(rows, Move{type, row.move().tile}, &Appraisal::move);
    };
    const auto riichi = of_type(MoveType::riichi);
    if (riichi == rows.end() || !riichi->ron) return {};
    const auto silent = of_type(MoveType::discard);
    if (silent == rows.end()) return {};
    return RiichiOrNot{riichi->ron->in_riichi, riichi->ron->silent, riichi->win(), silent->win()};
}

/// The least that a call leaves, though the best discard after it may step back.
int shanten_after(const Appraisal& call, const Position& position) {
    if (!call.line.discard) return *call.shanten;
    Hand hand = position.hand;
    for (const Tile tile : call.move().tiles) hand = hand.without(tile);
    hand.calls.push_back(claimed_call(call.move(), position.offer->tile));
    int least = *call.shanten;
    for (const Tile tile : discardable(hand, position.discards, {.just_called = position.offer->tile}, position.rules))
        least = std::min(least, shanten(hand.without(tile), position.rules));
    return least;
}

std::optional<CallOrNot> call_or_not(const Appraisal& row, Rows rows, const Position& position) {
    const auto pass = std::ranges::find(rows, Move{MoveType::pass}, &Appraisal::move);
    const auto best_call = std::ranges::find_if(rows, is_call);
    if (pass == rows.end() || best_call == rows.end()) return {};
    const Appraisal& call = is_call(row) ? row : *best_call;
    const bool has_yaku =
        call.ron ? call.ron->silent > 0 : call.line.distance <= *call.shanten + 1 || call.win() > 0.1F;
    const float points = call.ron ? call.ron->silent : call.win_points();
    return CallOrNot{shanten_after(call, position), *pass->shanten, has_yaku, has_yaku ? points : 0};
}

/// A figure, and about how many points it gives `own` over `other`.
struct Part {
    Differs differs;
    float points;
};

Part part_of(Figure figure, float own, float other, float points_each) {
    const float points = (own - other) * points_each;
    return {{figure, own, other, points > 0}, points};
}

/// A better chance of winning is told by its plain cause, where it has one.
Part part_of_speed(const Appraisal& own, const Appraisal& other, const Scene& scene, float points_of_win) {
    Part part = part_of(Figure::win, own.win() / (1 - own.deal_in_now()), other.win() / (1 - other.deal_in_now()),
                        points_of_win);
    const bool better = part.differs.better;
    part.differs = {Figure::win, own.win(), other.win(), better};
    if ((own.win() > other.win()) != better) part.points = 0;
    if (!own.shanten || !other.shanten || is_call(own) != is_call(other)) return part;
    const auto accepted = [&](const Appraisal& row) {
        return static_cast<double>(scene.unseen.copies_of(row.accepted));
    };
    if (*own.shanten != *other.shanten) {
        if ((*own.shanten < *other.shanten) == better)
            part.differs = {Figure::shanten, static_cast<double>(*own.shanten), static_cast<double>(*other.shanten),
                            better};
    } else if (accepted(own) != accepted(other) && (accepted(own) > accepted(other)) == better) {
        part.differs = {Figure::accepted, accepted(own), accepted(other), better};
    }
    return part;
}

void add_differences(std::vector<AdviceReason>& reasons, const Appraisal& own, const Appraisal& other, bool leads,
                     const Workshop& workshop) {
    const Scene& scene = workshop.scene;
    const Profile& likeliest = *std::ranges::max_element(scene.profiles, {}, &Profile::wins_round);
    const auto points_lost = [&](engine::Payer payer) {
        return workshop.stakes.opponent_win(likeliest.seat, payer, likeliest.win_points)[engine::points];
    };
    const float nothing = points_lost(engine::everyone) / 2;
    const float loss = points_lost(engine::the_player) - nothing;
    const float own_size = own.win_points();
    const float other_size = other.win_points();
    const float own_points = own.forecast.worth[engine::points];
    const float other_points = other.forecast.worth[engine::points];
    const auto later = [](const Appraisal& row) { return row.deal_in() - row.deal_in_now(); };
    // Given a draw: a hand that wins more often is not the less likely to be tenpai for that. About one folded hand in
    // five sees a draw.
    const auto draw = [](const Appraisal& row) {
        return row.forecast.draws[0] + row.forecast.draws[1] + row.forecast.folds / 5;
    };
    const auto tenpai = [&](const Appraisal& row) { return row.forecast.draws[1] / (draw(row) + 1e-9F); };
    std::array parts{
        part_of(Figure::deal_in_now, own.deal_in_now(), other.deal_in_now(), loss - std::max(own_points, 0.0F)),
        part_of_speed(own, other, scene, std::max(own_size, other_size) - nothing),
        part_of(Figure::win_points, own_size, other_size, std::min(own.win(), other.win())),
        part_of(Figure::deal_in_later, later(own), later(other), loss),
        part_of(Figure::tenpai_at_draw, tenpai(own), tenpai(other),
                std::min(draw(own), draw(other)) * static_cast<float>(noten_pool(scene.rules))),
    };
    const float sign = leads ? 1 : -1;
    std::ranges::stable_sort(parts, std::greater(), [&](const Part& part) { return sign * part.points; });

    // The move with fewer points can only lead by its places.
    const int last_place = engine::first_place + scene.rules.players - 1;
    const Part first =
        part_of(Figure::first_place, own.chance_of(engine::first_place), other.chance_of(engine::first_place), 1);
    const Part last = part_of(Figure::last_place, own.chance_of(last_place), other.chance_of(last_place), -1);
    const Part& place = sign * first.points > sign * last.points ? first : last;
    const bool is_led_by_places = sign * (other_points - own_points) > 0 && sign * place.points > 0.002F;
    if (is_led_by_places) reasons.emplace_back(place.differs);

    // A figure that is worth fewer points than this would be shown as the same on both sides.
    constexpr float telling = 15;
    if (sign * parts.front().points > telling) {
        reasons.emplace_back(parts.front().differs);
    } else if (std::abs(own_points - other_points) > telling) {
        reasons.emplace_back(part_of(Figure::points, own_points, other_points, 1).differs);
    } else {
        if (!is_led_by_places) reasons.emplace_back(Even{});
        return;
    }
    if (-sign * parts.back().points > std::max(0.3F * sign * parts.front().points, telling))
        reasons.emplace_back(parts.back().differs);
}

}  // namespace

std::vector<AdviceReason> reasons_for(Rows rows, int index, const Workshop& workshop) {
    if (rows.size() == 1) return {OnlyMove{}};
    const Appraisal& row = rows[index];
    const Position& position = workshop.scene.position;
    std::vector<AdviceReason> reasons;
    if (row.move().type == MoveType::win) {
        reasons.emplace_back(Wins{row.forecast.worth[engine::points]});
        if (index == 0) return reasons;
    } else if (const auto call = call_or_not(row, rows, position)) {
        reasons.emplace_back(*call);
    }
    if (const auto stance = stance_of(row, rows, workshop.scene)) reasons.emplace_back(*stance);
    const auto riichi = riichi_or_not(row, rows);
    if (riichi) reasons.emplace_back(*riichi);
    const Appraisal& other = rows[index == 0 ? 1 : 0];
    add_differences(reasons, row, other, index == 0, workshop);
    // The points with riichi and without have been given, and their mean with tsumo would seem to contradict them.
    if (riichi && other.move().tile == row.move().tile) {
        std::erase_if(reasons, [](const AdviceReason& reason) {
            const auto* differs = std::get_if<Differs>(&reason);
            return differs != nullptr && differs->figure == Figure::win_points;
        });
    }
    return reasons;
}

}  // namespace haisai::mahjong

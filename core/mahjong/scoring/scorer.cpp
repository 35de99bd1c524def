#include "mahjong/scoring/scorer.hpp"

#include "mahjong/scoring/fu.hpp"
#include "mahjong/scoring/patterns.hpp"

namespace haisai::mahjong {
namespace {

HandScore add_up(YakuSet yaku, int unrounded_fu, bool closed, const Rules& rules) {
    HandScore score{.yaku = yaku & all_yakuman};
    for (const Yaku one : score.yaku) score.yakuman += yakuman_of(one, rules);
    if (!rules.stacked_yakuman) score.yakuman = std::min(score.yakuman, 1);
    if (score.yakuman > 0) return score;
    score = {.yaku = yaku, .fu = rounded_fu(unrounded_fu), .unrounded_fu = unrounded_fu};
    for (const Yaku one : yaku) score.han += han_of(one, closed);
    return score;
}

template <class Found>
void score_each_reading(const WinningHand& hand, const Found& found) {
    TileSet kinds = kinds_with(hand.concealed, 1);
    const TileSet pairs = kinds_with(hand.concealed, 2);
    for (const Call& call : hand.calls) kinds = kinds | kinds_in(call.tiles);
    const bool closed = !any_open(hand.calls);
    const YakuSet common = yaku_of_flags(hand, closed) | yaku_of_tiles(hand, kinds, closed);

    const auto score = [&](const WinReading& reading, YakuSet yaku) {
        const Fu fu = fu_of(hand, reading, closed);
        yaku.add_if(fu.pinfu, Yaku::pinfu);
        yaku = yaku | common | yaku_of_concealed_triplets(hand, reading);
        found(reading, add_up(yaku, fu.unrounded, closed, hand.rules));
    };
    for (const StandardReading& split : standard_readings(hand.concealed)) {
        const YakuSet of_sets = yaku_of_sets(hand, split, closed);
        WinReading reading{.split = split};
        if (split.pair == hand.winner) score(reading, of_sets);
        for (int i = 0; i < std::ssize(split.sets); ++i) {
            const Set set = split.sets[i];
            if (!set.holds(hand.winner) || (i > 0 && set == split.sets[i - 1])) continue;
            reading.winning_set = i;
            reading.wait = wait_shape(set, hand.winner);
            score(reading, of_sets);
        }
    }
    if (pairs.size() == 7) score({.form = Form::seven_pairs}, {Yaku::chiitoitsu});
    if (kinds == orphans && hand.calls.empty()) {
        const bool any_would_do = pairs.contains(hand.winner);
        const WaitShape wait = any_would_do ? WaitShape::thirteen_sided : WaitShape::single;
        const YakuSet yaku = common | YakuSet{any_would_do ? Yaku::kokushi_13 : Yaku::kokushi};
        found({.form = Form::thirteen_orphans, .wait = wait}, add_up(yaku, 0, closed, hand.rules));
    }
}

}  // namespace

WinValue with_dora(const HandScore& score, int dora, const WinningHand& hand) {
    const auto value_of = [&](const HandScore& of, int extra) {
        const int han = of.han > 0 ? of.han + extra : 0;
        WinValue worth{of, han, limit_of(han, of.fu, of.yakuman, hand.rules),
                       of.points(extra, hand.seat == Wind::east, hand.flags.tsumo, hand.rules)};
        for (const Yaku yaku : of.yaku)
            worth.yaku.push_back({yaku, han_of(yaku, !any_open(hand.calls)), yakuman_of(yaku, hand.rules)});
        return worth;
    };
    WinValue value = value_of(score, dora);
    const bool is_renhou = hand.flags.first_draw && !hand.flags.tsumo && hand.rules.renhou;
    if (!is_renhou || (value.points > 0 && value.limit != Limit::none)) return value;
    return value_of({{Yaku::renhou}, han_of(Yaku::renhou, true), score.fu, score.unrounded_fu}, 0);
}

Kind best_winning_tile(const WinningHand& hand) {
    if (!hand.flags.first_draw || hand.seat != Wind::east || !hand.rules.dealt_fourteen) return hand.winner;
    const auto yakuman_on = [&](Kind winner) {
        const auto score =
            best_score({hand.concealed, winner, hand.calls, hand.round, hand.seat, hand.flags, hand.rules});
        return score ? score->yakuman : 0;
    };
    Kind best = hand.winner;
    for (const Kind kind : kinds_with(hand.concealed, 1)) {
        if (yakuman_on(kind) > yakuman_on(best)) best = kind;
    }
    return best;
}

std::optional<HandScore> best_score(const WinningHand& hand) {
    std::optional<HandScore> best;
    score_each_reading(hand, [&](const WinReading&, const HandScore& score) {
        if (!best || score.beats(*best)) best = score;
    });
    return best;
}

ScoredReadings scored_readings(const WinningHand& hand) {
    ScoredReadings all;
    score_each_reading(hand, [&](const WinReading& reading, const HandScore& score) {
        const auto beaten = [&](const ScoredReading& other) { return score.beats(other.score); };
        all.insert(std::ranges::find_if(all, beaten), {reading, score});
    });
    return all;
}

}  // namespace haisai::mahjong

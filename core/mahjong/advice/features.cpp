#include "mahjong/advice/features.hpp"

#include <algorithm>
#include <cmath>

#include "mahjong/table/progress.hpp"

// Each input is scaled to lie within about 2 of zero. Changing one, or their order, needs a new fit.

namespace haisai::mahjong {
namespace {

/// How small a part of `whole` it is: 0 for a thousandth or less, and 2 for all of it.
float share_of(float part, float whole) { return part <= 0 ? 0 : std::max(2 + std::log(part / whole) / 3.5F, 0.0F); }

void describe_reach(InputWriter out, const Reach& reach, int shanten, const Rules& rules) {
    constexpr float tiny = 1e-30F;
    const auto missing = static_cast<float>(shanten + 1);
    // Less what the shanten already says, so that the rest stands out.
    const auto surplus = [&](float sum, float per_tile) {
        return std::max((std::log(sum + tiny) + per_tile * missing) / 2, -3.0F);
    };
    const float closed = reach.wide + reach.seven_pairs + tiny;
    const float open = reach.open + tiny;
    const float with_yaku = reach.with_yaku(rules);
    out.add(surplus(reach.near, 3.6F), surplus(reach.wide, 1.4F), surplus(closed, 1.4F), surplus(open, 1),
            surplus(with_yaku, 1), std::log((reach.with_dora + reach.seven_pairs_with_dora + tiny) / closed) * 1.5F);
    out.add(reach.pinfu / closed, reach.seven_pairs / closed, share_of(reach.seven_pairs, closed),
            std::min(with_yaku / open, 2.0F));
    for (const float sum : {reach.all_simples, reach.value_honour, reach.flush, reach.all_triplets, reach.outside})
        out.add(std::min(sum / open, 1.0F), share_of(sum, open));
}

/// The tiles missing to a winning hand that has three runs from `lows`; `far` if it can't, or holds few of them.
int missing_with_runs(const Scene& scene, const Hand& hand, Counts rest, TileSet lows, int far) {
    for (const Call& call : hand.calls) {
        if (call.type == CallType::run) lows = lows - TileSet{call.lowest()};
    }
    const int other_sets = hand.concealed() / 3 - lows.size();
    int missing = 0;
    for (const Kind low : lows) {
        for (Kind kind = low; kind < low + 3; ++kind) {
            if (rest[kind] > 0) {
                --rest[kind];
            } else {
                missing += scene.unseen.counts[kind] > 0 ? 1 : far;
            }
        }
    }
    if (other_sets < 0 || missing > std::min(far, 4)) return far;
    std::array<SuitKey, suit_count> keys{};
    for (const Kind kind : all_kinds) keys[suit_of(kind)] += rest[kind] * key_step(kind);
    return std::min(missing + standard_shanten(class_of_hand(keys), other_sets) + 1, far);
}

void describe_yaku(InputWriter out, const Scene& scene, const Hand& hand, const Counts& held, int shanten) {
    const int far = shanten + 4;
    int sanshoku = far;
    int ittsu = far;
    for (Kind low = 0; low < 7; ++low)
        sanshoku = std::min(sanshoku, missing_with_runs(scene, hand, held, {low, low + 9, low + 18}, far));
    for (const Kind low : {0, 9, 18})
        ittsu = std::min(ittsu, missing_with_runs(scene, hand, held, {low, low + 3, low + 6}, far));
    for (const int missing : {sanshoku, ittsu})
        out.add(missing <= shanten + 1, missing <= shanten + 2, missing <= shanten + 3);

    const Counts called = hand.called_counts();
    int secured = 0;
    int pair_copies = 0;
    int single_copies = 0;
    for (Kind kind = first_wind; kind < kind_count; ++kind) {
        const int han = scene.honour_han[kind];
        secured += held[kind] >= 3 || called[kind] > 0 ? han : 0;
        pair_copies += held[kind] == 2 ? han * scene.unseen.counts[kind] : 0;
        single_copies += held[kind] == 1 ? han * std::max(scene.unseen.counts[kind] - 1, 0) : 0;
    }
    const int dora = scene.dora_in(hand);
    out.add(secured > 0, secured / 2.0, pair_copies / 2.0, single_copies / 4.0, std::min(dora, 8) / 2.0, dora > 0,
            dora > 2);
}

/// Hands beyond a haneman are too rare to learn from, and are played alike.
float scaled_size(float size) { return std::log(std::clamp(size, win_sizes[0], 12000.0F) / win_sizes[0]); }

void describe_waits(InputWriter out, const Scene& scene, const Tenpai& tenpai) {
    // Honours, and then by the distance from the edge.
    std::array<float, 5> by_rank{};
    float safe_against_riichi = 0;
    float looks_safe = 0;
    const TileSet river = kinds_in(scene.position.discards.river);
    for (const Kind wait : tenpai.furiten ? TileSet() : tenpai.with_yaku) {
        const float copies = scene.copies_of({wait});
        const int rank = rank_of(wait);
        by_rank[is_honour(wait) ? 0 : std::min({rank, 10 - rank, 4})] += copies;
        const auto shuns_it = [&](const Profile& each) { return each.riichi && each.waits[wait] == 0; };
        if (std::ranges::any_of(scene.profiles, shuns_it)) safe_against_riichi += copies;
        if (!is_honour(wait) && (rank <= 3 || river.contains(wait - 3)) && (rank >= 7 || river.contains(wait + 3)))
            looks_safe += copies;
    }
    const float live = scene.copies_of(tenpai.waits);
    const float by_ron = tenpai.furiten ? 0 : scene.copies_of(tenpai.with_yaku);
    out.add(std::log1p(live), std::log1p(by_ron), live == 0, by_ron == 0, tenpai.furiten, safe_against_riichi / 4,
            looks_safe / 4, scaled_size(tenpai.size_in_riichi));
    for (const float copies : by_rank) out.add(copies / 4);
    for (const SizeShares& shares : tenpai.sizes) {
        float mean = 0;
        for (int size = 0; size < size_count; ++size) mean += shares[size] * win_sizes[size];
        out.add(mean > 0, scaled_size(mean));
    }
}

void describe_ways(InputWriter out, const WaysToTenpai& ways) {
    if (ways.copies == 0) return;
    out.add(std::log1p(ways.copies) / 2, std::log1p(ways.quality), 2 * ways.quality / ways.copies,
            ways.size / (ways.quality + 1e-3F), 10 * ways.risk / ways.copies, ways.wide / ways.copies,
            ways.with_yaku / ways.copies);
}

/// What folding for 1, 2, 3, 5 and 8 turns would risk, safest tile first. A copy of one that has passed is free.
void describe_fold(InputWriter out, const std::array<float, kind_count>& risk, const Aftermath& after,
                   const ShantenCounter& hand) {
    SmallVector<std::pair<float, int>, full_hand> per_turn;
    for (const Kind kind : hand.held()) {
        const int copies = hand.counts()[kind];
        per_turn.emplace_back(
            after.discard && after.discard->kind() == kind ? 0 : risk[kind] / static_cast<float>(copies), copies);
    }
    std::ranges::sort(per_turn);
    std::array<float, full_hand> total{};
    int turns = 0;
    float sum = 0;
    for (const auto& [each, copies] : per_turn) {
        sum += each * static_cast<float>(copies);
        for (int copy = 0; copy < copies; ++copy) total[turns++] = sum;
    }
    // A short hand runs out, and then throws what it draws.
    for (; turns < full_hand; ++turns) total[turns] = sum += per_turn.back().first;
    out.add(20 * total[0], 12 * total[1], 8 * total[2], 5 * total[4], 3 * total[7]);
}

/// The tiles that must go sooner or later if the hand is to advance.
void describe_spares(InputWriter out, const Scene& scene, const Aftermath& after, ShantenCounter hand) {
    const int shanten = hand.shanten();
    int spares = 0;
    float least = 1;
    float least_later = 1;
    float sum = 0;
    float sum_later = 0;
    for (const Kind kind : hand.held()) {
        hand.remove(kind);
        const bool is_spare = hand.shanten() == shanten;
        hand.add(kind);
        if (!is_spare) continue;
        const float risk = after.discard && after.discard->kind() == kind ? 0 : scene.risk[kind];
        ++spares;
        sum += risk;
        sum_later += scene.later_risk[kind];
        least = std::min(least, risk);
        least_later = std::min(least_later, scene.later_risk[kind]);
    }
    if (spares > 0) out.add(spares / 5.0, 12 * least, 12 * sum / spares, 15 * least_later, 15 * sum_later / spares);
}

}  // namespace

void describe_table(InputWriter out, const Scene& scene, const Stakes& stakes, bool minds_places) {
    const Position& position = scene.position;
    const int left = scene.tiles_left;
    float mean_risk = 0;
    for (const Kind kind : all_kinds) mean_risk += scene.risk[kind] * scene.copies_of({kind}) / 100;
    out.add(left / 35.0, std::log1p(left) / 2, std::max(left - 48, 0) / 12.0, std::max(24 - left, 0) / 12.0,
            position.seat == Wind::east, std::clamp<int>(std::ssize(position.indicators) - 1, 0, 4),
            position.rules.red_fives, 15 * mean_risk, scene.copy_weight - 1);

    // What is at stake decides how boldly the player will go on.
    const auto worth = [&](const Worth& of) { return minds_places ? of.final_points : of.points / 1000; };
    const float nothing = (worth(stakes.of(other_ron)) + worth(stakes.of(other_tsumo))) / 2;
    const float gain = worth(stakes.of(own_ron)) - nothing;
    const float loss = nothing - worth(stakes.of(deal_in));
    const float scale = std::abs(gain) + std::abs(loss) + 0.1F;
    for (const float change :
         {gain, worth(stakes.ron_of_size(0)) - nothing, (worth(stakes.ron_of_size(6)) - nothing) / 2,
          worth(stakes.of(draw_in_tenpai)) - worth(stakes.of(draw_in_noten))})
        out.add(std::clamp(3 * change / scale, -3.0F, 3.0F));

    std::array<int, max_seats - 1> order{0, 1, 2};
    const auto menace = [&](int index) {
        return std::pair(scene.profiles[index].can_ron + scene.profiles[index].wins_round, index);
    };
    std::ranges::sort(order, std::greater(), menace);
    for (const int index : order) {
        const Profile& each = scene.profiles[index];
        const Opponent* known = position.opponent_at(each.seat);
        out.add(each.riichi, each.tenpai, each.can_ron, 3 * each.wins_round, each.tenpai_at_draw, each.calls / 2.0,
                std::log(each.ron_points / profile_points), each.seat == Wind::east, index == 0, index == 2,
                known != nullptr && !known->discards.river.empty());
    }
}

HandFacts describe_hand(InputWriter out, const Scene& scene, const Aftermath& after, ReachCounter& reach) {
    const Hand& hand = after.hand;
    const ShantenCounter counter(hand, Rules{});
    HandFacts facts{counter.shanten(), counter.accepted(), reach.of(hand)};
    if (facts.shanten == 0) facts.tenpai = tenpai_of(scene, after);
    // Calls may hold every copy of the only wait.
    if (facts.tenpai && facts.tenpai->waits.empty()) facts = {1, {}, facts.reach};
    facts.holds_silently = facts.tenpai && hand.is_closed() && !after.riichi && !facts.tenpai->furiten &&
                           facts.tenpai->waits == facts.tenpai->with_yaku;

    const int draws = (scene.tiles_left + max_seats - 1 - after.turns_to_draw) / max_seats;
    out.add_one_of(5, draws);
    out.add(draws / 9.0, after.turns_to_draw / 3.0, after.made_kan, std::clamp(draws - facts.shanten, -2, 4) / 2.0,
            scene.tiles_left == 0);
    out.add(after.riichi, after.ippatsu, hand.is_closed(), std::ssize(hand.calls) / 2.0);
    out.add_one_of(6, facts.shanten);
    const FormShanten forms = counter.by_form();
    const auto nearness = [&](std::optional<int> shanten) {
        return shanten ? std::max(3 - *shanten + facts.shanten, 0) / 3.0 : 0;
    };
    out.add(nearness(forms.standard), nearness(forms.seven_pairs), nearness(forms.thirteen_orphans));
    const float accepted = scene.copies_of(facts.accepted);
    out.add(std::log1p(accepted) / 2, accepted / 30,
            scene.copies_of(facts.accepted & kinds_with(counter.counts(), 2)) / 5,
            std::min(scene.copies_of(facts.accepted & after.barred) / (accepted + 1) * 3, 2.0F));

    const InputWriter of_reach = out.section(20);
    const InputWriter of_yaku = out.section(13);
    // Only the waits tell how a settled hand will fare. The rest would mislead about a rare one.
    if (!after.riichi && !facts.holds_silently) {
        describe_reach(of_reach, facts.reach, facts.shanten, scene.position.rules);
        describe_yaku(of_yaku, scene, hand, counter.counts(), facts.shanten);
    }
    const InputWriter of_waits = out.section(17);
    if (facts.tenpai) describe_waits(of_waits, scene, *facts.tenpai);
    const OneAway ways = facts.shanten == 1 ? one_away(scene, after, facts.accepted) : OneAway();
    describe_ways(out.section(7), ways.by_draw);
    describe_ways(out.section(7), ways.by_call);
    if (after.riichi) return facts;
    describe_fold(out.section(5), scene.risk, after, counter);
    describe_fold(out.section(5), scene.later_risk, after, counter);
    describe_spares(out.section(5), scene, after, counter);
    return facts;
}

}  // namespace haisai::mahjong

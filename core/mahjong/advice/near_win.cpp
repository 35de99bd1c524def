#include "mahjong/advice/near_win.hpp"

#include <cmath>

#include "mahjong/game/moves.hpp"

namespace haisai::mahjong {
namespace {

/// The share of riichi wins that come within the first go-round.
constexpr float ippatsu_share = 0.2F;

HandScore score_on(const Scene& scene, Counts concealed, const Calls& calls, Kind winner, bool tsumo) {
    ++concealed[winner];
    const Position& position = scene.position;
    return best_score({concealed, winner, calls, position.round, position.seat, {.tsumo = tsumo}, position.rules})
        .value_or(HandScore{});
}

float size_of(const HandScore& score, int more_han, const Rules& rules) {
    return static_cast<float>(4 * base_points(score.han + more_han, score.fu, score.yakuman, rules));
}

/// Adds the wins on one wait. `han` is of the dora, and `chances` of what riichi adds beyond its own han.
void add_wins(SizeShares& shares, const HandScore& score, int han, const UraChances& chances, float copies,
              const Rules& rules) {
    for (int more = 0; more < std::ssize(chances); ++more) {
        if (chances[more] > 0) add_win(shares, size_of(score, han + more, rules), copies * chances[more]);
    }
}

UraChances with_one_more(const UraChances& chances, const std::array<float, copies_per_kind + 1>& han) {
    UraChances sum{};
    for (std::size_t before = 0; before < chances.size(); ++before) {
        for (std::size_t added = 0; added < han.size(); ++added)
            sum[std::min(before + added, sum.size() - 1)] += chances[before] * han[added];
    }
    return sum;
}

/// One tenpai that a 1-shanten hand can reach.
struct Wait {
    float quality = 0;
    float size = win_sizes[0];
    float risk = 0;
    bool is_wide = false;
    bool has_yaku = false;

    [[nodiscard]] float merit() const { return (quality + 0.02F) * (size + 1500) - 4000 * risk; }
};

/// A closed hand is taken to declare riichi. `taken` has just come from the unseen tiles.
Wait weigh_wait(const Scene& scene, const ShantenCounter& hand, const Calls& calls, int dora, TileSet barred,
                Kind taken) {
    const TileSet waits = hand.accepted();
    const bool is_closed = !any_open(calls);
    const Rules& rules = scene.position.rules;
    float live = 0;
    float with_yaku = 0;
    float points = 0;
    for (const Kind wait : waits) {
        const float copies = static_cast<float>(scene.unseen.counts[wait] - (wait == taken ? 1 : 0));
        if (copies <= 0) continue;
        const HandScore score = score_on(scene, hand.counts(), calls, wait, false);
        if (!score.yaku.empty()) with_yaku += copies;
        if (score.yaku.empty() && !is_closed) continue;
        // Others let terminals and honours go more readily.
        const float ease = copies * (is_honour(wait) ? 1.5F : orphans.contains(wait) ? 1.2F : 1);
        const int han = dora + scene.dora[wait];
        live += ease;
        points += ease * (is_closed ? (size_of(score, han + 1, rules) + size_of(score, han + 2, rules)) / 2
                                    : size_of(score, han, rules));
    }
    if (live == 0) return {};
    const float chances = live * scene.copy_weight * ((waits & barred).empty() ? 1 : 0.45F);
    return {.quality = chances / (chances + 6),
            .size = points / live,
            .is_wide = chances >= 5.9F,
            .has_yaku = with_yaku > 0};
}

/// The best tenpai among the discards of a hand of 3n+2 tiles.
std::optional<Wait> best_wait(const Scene& scene, const Hand& hand, TileSet barred, TileSet banned, Kind taken) {
    ShantenCounter counter(hand, Rules{});
    if (counter.shanten() > 0) return {};
    const int dora = scene.dora_in(hand);
    std::optional<Wait> best;
    for (const Kind discard : counter.held() - banned) {
        counter.remove(discard);
        if (counter.shanten() == 0) {
            const bool is_red = is_five(discard) && std::ranges::count(hand.tiles, Tile(discard)) == 0;
            Wait wait = weigh_wait(scene, counter, hand.calls, dora - scene.dora_in(Tile(discard, is_red)),
                                   barred | TileSet{discard}, taken);
            wait.risk = scene.risk[discard];
            if (!best || wait.merit() > best->merit()) best = wait;
        }
        counter.add(discard);
    }
    return best;
}

void add_way(WaysToTenpai& ways, const Wait& wait, float copies) {
    ways.copies += copies;
    ways.quality += copies * wait.quality;
    ways.size += copies * wait.quality * std::log(wait.size / win_sizes[0]);
    ways.risk += copies * wait.risk;
    ways.wide += wait.is_wide ? copies : 0;
    ways.with_yaku += wait.has_yaku ? copies : 0;
}

/// Adds the best of the calls that take `kind`.
void add_calls(WaysToTenpai& ways, const Scene& scene, const Aftermath& after, Kind kind, float copies) {
    std::optional<Wait> best;
    float best_copies = 0;
    const auto consider = [&](MoveType type, Kind first, Kind second) {
        Hand called = after.hand;
        Move move{type};
        for (const Kind own : {first, second}) {
            const auto held = std::ranges::find(called.tiles, own, &Tile::kind);
            if (held == called.tiles.end()) return;
            move.tiles.push_back(*held);
            called.tiles.erase(held);
        }
        called.calls.push_back(claimed_call(move, Tile(kind)));
        const auto wait = best_wait(scene, called, after.barred, banned_after(called.calls.back(), kind), kind);
        const float offered = type == MoveType::pon ? 3 * copies : copies;
        if (wait && (!best || offered * wait->merit() > best_copies * best->merit()))
            std::tie(best, best_copies) = std::pair(wait, offered);
    };
    consider(MoveType::pon, kind, kind);
    for (Kind low = std::max(kind - 2, kind_of(suit_of(kind), 1)); low <= kind && starts_run(low); ++low)
        consider(MoveType::chi, low == kind ? low + 1 : low, low + 2 == kind ? low + 1 : low + 2);
    if (best) add_way(ways, *best, best_copies);
}

}  // namespace

UraChances ura_chances(const Scene& scene, const Hand& hand, int indicators) {
    const Counts concealed = hand.counts();
    const Counts called = hand.called_counts();
    const int unseen = scene.unseen.total();
    UraChances chances{1};
    if (unseen == 0) return chances;
    std::array<float, copies_per_kind + 1> han{};
    for (const Kind indicator : all_kinds) {
        const int held = std::min(
            concealed[dora_of(indicator, scene.position.rules)] + called[dora_of(indicator, scene.position.rules)],
            copies_per_kind);
        han[held] += static_cast<float>(scene.unseen.counts[indicator]) / static_cast<float>(unseen);
    }
    for (int turned = 0; turned < std::clamp(indicators, 1, 5); ++turned) chances = with_one_more(chances, han);
    return chances;
}

Tenpai tenpai_of(const Scene& scene, const Aftermath& after) {
    const Hand& hand = after.hand;
    const Rules& rules = scene.position.rules;
    Tenpai tenpai{.waits = waits_of(hand, rules)};
    tenpai.furiten = !(tenpai.waits & after.barred).empty();
    const int dora = scene.dora_in(hand);
    const int riichi_han = after.riichi && scene.position.discards.double_riichi ? 2 : 1;
    float live = 0;
    for (const Kind wait : tenpai.waits) {
        Hand won = hand;
        won.tiles.emplace_back(wait);
        UraChances extra{1};
        if (after.riichi)
            extra =
                ura_chances(scene, won, static_cast<int>(scene.position.indicators.size()) + (after.made_kan ? 1 : 0));
        if (after.ippatsu) extra = with_one_more(extra, {1 - ippatsu_share, ippatsu_share});
        const int han = dora + scene.dora[wait] + (after.riichi ? riichi_han : 0);
        const float copies = scene.unseen.counts[wait];
        const float red = scene.unseen.has_red(wait) ? 1 : 0;
        live += copies;
        for (const bool tsumo : {false, true}) {
            const HandScore score = score_on(scene, hand.counts(), hand.calls, wait, tsumo);
            if (!tsumo && hand.is_closed())
                tenpai.size_in_riichi += copies * size_of(score, dora + scene.dora[wait] + 1, rules);
            if (score.yaku.empty() && !after.riichi) continue;
            if (!tsumo) tenpai.with_yaku.insert(wait);
            add_wins(tenpai.sizes[tsumo ? 1 : 0], score, han, extra, copies - red, rules);
            if (red > 0) add_wins(tenpai.sizes[tsumo ? 1 : 0], score, han + 1, extra, red, rules);
        }
    }
    if (live > 0) tenpai.size_in_riichi /= live;
    for (SizeShares& shares : tenpai.sizes) {
        float total = 0;
        for (const float share : shares) total += share;
        for (float& share : shares) share = total > 0 ? share / total : 0;
    }
    return tenpai;
}

OneAway one_away(const Scene& scene, const Aftermath& after, TileSet accepted) {
    OneAway ways;
    for (const Kind kind : accepted) {
        const float copies = scene.copies_of({kind});
        if (copies == 0) continue;
        Hand drawn = after.hand;
        drawn.tiles.emplace_back(kind);
        if (const auto wait = best_wait(scene, drawn, after.barred, {}, kind)) add_way(ways.by_draw, *wait, copies);
        add_calls(ways.by_call, scene, after, kind, copies);
    }
    return ways;
}

}  // namespace haisai::mahjong

#include "mahjong/danger/safety.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>
#include <tuple>

#include "mahjong/danger/threats.hpp"
#include "mahjong/game/discarding.hpp"

namespace haisai::mahjong {
namespace {

int total(const Combinations& combinations) { return std::accumulate(combinations.begin(), combinations.end(), 0); }

/// What the visible tiles leave of one two-sided wait.
enum class Side : std::uint8_t { furiten, walled, one_chance, open };

Side side_of(const WaitingPart& part, TileSet safe, const Unseen& unseen) {
    if (!(part.waits & safe).empty()) return Side::furiten;
    int scarcest = copies_per_kind;
    for (const Kind held : part.held) scarcest = std::min<int>(scarcest, unseen.counts[held]);
    if (scarcest == 0) return Side::walled;
    return scarcest == 1 ? Side::one_chance : Side::open;
}

SafetyLabel label_by_sides(Kind kind, TileSet safe, const Unseen& unseen) {
    SmallVector<Side, 2> sides;
    for (const WaitingPart& part : waiting_parts()) {
        if (part.waits.size() == 2 && part.waits.contains(kind)) sides.push_back(side_of(part, safe, unseen));
    }
    // Every number has a two-sided wait from below, from above, or both.
    assert(!sides.empty());
    const auto has = [&](Side side) { return std::ranges::count(sides, side) > 0; };
    if (has(Side::open)) return has(Side::furiten) ? SafetyLabel::half_suji : SafetyLabel::no_suji;
    if (has(Side::one_chance)) return SafetyLabel::one_chance;
    return has(Side::walled) ? SafetyLabel::no_chance : SafetyLabel::suji;
}

Threat threat_of(const Position& position, const Opponent& opponent, const Unseen& unseen, const Profile& profile) {
    Threat threat{.seat = opponent.seat,
                  .open = open_waits(opponent, unseen),
                  .riichi = profile.riichi,
                  .chances = deal_in_to_any({profile})};
    const OpenWaits& open = threat.open;
    const auto combinations = open.combinations();
    const TileSet river = kinds_in(opponent.discards.river);
    const Counts in_hand = position.hand.counts();
    const auto label = [&](Kind kind) {
        if (open.safe.contains(kind)) return river.contains(kind) ? SafetyLabel::genbutsu : SafetyLabel::passed;
        if (total(combinations[kind]) == 0) {
            return open.thirteen_orphans.contains(kind) ? SafetyLabel::thirteen_orphans_only : SafetyLabel::no_wait;
        }
        if (is_honour(kind)) {
            const bool live = unseen.counts[kind] + in_hand[kind] == copies_per_kind;
            return live ? SafetyLabel::live_honour : SafetyLabel::seen_honour;
        }
        if (opponent.calls.size() == max_calls) return SafetyLabel::single_only;
        if (position.rules.is_for_three() && suit_of(kind) == 0) return SafetyLabel::no_run;
        return label_by_sides(kind, open.safe, unseen);
    };
    for (const Kind kind : all_kinds) threat.labels[kind] = label(kind);
    return threat;
}

double expected_loss(Tile tile, const Position& position, const Profiles& profiles) {
    double loss = 0;
    for (const Profile& profile : profiles) loss += profile.deal_in(tile.kind()) * ron_cost(profile, tile, position);
    return loss;
}

/// Tiles that are alike by symmetry must tie, in whatever order their factors were multiplied.
double in_grains(double chance) { return std::round(chance / 1e-9); }

std::vector<DiscardRisk> in_folding_order(const Position& position, const Profiles& profiles, const Chances& combined) {
    const auto key = [](const DiscardRisk& risk) {
        return std::tuple(in_grains(risk.chance), std::round(risk.loss), risk.tile.kind(), risk.tile.is_red());
    };
    std::vector<DiscardRisk> order;
    for (const Tile tile : position.hand.tiles) {
        if (std::ranges::count(order, tile, &DiscardRisk::tile) > 0) continue;
        const DiscardRisk risk{tile, combined[tile.kind()], expected_loss(tile, position, profiles)};
        order.insert(std::ranges::upper_bound(order, key(risk), {}, key), risk);
    }
    return order;
}

std::optional<int> safe_turns_of(const Position& position, const Profiles& profiles) {
    if (std::ranges::none_of(profiles, &Profile::is_likely_waiting)) return {};
    const auto is_safe = [&](Tile tile) {
        const auto may_win = [&](const Profile& each) {
            return each.is_likely_waiting() && each.deal_in(tile.kind()) > 0;
        };
        return std::ranges::none_of(profiles, may_win);
    };
    return static_cast<int>(std::ranges::count_if(discardable(position), is_safe));
}

std::vector<Tile> safest_of(const Position& position, const std::vector<DiscardRisk>& order) {
    const auto free = discardable(position);
    std::vector<Tile> safest;
    std::optional<double> lowest;
    for (const DiscardRisk& risk : order) {
        if (std::ranges::count(free, risk.tile) == 0) continue;
        if (!lowest) lowest = in_grains(risk.chance);
        if (in_grains(risk.chance) == *lowest) safest.push_back(risk.tile);
    }
    return safest;
}

}  // namespace

Safety safety_of(const Position& position) {
    const Unseen unseen = unseen_tiles(position);
    const Profiles profiles = profiles_of(position);
    Safety safety{.combined = deal_in_to_any(profiles), .safe_turns = safe_turns_of(position, profiles)};
    for (const Opponent& opponent : position.opponents)
        safety.threats.push_back(threat_of(position, opponent, unseen, profile_at(profiles, opponent.seat)));
    safety.discards = in_folding_order(position, profiles, safety.combined);
    if (!position.opponents.empty()) safety.safest = safest_of(position, safety.discards);
    return safety;
}

std::vector<PossibleWait> waits_on(Kind kind, const OpenWaits& open) {
    std::vector<PossibleWait> waits;
    for (const auto& [part, combinations] : open.parts) {
        if (part.is_three_sided() || !part.waits.contains(kind)) continue;
        PossibleWait wait{part.shape, {}, combinations};
        for (const Kind held : part.held) wait.tiles.emplace_back(held);
        if (part.shape == WaitShape::pairs) wait.tiles.emplace_back(kind);
        waits.insert(std::ranges::upper_bound(waits, part.shape, {}, &PossibleWait::shape), std::move(wait));
    }
    return waits;
}

}  // namespace haisai::mahjong

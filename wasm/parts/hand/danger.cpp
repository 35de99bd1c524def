#include "mahjong/danger/danger.hpp"

#include "mahjong.hpp"
#include "mahjong/danger/passes.hpp"
#include "mahjong/danger/safety.hpp"
#include "mahjong/danger/threats.hpp"

namespace haisai::wasm {

struct TileDanger {
    Tile tile;
    bool safe;
    double chance;
    struct ByShape {
        int two_sided, closed, edge, pairs, single;
    } combinations;
};

struct DangerView {
    Wind seat;
    std::vector<TileDanger> tiles;
};

struct TileThreat {
    Tile tile;
    bool safe;
    SafetyLabel label;
    /// Of dealing in, the chance of tenpai included.
    double chance;
};

template <>
constexpr Layout layout<Threat>{.hidden = "open labels chances"};

struct ThreatView {
    Threat threat;
    std::vector<TileThreat> tiles;
};
template <>
constexpr Layout layout<ThreatView>{.inlined = "threat"};

struct DiscardRiskView {
    DiscardRisk risk;
    int index;
};
template <>
constexpr Layout layout<DiscardRiskView>{.inlined = "risk"};

template <>
constexpr Layout layout<Safety>{.hidden = "threats combined discards"};

struct SafetyView {
    std::vector<ThreatView> opponents;
    std::vector<TileChance> combined;
    std::vector<DiscardRiskView> discards;
    Safety safety;
};
template <>
constexpr Layout layout<SafetyView>{.inlined = "safety"};

struct PossibleWaits {
    Wind seat;
    std::vector<PossibleWait> waits;
    bool thirteen_orphans;
};

namespace {

std::vector<DangerView> dangers(const Position& position) {
    return mapped(danger(position), [](const Danger& each) {
        const auto tile = [&](Kind kind) {
            const auto& [two_sided, closed, edge, pairs, single] = each.combinations[kind];
            return TileDanger{
                Tile(kind), each.safe.contains(kind), each.chances[kind], {two_sided, closed, edge, pairs, single}};
        };
        return DangerView{each.seat, mapped(all_kinds, tile)};
    });
}

ThreatView threat_view(const Threat& threat) {
    const auto tile = [&](Kind kind) {
        return TileThreat{Tile(kind), threat.open.safe.contains(kind), threat.labels[kind], threat.chances[kind]};
    };
    return {threat, mapped(all_kinds, tile)};
}

SafetyView safety(const UnfinishedPosition& position) {
    Safety found = safety_of(position);
    return {mapped(found.threats, threat_view),
            mapped(all_kinds, [&](Kind kind) { return TileChance{Tile(kind), found.combined[kind]}; }),
            mapped(found.discards, [](const DiscardRisk& risk) { return DiscardRiskView{risk, risk.tile.kind()}; }),
            std::move(found)};
}

std::vector<PossibleWaits> possible_waits(const UnfinishedPosition& position, Tile tile) {
    return mapped(position.opponents, [&](const Opponent& opponent) {
        const OpenWaits open = open_waits(opponent, unseen_tiles(position));
        return PossibleWaits{opponent.seat, waits_on(tile.kind(), open), open.thirteen_orphans.contains(tile.kind())};
    });
}

auto lapsed_seats(const UnfinishedPosition& before, const UnfinishedPosition& after) {
    return lapsed_passes(before, after);
}

}  // namespace

EMSCRIPTEN_BINDINGS(danger) {
    /// For each opponent in riichi, every tile's counts of waits and its chance of dealing in.
    bind<dangers>("danger", "position");
    /// Labels and chances against every opponent, the chances of dealing in to anyone, and the hand's tiles in the
    /// order to fold with.
    bind<safety>("safety", "position");
    /// For each opponent, the waits that can still take `tile`.
    bind<possible_waits>("possibleWaits", "position", "tile");
    /// The opponents whose passed tiles no longer count after an edit, such as a later discard without riichi.
    bind<lapsed_seats>("lapsedPasses", "before.", "after.");
}

}  // namespace haisai::wasm

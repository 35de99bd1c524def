#include "mahjong/danger/open_waits.hpp"

namespace haisai::mahjong {
namespace {

SmallVector<WaitingPart, waiting_part_count> list_parts() {
    SmallVector<WaitingPart, waiting_part_count> parts;
    for (const Kind k : all_kinds) {
        const int rank = rank_of(k);
        if (!is_honour(k)) {
            if (rank >= 2 && rank <= 7) parts.push_back({WaitShape::two_sided, {k, k + 1}, {k - 1, k + 2}});
            if (rank >= 2 && rank <= 4) {
                parts.push_back({WaitShape::two_sided, {k, k + 1, k + 2, k + 3, k + 4}, {k - 1, k + 2, k + 5}});
            }
            if (rank <= 7) parts.push_back({WaitShape::closed, {k, k + 2}, {k + 1}});
            if (rank == 1 || rank == 8) parts.push_back({WaitShape::edge, {k, k + 1}, {rank == 1 ? k + 2 : k - 1}});
        }
        parts.push_back({WaitShape::pairs, {k}, {k}});
        parts.push_back({WaitShape::single, {k}, {k}});
    }
    return parts;
}

/// A part needs a pair beside it, unless it is a single.
int concealed_tiles_needed(const WaitingPart& part) {
    if (part.shape == WaitShape::single) return 1;
    return part.is_three_sided() ? 7 : 4;
}

int ways_to_hold(const WaitingPart& part, const Counts& unseen) {
    int ways = 1;
    for (const Kind kind : part.held) ways *= unseen[kind];
    return part.shape == WaitShape::pairs ? ways * (ways - 1) / 2 : ways;
}

/// The hand holds every other orphan, and one of them twice.
TileSet thirteen_orphans_waits(const Counts& unseen) {
    const TileSet gone = orphans - kinds_with(unseen, 1);
    const TileSet pairable = orphans & kinds_with(unseen, 2);
    TileSet waits;
    for (const Kind kind : orphans) {
        if ((gone - TileSet{kind}).empty() && !(pairable - TileSet{kind}).empty()) waits.insert(kind);
    }
    return waits;
}

}  // namespace

std::span<const WaitingPart> waiting_parts() {
    static const auto parts = list_parts();
    return {parts.data(), parts.size()};
}

OpenWaits open_waits(const Opponent& opponent, const Unseen& unseen) {
    OpenWaits open;
    open.safe = kinds_in(opponent.discards.river) | kinds_in(opponent.discards.passed);
    const int concealed = full_hand - 1 - 3 * static_cast<int>(opponent.calls.size());
    for (const WaitingPart& part : waiting_parts()) {
        if (!(part.waits & open.safe).empty() || concealed_tiles_needed(part) > concealed) continue;
        if (const int ways = ways_to_hold(part, unseen.counts); ways > 0) open.parts.push_back({part, ways});
    }
    if (opponent.calls.empty()) open.thirteen_orphans = thirteen_orphans_waits(unseen.counts) - open.safe;
    return open;
}

std::array<Combinations, kind_count> OpenWaits::combinations() const {
    std::array<Combinations, kind_count> counts{};
    for (const auto& [part, ways] : parts) {
        if (part.is_three_sided()) continue;
        for (const Kind kind : part.waits) counts[kind][static_cast<int>(part.shape)] += ways;
    }
    return counts;
}

}  // namespace haisai::mahjong

#include "mahjong/shape/blocks.hpp"

#include "mahjong/shape/shanten.hpp"
#include "mahjong/table/wall.hpp"

namespace haisai::mahjong {
namespace {

struct Part {
    BlockShape shape;
    SmallVector<Kind, 3> kinds;
};
using Parts = SmallVector<Part, full_hand>;

struct Split {
    int strength = -1;
    Parts parts;
};

/// A set beats any two blocks that its tiles could be in.
int strength_of(BlockShape shape) {
    constexpr std::array strengths{120, 56, 54, 44, 40, 0};
    return strengths[static_cast<int>(shape)];
}

/// Each part whose lowest tile is `kind`.
Parts parts_from(Kind kind, bool only_pairs, const Rules& rules) {
    Parts parts{{BlockShape::pair, {kind, kind}}, {BlockShape::idle, {kind}}};
    if (only_pairs) return parts;
    parts.push_back({BlockShape::set, {kind, kind, kind}});
    const int rank = rank_of(kind);
    if (is_honour(kind) || rank == 9 || copies_in_wall(kind + 1, rules) == 0) return parts;
    parts.push_back({rank == 1 || rank == 8 ? BlockShape::edge : BlockShape::two_sided, {kind, kind + 1}});
    if (rank == 8) return parts;
    parts.push_back({BlockShape::set, {kind, kind + 1, kind + 2}});
    parts.push_back({BlockShape::closed, {kind, kind + 2}});
    return parts;
}

/// Of what `counts` has of one suit, from `kind` on.
Split best_split(const Counts& counts, Kind kind, Kind end, bool only_pairs, const Rules& rules) {
    while (kind < end && counts[kind] == 0) ++kind;
    if (kind == end) return {0};
    Split best;
    for (const Part& part : parts_from(kind, only_pairs, rules)) {
        Counts rest = counts;
        if (!std::ranges::all_of(part.kinds, [&](Kind each) { return rest[each]-- > 0; })) continue;
        Split split = best_split(rest, kind, end, only_pairs, rules);
        split.strength += strength_of(part.shape);
        split.parts.insert(split.parts.begin(), part);
        if (split.strength > best.strength) best = split;
    }
    return best;
}

/// Gives each idle tile to a block of two that it helps.
void attach_helpers(Parts& parts) {
    for (Part& idle : parts) {
        if (idle.shape != BlockShape::idle || is_honour(idle.kinds.front())) continue;
        const Kind kind = idle.kinds.front();
        const auto is_helped = [&](const Part& part) {
            return part.kinds.size() == 2 && kind >= part.kinds.front() - 2 && kind <= part.kinds.back() + 2 &&
                   (part.shape != BlockShape::two_sided || std::ranges::count(part.kinds, kind) > 0);
        };
        const auto helped = std::ranges::find_if(parts, is_helped);
        if (helped == parts.end()) continue;
        helped->kinds.insert(std::ranges::upper_bound(helped->kinds, kind), kind);
        idle.kinds.clear();
    }
}

}  // namespace

std::vector<Block> blocks_of(const Hand& hand, const Rules& rules) {
    const FormShanten forms = ShantenCounter(hand, rules).by_form();
    const bool only_pairs = forms.seven_pairs && *forms.seven_pairs < forms.standard;
    auto left = hand.tiles;
    std::ranges::sort(left);
    std::vector<Block> blocks;
    for (int suit = 0; suit < suit_count; ++suit) {
        const Kind first = kind_of(suit, 1);
        Parts parts = best_split(hand.counts(), first, first + ranks_in(suit), only_pairs, rules).parts;
        if (!only_pairs) attach_helpers(parts);
        for (const Part& part : parts) {
            if (part.kinds.empty()) continue;
            Block& block = blocks.emplace_back(Block{part.shape});
            for (const Kind kind : part.kinds) {
                const auto tile = std::ranges::find(left, kind, &Tile::kind);
                block.tiles.push_back(*tile);
                left.erase(tile);
            }
        }
    }
    return blocks;
}

}  // namespace haisai::mahjong

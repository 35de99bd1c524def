#include "mahjong/explain/shape.hpp"

namespace haisai::mahjong {
namespace {

using Role = DiscardRole::Role;
using Measure = because::Shape::Measure;

/// A hand needs four sets and a pair.
constexpr int blocks_needed = 5;
/// A yaku must be this much likelier to be named as the cause.
constexpr double telling_yaku_gain = 0.15;

bool holds(const Block& block, Kind kind) { return std::ranges::count(block.tiles, kind, &Tile::kind) > 0; }

bool has_pair(const Block& block) {
    return block.shape != BlockShape::set &&
           std::ranges::adjacent_find(block.tiles, {}, &Tile::kind) != block.tiles.end();
}

int count_of(const std::vector<Block>& blocks, BlockShape weakest) {
    return static_cast<int>(std::ranges::count_if(blocks, [&](const Block& each) { return each.shape <= weakest; }));
}

bool is_lone(Kind kind, const Hand& hand, const Rules& rules) {
    const int reach = is_honour(kind) || (rules.is_for_three() && suit_of(kind) == 0) ? 0 : 2;
    return std::ranges::count_if(hand.tiles, [&](Tile tile) {
               return suit_of(tile.kind()) == suit_of(kind) && std::abs(tile.kind() - kind) <= reach;
           }) == 1;
}

Measure measure_of(Rivals rivals) {
    const auto& [better, worse] = rivals;
    if (better.shanten < worse.shanten) return Measure::shanten;
    if (better.shanten > worse.shanten) return better.left > worse.left ? Measure::reshapes : Measure::win;
    if (better.left > worse.left) return better.shanten == 0 ? Measure::wait : Measure::accepted;
    return better.good_left > worse.good_left ? Measure::good_waits : Measure::win;
}

}  // namespace

DiscardRole role_of(const AdviceRow& row, const Position& position) {
    const Kind kind = row.move.tile->kind();
    if (is_lone(kind, position.hand, position.rules)) return {Role::idle};
    const std::vector<Block> before = blocks_of(position.hand, position.rules);
    // Of the blocks with such a tile, the weakest gives it up.
    const Block* own = nullptr;
    for (const Block& block : before) {
        if (holds(block, kind) && (own == nullptr || block.shape > own->shape)) own = &block;
    }
    if (own->shape == BlockShape::idle) return {Role::spare};
    DiscardRole found{Role::spare, {own->tiles.begin(), own->tiles.end()}};
    const auto loses = [&](BlockShape weakest) { return count_of(row.blocks, weakest) < count_of(before, weakest); };
    const bool loses_block = loses(BlockShape::edge);
    if (has_pair(*own) && std::ranges::count_if(before, has_pair) == 1 && std::ranges::none_of(row.blocks, has_pair)) {
        found.role = Role::only_pair;
        std::erase_if(found.block, [&](Tile tile) { return tile.kind() != kind; });
    } else if (loses_block && own->shape != BlockShape::set &&
               count_of(before, own->shape) == count_of(before, BlockShape::edge) &&
               count_of(before, BlockShape::edge) + std::ssize(position.hand.calls) == blocks_needed + 1 &&
               std::ranges::count(before, BlockShape::pair, &Block::shape) < 4) {
        found.role = Role::sixth_block;
    } else if (loses_block || loses(own->shape)) {
        found.role = Role::block;
    } else if (own->shape == BlockShape::set || own->tiles.size() < 3) {
        // Its neighbours close up into another block.
        found.block.clear();
    }
    return found;
}

AdviceReason cause_of_speed(Rivals rivals, const Position& position) {
    const auto& [better, worse] = rivals;
    if (!better.move.tile || !worse.move.tile || better.move.tile->kind() == worse.move.tile->kind())
        return because::Differs{because::Figure::win};
    if (worse.furiten && !better.furiten) return because::InFuriten{};
    if (!worse.has_yaku && better.has_yaku) return because::WithoutYaku{};
    const Measure measure = measure_of(rivals);
    // An open hand is only as fast as its yaku.
    if (measure == Measure::win && !position.hand.is_closed()) {
        if (const AdviceReason yaku = cause_of_value(rivals); std::holds_alternative<because::HeadsFor>(yaku))
            return yaku;
    }
    return because::Shape{measure, role_of(better, position), role_of(worse, position),
                          better.shanten == worse.shanten ? better.accepts - worse.accepts : TileSet{}};
}

AdviceReason cause_of_value(Rivals rivals) {
    const auto& [better, worse] = rivals;
    if (!better.shanten || !worse.shanten) return because::Differs{because::Figure::win_points};
    if (better.dora > worse.dora && better.win_points > worse.win_points) return because::KeepsDora{};
    const auto gain = [&](const YakuChance& each) { return each.chance - chance_of(each.yaku, worse); };
    const auto han_gained = [&](const YakuChance& each) {
        return gain(each) * (all_yakuman.contains(each.yaku) ? 13 : han_of(each.yaku, true));
    };
    const auto best = std::ranges::max_element(better.yaku, {}, han_gained);
    if (best != better.yaku.end() && gain(*best) >= telling_yaku_gain) return because::HeadsFor{best->yaku};
    return because::Differs{because::Figure::win_points};
}

double chance_of(Yaku yaku, const AdviceRow& row) {
    const auto found = std::ranges::find(row.yaku, yaku, &YakuChance::yaku);
    return found == row.yaku.end() ? 0 : found->chance;
}

}  // namespace haisai::mahjong

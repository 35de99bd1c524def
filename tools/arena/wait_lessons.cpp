#include "arena/wait_lessons.hpp"

#include "mahjong/danger/clues.hpp"
#include "mahjong/engine/supply.hpp"

namespace haisai::arena {
namespace {

using namespace mahjong;

/// A float holds three clues exactly, each as a byte: 128 for none, and 16 more for each time that it applies.
constexpr int clues_per_float = 3;
static_assert(weights::row_count % clues_per_float == 0);
using PackedClues = std::array<int, weights::row_count / clues_per_float>;

PackedClues packed(const Clues& clues, const WaitingPart& part) {
    std::array<double, weights::row_count> times{};
    clues.for_each_row(part, [&](int row, double more) { times[row] += more; });
    PackedClues numbers{};
    for (int row = 0; row < weights::row_count; ++row) {
        const int byte = std::clamp(128 + static_cast<int>(std::lround(16 * times[row])), 0, 255);
        numbers[row / clues_per_float] |= byte << 8 * (row % clues_per_float);
    }
    return numbers;
}

/// In the order of `PUBLISHED_PERCENT` in tools/fit/waits.py.
int published_class(Kind kind, TileSet safe, int face_up) {
    if (is_honour(kind)) return 9 + std::min(face_up, 3);
    const int from_edge = std::min({rank_of(kind), 10 - rank_of(kind), 4}) - 1;
    const engine::Suji suji = engine::suji_of(kind, safe);
    return suji == engine::no_suji ? from_edge : suji == engine::full_suji ? 4 + from_edge : 8;
}

std::array<bool, kind_count> flags_of(TileSet kinds) {
    std::array<bool, kind_count> flags{};
    for (const Kind kind : kinds) flags[kind] = true;
    return flags;
}

}  // namespace

void add_waiting_parts(Samples& samples) {
    for (const WaitingPart& part : waiting_parts())
        samples.add("parts", Clues::column_of(part), part.shape == WaitShape::pairs, flags_of(part.waits));
}

void add_wait_lesson(Samples& samples, const Position& position, const Opponent& opponent, TileSet waits) {
    const Unseen unseen = unseen_tiles(position);
    const OpenWaits open = open_waits(opponent, unseen);
    const Clues clues(position, opponent, unseen);
    const Counts held = position.hand.counts();
    std::array<int, kind_count> classes{};
    classes.fill(-1);
    // The published figures are of four players, right after the declaration.
    if (has_just_declared(opponent.discards) && !position.rules.is_for_three()) {
        for (const Kind kind : all_kinds - open.safe)
            classes[kind] = published_class(kind, open.safe, copies_per_kind - unseen.counts[kind] - held[kind]);
    }
    std::array<float, kind_count> by_orphans{};
    for (const Kind kind : open.thirteen_orphans) by_orphans[kind] = weights::thirteen_orphans;
    std::vector<int> combinations;
    std::vector<PackedClues> all_clues;
    for (const WaitingPart& part : waiting_parts()) {
        const auto found = std::ranges::find_if(open.parts, [&](const OpenWait& each) {
            return each.part.shape == part.shape && each.part.held == part.held && each.part.waits == part.waits;
        });
        combinations.push_back(found == open.parts.end() ? 0 : found->combinations);
        all_clues.push_back(packed(clues, part));
    }
    samples.add(opponent.discards.riichi ? "riichi-waits" : "silent-waits", flags_of(waits), classes, by_orphans,
                combinations, all_clues);
}

}  // namespace haisai::arena

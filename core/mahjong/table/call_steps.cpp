#include "mahjong/table/call_steps.hpp"

#include <algorithm>

namespace haisai::mahjong {
namespace {

constexpr int run_size = 3;

TileSet kinds_to_continue_run(std::span<const Tile> begun, const Unseen& unseen) {
    const TileSet kinds = kinds_in(begun);
    TileSet next;
    if (kinds.size() != std::ssize(begun)) return next;
    for (const Kind low : all_kinds) {
        if (!starts_run(low)) continue;
        const TileSet run{low, low + 1, low + 2};
        const bool is_left = unseen.counts[low] > 0 && unseen.counts[low + 1] > 0 && unseen.counts[low + 2] > 0;
        if (is_left && (kinds - run).empty()) next = next | (run - kinds);
    }
    return next;
}

CallStep run_step(Tile pick, std::span<const Tile> begun) {
    CallStep step{pick, {begun.begin(), begun.end()}, std::ssize(begun) + 1 == run_size};
    step.tiles.push_back(pick);
    std::ranges::sort(step.tiles);
    return step;
}

CallStep set_step(Tile pick, int size, const Unseen& unseen) {
    const Kind kind = pick.kind();
    const bool takes_red = pick.is_red() || (unseen.has_red(kind) && unseen.counts[kind] == size);
    CallStep step{pick, {Tile(kind, takes_red)}, true};
    while (std::ssize(step.tiles) < size) step.tiles.emplace_back(kind);
    return step;
}

}  // namespace

std::vector<CallStep> call_steps(CallType type, std::span<const Tile> begun, const Unseen& unseen) {
    const int size = type == CallType::run || type == CallType::triplet ? run_size : copies_per_kind;
    std::vector<CallStep> steps;
    for (const Kind kind : type == CallType::run ? kinds_to_continue_run(begun, unseen) : all_kinds) {
        for (const bool red : {true, false}) {
            if (red && !unseen.has_red(kind)) continue;
            if (type == CallType::run) {
                steps.push_back(run_step(Tile(kind, red), begun));
            } else if (begun.empty() && unseen.counts[kind] >= size) {
                steps.push_back(set_step(Tile(kind, red), size, unseen));
            }
        }
    }
    return steps;
}

}  // namespace haisai::mahjong

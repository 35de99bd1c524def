#include "mahjong/shape/analysis.hpp"

#include <tuple>

#include "mahjong/table/turn.hpp"

namespace haisai::mahjong {
namespace {

/// Draws `draw`, and calls `visit(discard, accepts, left)` for each discard that leaves the hand at `shanten`.
template <class Visit>
void for_each_exchange(ShantenCounter counter, Unseen unseen, Kind draw, int shanten, const Visit& visit) {
    counter.add(draw);
    if (unseen.counts[draw] > 0) --unseen.counts[draw];
    for (const Kind discard : counter.held()) {
        counter.remove(discard);
        if (counter.shanten() == shanten) {
            const TileSet accepts = counter.accepted();
            visit(discard, accepts, unseen.copies_of(accepts));
        }
        counter.add(discard);
    }
}

/// `thrown` is the discard that made this hand, if it is a row's.
Prospect prospect_of(const ShantenCounter& counter, const Unseen& unseen, const Discards& discards, TileSet thrown) {
    Prospect prospect{.shanten = counter.shanten(), .accepts = counter.accepted()};
    prospect.left = unseen.copies_of(prospect.accepts);
    if (prospect.shanten == 0) {
        prospect.furiten =
            thrown.empty() ? furiten_of(prospect.accepts, discards) : furiten_after(prospect.accepts, discards, thrown);
    }
    if (prospect.shanten != 1) return prospect;
    for (const Kind draw : prospect.accepts) {
        std::pair<int, bool> widest{-1, false};
        for_each_exchange(counter, unseen, draw, 0, [&](Kind discard, TileSet waits, int left) {
            widest = std::max(widest, {left, !furiten_after(waits, discards, thrown | TileSet{discard}).any()});
        });
        if (widest.first > poor_wait_tiles) prospect.good_draws.insert(draw);
        if (!widest.second) prospect.furiten_draws.insert(draw);
    }
    return prospect;
}

std::vector<DiscardRow> discard_rows(const Position& position, std::span<const Tile> tiles, ShantenCounter counter,
                                     const Unseen& unseen) {
    std::vector<DiscardRow> rows;
    rows.reserve(tiles.size());
    for (const Tile tile : tiles) {
        if (std::ranges::find(rows, tile, &DiscardRow::tile) != rows.end()) continue;
        counter.remove(tile.kind());
        rows.push_back({tile, prospect_of(counter, unseen, position.discards, {tile.kind()})});
        counter.add(tile.kind());
    }
    std::ranges::sort(rows, {},
                      [](const DiscardRow& row) { return std::tuple(row.after.shanten, -row.after.left, row.tile); });
    for (int place = 1; place < std::ssize(rows); ++place) {
        const DiscardRow& above = rows[place - 1];
        const Prospect& own = rows[place].after;
        rows[place].rank = own.shanten == above.after.shanten && own.left == above.after.left ? above.rank : place;
    }
    return rows;
}

Tile held_copy(const Hand& hand, Kind kind) {
    const bool is_red = is_five(kind) && std::ranges::count(hand.tiles, Tile(kind)) == 0;
    return Tile(kind, is_red);
}

}  // namespace

Analysis analyze(const Position& position, Forms forms) { return analyze(position, forms, position.hand.tiles); }

Analysis analyze(const Position& position, Forms forms, std::span<const Tile> discards) {
    const Hand& hand = position.hand;
    const ShantenCounter counter(hand, position.rules, forms);
    Analysis analysis{counter.shanten(), counter.by_form(), unseen_tiles(position)};
    if (hand.has_drawn()) {
        analysis.discards = discard_rows(position, discards, counter, analysis.unseen);
        for (const DiscardRow& row : analysis.discards) {
            if (row.rank == 0 || row.after.shanten == 0) analysis.leading.push_back(row.tile);
        }
        if (analysis.shanten < 0) analysis.wins = wins_of(hand, forms);
        return analysis;
    }
    analysis.prospect = prospect_of(counter, analysis.unseen, position.discards, {});
    if (analysis.shanten == 0) {
        analysis.wait_readings = wait_readings(hand, analysis.prospect->accepts, forms);
        analysis.compounds = compounds_of(hand, analysis.prospect->accepts);
    }
    return analysis;
}

Checked<std::vector<Upgrade>> upgrades_of(const Position& position, Forms forms) {
    if (auto waiting = require_waiting(position.hand); !waiting) return std::unexpected(waiting.error());
    const ShantenCounter counter(position.hand, position.rules, forms);
    const Unseen unseen = unseen_tiles(position);
    const TileSet accepts_now = counter.accepted();
    std::vector<Upgrade> upgrades;
    for (const Kind draw : all_kinds - accepts_now) {
        if (unseen.counts[draw] == 0) continue;
        Upgrade best{Tile(draw), unseen.counts[draw], Tile(draw), accepts_now, unseen.copies_of(accepts_now)};
        for_each_exchange(counter, unseen, draw, counter.shanten(), [&](Kind discard, TileSet accepts, int left) {
            if (left > best.accepts_left)
                best = {best.tile, best.left, held_copy(position.hand, discard), accepts, left};
        });
        if (best.discard.kind() != draw) upgrades.push_back(best);
    }
    std::ranges::sort(upgrades, {},
                      [](const Upgrade& upgrade) { return std::pair(-upgrade.accepts_left, upgrade.tile.kind()); });
    return upgrades;
}

}  // namespace haisai::mahjong

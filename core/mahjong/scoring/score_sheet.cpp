#include "mahjong/scoring/score_sheet.hpp"

#include "mahjong/tiles/notation.hpp"

// What is marked cold runs once a click, and is compiled for size.

namespace haisai::mahjong {
namespace {

[[gnu::cold]] Checked<TileScores> score_both_ways(const Position& position, WinText win) {
    win.flags = possible_flags(position, win.flags);
    if (conflict_with_ura(win.flags)) win.ura.clear();
    win.tile.clear();
    TileScores scores{.hand = position.hand};
    for (const bool tsumo : {false, true}) {
        win.flags.tsumo = tsumo;
        WayScore& way = tsumo ? scores.tsumo : scores.ron;
        way.conflict = conflict_with_way(position, win.flags);
        if (way.conflict) continue;
        auto score = score_win(position, win);
        if (!score) return std::unexpected(score.error());
        way.score = std::move(*score);
    }
    return scores;
}

}  // namespace

[[gnu::cold]] Checked<ScoreSheet> score_sheet(const Position& position, const WinText& wanted) {
    const Hand& hand = position.hand;
    if (auto whole = require_fourteen(hand); !whole) return std::unexpected(whole.error());
    ScoreSheet sheet{.flags = possible_flags(position, wanted.flags)};
    for (std::size_t i = 0; i < win_switches.size(); ++i) {
        sheet.obstacles[i] = obstacle_to(win_switches[i], position, sheet.flags);
    }
    sheet.ura_obstacle = conflict_with_ura(sheet.flags);

    Position other = position;
    for (const Kind kind : kinds_in(hand.tiles)) {
        for (const Tile tile : {Tile(kind, true), Tile(kind)}) {
            if (std::ranges::count(hand.tiles, tile) == 0) continue;
            const bool is_written_last = tile == hand.tiles.back();
            other.hand = is_written_last ? hand : hand.without(tile);
            if (!is_written_last) other.hand.tiles.push_back(tile);
            auto scores = score_both_ways(other, wanted);
            // An ura indicator rules out robbing a kan of its kind: the refusal is for the tile that was written.
            if (!scores && is_written_last) return std::unexpected(scores.error());
            if (scores) sheet.tiles.push_back(std::move(*scores));
        }
    }
    return sheet;
}

}  // namespace haisai::mahjong

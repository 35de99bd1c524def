#include "mahjong/scoring/score.hpp"

#include "mahjong/scoring/conflicts.hpp"
#include "mahjong/table/furiten.hpp"
#include "mahjong/table/turn.hpp"
#include "mahjong/tiles/notation.hpp"
#include "mahjong/tiles/writing.hpp"

// What is marked cold runs once a click, and is compiled for size.

namespace haisai::mahjong {
namespace {

struct CheckedWin {
    WinFlags flags;
    std::vector<Tile> ura;
    int honba;
    int sticks;
};

[[gnu::cold]] Checked<std::vector<Tile>> read_ura(const Position& position, const WinText& win) {
    if (win.ura.empty()) return {};
    const auto notation = parse_notation(win.ura);
    if (!notation) return in_field(notation.error(), "ura");
    if (!notation->calls.empty()) {
        return refuse(ErrorCode::syntax, Reason::call_not_allowed, "ura", {}, notation->calls[0].at);
    }
    Counts unseen = unseen_tiles(position).counts;
    for (const auto& [tile, at] : notation->tiles) {
        if (auto known = require_in_wall(tile, position.rules, at); !known) return in_field(known.error(), "ura");
        if (unseen[tile.kind()]-- == 0) {
            return refuse(ErrorCode::too_many_copies, Reason::fifth_copy, "ura", {{"tile", tile_name(tile.kind())}},
                          at);
        }
        if (win.flags.chankan && tile.kind() == position.hand.tiles.back().kind()) {
            return refuse(ErrorCode::contradiction, Reason::chankan_with_other_copy, "ura", {}, at);
        }
    }
    return notation->loose_tiles();
}

[[gnu::cold]] Checked<CheckedWin> check_win(const Position& position, const WinText& win) {
    if (auto whole = require_fourteen(position.hand); !whole) return std::unexpected(whole.error());
    const auto honba = whole_number(win.honba, 0, max_counters, "honba");
    const auto sticks = whole_number(win.sticks, 0, max_counters, "sticks");
    if (!honba || !sticks) return std::unexpected((honba ? sticks : honba).error());
    auto ura = read_ura(position, win);
    if (!ura) return std::unexpected(ura.error());

    WinFlags flags = win.flags;
    flags.riichi = flags.riichi || position.discards.riichi;
    auto conflict = conflict_in(position, flags);
    if (!conflict) conflict = conflict_with_way(position, flags);
    if (!conflict && !ura->empty()) conflict = conflict_with_ura(flags);
    if (conflict) return refuse(ErrorCode::contradiction, conflict->reason, conflict->field);
    return CheckedWin{flags, std::move(*ura), static_cast<int>(*honba), static_cast<int>(*sticks)};
}

/// Fills in the groups as the player holds them, with the winning tile, red or not, in the group that it finished.
[[gnu::cold]] void lay_out(const Hand& hand, const WinReading& reading, ExplainedReading& explained) {
    const Tile winner = hand.tiles.back();
    std::vector<Group>& groups = explained.groups;
    if (reading.form != Form::standard) {
        groups = wins_of(hand).back().groups;
        const auto holds_winner = [&](const Group& group) { return kinds_in(group).contains(winner.kind()); };
        explained.winning_group = std::ranges::find_if(groups, holds_winner) - groups.begin();
        return;
    }
    for (const Set set : reading.split.sets) groups.push_back(tiles_of(set));
    groups.emplace_back(2, Tile(reading.split.pair));
    explained.winning_group = reading.winning_set < 0 ? std::ssize(groups) - 1 : reading.winning_set;
    Group& finished = groups[explained.winning_group];
    finished.erase(std::ranges::find(finished, Tile(winner.kind())));
    place_red_fives(hand.without(winner), groups);
    finished.insert(std::ranges::upper_bound(finished, winner), winner);
}

[[gnu::cold]] ExplainedReading explain(const Hand& hand, const WinningHand& won, const ScoredReading& scored,
                                       int dora) {
    const auto& [reading, score] = scored;
    ExplainedReading explained{
        .form = reading.form,
        .wait = reading.wait,
        .value = with_dora(score, dora, won),
        .fu_lines = score.yakuman > 0 ? FuLines() : fu_lines(won, reading),
    };
    lay_out(hand, reading, explained);
    return explained;
}

NoYaku::Cause why_no_yaku(const WinningHand& won) {
    if (!any_open(won.calls)) return NoYaku::Cause::closed_ron;
    Rules lenient = won.rules;
    lenient.open_tanyao = true;
    const auto score = best_score({won.concealed, won.winner, won.calls, won.round, won.seat, won.flags, lenient});
    return score->yaku.empty() ? NoYaku::Cause::open_hand : NoYaku::Cause::open_tanyao;
}

[[gnu::cold]] Score score_checked(const Position& position, const CheckedWin& win) {
    const Hand& hand = position.hand;
    const Rules& rules = position.rules;
    const Counts concealed = hand.counts();
    const WinningHand won{concealed, hand.tiles.back().kind(), hand.calls, position.round, position.seat, win.flags,
                          rules};
    const auto waits = [&] { return waits_of(hand.without(hand.tiles.back()), rules); };
    const ScoredReadings readings = scored_readings(won);
    if (readings.empty()) return NotAWin{shanten(hand, rules), waits()};
    const DoraCount held = count_dora(hand, position.indicators, win.ura, rules, position.discards.norths);
    const int dora = held.total();
    const WinValue best = with_dora(readings.front().score, dora, won);
    if (best.points == 0) return NoYaku{why_no_yaku(won)};

    ScoredWin scored{.dora = best.han > best.score.han ? held : DoraCount(),
                     .honba_points = win.honba * points_per_honba(rules),
                     .stick_points = win.sticks * points_per_stick,
                     .furiten = !win.flags.tsumo && furiten_of(waits(), position.discards).any()};
    for (const ScoredReading& reading : readings) scored.readings.push_back(explain(hand, won, reading, dora));
    scored.payments = payments_of(base_points(best.han, best.score.fu, best.score.yakuman, rules),
                                  position.seat == Wind::east, win.flags.tsumo, rules, win.honba);
    return scored;
}

/// The position with `tile`, which the hand holds, written last.
[[gnu::cold]] Position won_on(Position position, Tile tile) {
    position.hand = position.hand.without(tile);
    position.hand.tiles.push_back(tile);
    return position;
}

Checked<Score> score_on_last_tile(const Position& position, const WinText& win) {
    const auto checked = check_win(position, win);
    if (!checked) return std::unexpected(checked.error());
    const Hand& hand = position.hand;
    const Kind written = hand.tiles.back().kind();
    const Kind best = best_winning_tile(
        {hand.counts(), written, hand.calls, position.round, position.seat, checked->flags, position.rules});
    if (best == written) return score_checked(position, *checked);
    return score_checked(won_on(position, *std::ranges::find(hand.tiles, best, &Tile::kind)), *checked);
}

}  // namespace

Checked<Score> score_win(const Position& position, const WinText& win) {
    if (win.tile.empty()) return score_on_last_tile(position, win);
    const auto tile = parse_tile(win.tile);
    if (!tile) return in_field(tile.error(), "tile");
    if (auto held = require_held(position.hand, *tile); !held) return std::unexpected(held.error());
    return score_on_last_tile(won_on(position, *tile), win);
}

}  // namespace haisai::mahjong

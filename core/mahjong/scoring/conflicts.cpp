#include "mahjong/scoring/conflicts.hpp"

#include "mahjong/shape/nine_terminals.hpp"

namespace haisai::mahjong {
namespace {

using Found = std::optional<Conflict>;

Found riichi_conflict(const Position& position, WinFlags flags) {
    const Discards& own = position.discards;
    if (flags.in_riichi() && !position.hand.is_closed()) {
        return Conflict{Reason::riichi_with_open_call, flags.riichi ? "riichi" : "doubleRiichi"};
    }
    if (flags.double_riichi && own.riichi.value_or(0) > 0)
        return Conflict{Reason::double_riichi_too_late, "doubleRiichi"};
    if (!flags.ippatsu) return {};
    if (!flags.in_riichi()) return Conflict{Reason::ippatsu_without_riichi, "ippatsu"};
    if (flags.rinshan) return Conflict{Reason::ippatsu_with_rinshan, "ippatsu"};
    const int declared_at = own.riichi.value_or(0);
    if ((own.riichi || flags.double_riichi) && declared_at + 1 < std::ssize(own.river)) {
        return Conflict{Reason::ippatsu_too_late, "ippatsu"};
    }
    if (own.riichi && std::ranges::binary_search(own.called, *own.riichi))
        return Conflict{Reason::ippatsu_after_call, "ippatsu"};
    if (!flags.double_riichi) return {};
    // A kan or north before the declaration breaks the first turn, and one after it breaks ippatsu.
    if (!position.hand.calls.empty() || own.norths > 0) return Conflict{Reason::double_ippatsu_with_kan, "ippatsu"};
    return flags.last_tile ? Found({Reason::double_ippatsu_on_last_tile, "ippatsu"}) : Found();
}

/// The robbed player holds the other three copies, so the winner can't have seen one anywhere else.
bool has_other_copy(const Position& position) {
    const Hand& hand = position.hand;
    const Kind winner = hand.tiles.back().kind();
    TileSet elsewhere = kinds_in(position.indicators);
    const auto add_river = [&](const Discards& discards) {
        // A discard that was called away may be the one that the robbed player took.
        for (int i = 0; i < std::ssize(discards.river); ++i) {
            if (!std::ranges::binary_search(discards.called, i)) elsewhere.insert(discards.river[i].kind());
        }
    };
    add_river(position.discards);
    for (const Opponent& opponent : position.opponents) {
        add_river(opponent.discards);
        for (const Call& call : opponent.calls) {
            if (call.type == CallType::run) elsewhere = elsewhere | kinds_in(call.tiles);
        }
    }
    return hand.counts()[winner] + hand.called_counts()[winner] > 1 || elsewhere.contains(winner);
}

Found source_conflict(const Position& position, WinFlags flags) {
    const Calls& calls = position.hand.calls;
    if (flags.rinshan && position.discards.norths == 0 && std::ranges::none_of(calls, &Call::is_kan))
        return Conflict{Reason::rinshan_without_kan, "rinshan"};
    if (flags.chankan && has_other_copy(position)) return Conflict{Reason::chankan_with_other_copy, "chankan"};
    if (flags.first_draw) {
        if (!calls.empty()) return Conflict{Reason::first_draw_with_call, "firstDraw"};
        if (flags.in_riichi()) return Conflict{Reason::first_draw_with_riichi, "firstDraw"};
        if (!may_be_first_draw(position)) return Conflict{Reason::first_draw_too_late, "firstDraw"};
    }
    if (flags.rinshan + flags.chankan + flags.last_tile + flags.first_draw < 2) return {};
    return Conflict{Reason::two_sources, flags.first_draw ? "firstDraw" : flags.last_tile ? "lastTile" : "chankan"};
}

}  // namespace

Found conflict_in(const Position& position, WinFlags flags) {
    const Found source = source_conflict(position, flags);
    return source ? source : riichi_conflict(position, flags);
}

Found conflict_with_way(const Position& position, WinFlags flags) {
    if (flags.tsumo) return flags.chankan ? Found({Reason::chankan_by_tsumo, "chankan"}) : Found();
    if (flags.rinshan) return Conflict{Reason::rinshan_by_ron, "rinshan"};
    const bool may_be_renhou = position.rules.renhou && position.seat != Wind::east;
    return flags.first_draw && !may_be_renhou ? Found({Reason::first_draw_by_ron, "firstDraw"}) : Found();
}

Found conflict_with_ura(WinFlags flags) {
    return flags.in_riichi() ? Found() : Found({Reason::ura_without_riichi, "ura"});
}

WinFlags possible_flags(const Position& position, WinFlags wanted) {
    WinFlags flags{.riichi = position.discards.riichi.has_value()};
    for (const WinSwitch each : win_switches) {
        if (wanted.*each.flag && !obstacle_to(each, position, flags)) flags.*each.flag = true;
    }
    return flags;
}

Found obstacle_to(WinSwitch flipped, const Position& position, WinFlags flags) {
    if (flipped.flag == &WinFlags::riichi && position.discards.riichi)
        return Conflict{Reason::riichi_in_river, "riichi"};
    if (flags.*flipped.flag) return {};
    flags.*flipped.flag = true;
    return conflict_in(position, flags);
}

}  // namespace haisai::mahjong

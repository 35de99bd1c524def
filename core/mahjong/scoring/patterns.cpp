#include "mahjong/scoring/patterns.hpp"

namespace haisai::mahjong {
namespace {

constexpr TileSet winds{27, 28, 29, 30};
constexpr TileSet dragons{31, 32, 33};
constexpr TileSet honours = winds | dragons;
/// 23468s and the green dragon.
constexpr TileSet greens{19, 20, 21, 23, 25, 32};
/// Runs are known by their lowest tiles.
constexpr TileSet outside_runs{0, 6, 9, 15, 18, 24};
constexpr std::uint64_t one_suit = 0x1ff;

constexpr bool within(TileSet kinds, TileSet allowed) { return (kinds - allowed).empty(); }

constexpr bool in_three_suits(TileSet kinds) {
    const std::uint64_t bits = kinds.bits();
    return (bits & bits >> 9 & bits >> 18 & one_suit) != 0;
}

constexpr bool has_straight(TileSet runs) {
    const std::uint64_t bits = runs.bits();
    return (bits & bits >> 3 & bits >> 6 & TileSet{0, 9, 18}.bits()) != 0;
}

/// Of 14 concealed tiles in one suit: 1112345678999 and one more.
YakuSet nine_gates(const WinningHand& hand) {
    const auto needed = [](Kind kind) { return orphans.contains(kind) ? 3 : 1; };
    const Kind first = kind_of(suit_of(hand.winner), 1);
    for (Kind kind = first; kind < first + 9; ++kind) {
        if (hand.concealed[kind] < needed(kind)) return {};
    }
    return {hand.concealed[hand.winner] > needed(hand.winner) ? Yaku::junsei_chuuren : Yaku::chuuren};
}

}  // namespace

YakuSet yaku_of_flags(const WinningHand& hand, bool closed) {
    const WinFlags flags = hand.flags;
    YakuSet yaku;
    yaku.add_if(flags.in_riichi(), flags.double_riichi ? Yaku::double_riichi : Yaku::riichi);
    yaku.add_if(flags.ippatsu, Yaku::ippatsu);
    yaku.add_if(flags.tsumo && closed, Yaku::menzen_tsumo);
    yaku.add_if(flags.rinshan, Yaku::rinshan);
    yaku.add_if(flags.chankan, Yaku::chankan);
    yaku.add_if(flags.last_tile, flags.tsumo ? Yaku::haitei : Yaku::houtei);
    yaku.add_if(flags.first_draw && flags.tsumo, hand.seat == Wind::east ? Yaku::tenhou : Yaku::chiihou);
    return yaku;
}

YakuSet yaku_of_tiles(const WinningHand& hand, TileSet kinds, bool closed) {
    YakuSet yaku;
    yaku.add_if((kinds & orphans).empty() && (closed || hand.rules.open_tanyao), Yaku::tanyao);
    yaku.add_if(within(kinds, orphans), Yaku::honroutou);
    yaku.add_if(within(kinds, honours), Yaku::tsuuiisou);
    yaku.add_if(within(kinds, orphans - honours), Yaku::chinroutou);
    yaku.add_if(within(kinds, greens), Yaku::ryuuiisou);

    const TileSet numbers = kinds - honours;
    const bool flush = !numbers.empty() && numbers.bits() >> (9 * suit_of(*numbers.begin())) <= one_suit;
    yaku.add_if(flush, numbers == kinds ? Yaku::chinitsu : Yaku::honitsu);
    return yaku.contains(Yaku::chinitsu) && hand.calls.empty() ? yaku | nine_gates(hand) : yaku;
}

YakuSet yaku_of_sets(const WinningHand& hand, const StandardReading& split, bool closed) {
    TileSet runs;
    TileSet triplets;
    // The runs still without a twin: three alike are one pair of twins, and four are two.
    std::uint64_t unmatched = 0;
    int twins = 0;
    int kans = 0;
    for (const Set set : split.sets) {
        (set.is_run ? runs : triplets).insert(set.lowest);
        if (!set.is_run) continue;
        twins += static_cast<int>(unmatched >> set.lowest & 1);
        unmatched ^= std::uint64_t{1} << set.lowest;
    }
    for (const Call& call : hand.calls) {
        (call.type == CallType::run ? runs : triplets).insert(call.lowest());
        kans += call.is_kan() ? 1 : 0;
    }
    const TileSet alike = triplets | TileSet{split.pair};

    YakuSet yaku;
    yaku.add_if(closed && twins > 0, twins == 1 ? Yaku::iipeikou : Yaku::ryanpeikou);
    yaku.add_if(in_three_suits(runs), Yaku::sanshoku);
    yaku.add_if(has_straight(runs), Yaku::ittsu);
    yaku.add_if(!runs.empty() && within(runs, outside_runs) && within(alike, orphans),
                (alike & honours).empty() ? Yaku::junchan : Yaku::chanta);
    yaku.add_if(runs.empty(), Yaku::toitoi);
    yaku.add_if(in_three_suits(triplets), Yaku::sanshoku_doukou);
    yaku.add_if(kans >= 3, kans == 3 ? Yaku::sankantsu : Yaku::suukantsu);
    yaku.add_if(triplets.contains(kind_of(hand.seat)), Yaku::seat_wind);
    yaku.add_if(triplets.contains(kind_of(hand.round)), Yaku::round_wind);
    yaku.add_if(triplets.contains(first_dragon), Yaku::haku);
    yaku.add_if(triplets.contains(first_dragon + 1), Yaku::hatsu);
    yaku.add_if(triplets.contains(first_dragon + 2), Yaku::chun);
    yaku.add_if(within(dragons, alike), within(dragons, triplets) ? Yaku::daisangen : Yaku::shousangen);
    yaku.add_if(within(winds, alike), within(winds, triplets) ? Yaku::daisuushii : Yaku::shousuushii);
    return yaku;
}

YakuSet yaku_of_concealed_triplets(const WinningHand& hand, const WinReading& reading) {
    int concealed = 0;
    for (int i = 0; i < std::ssize(reading.split.sets); ++i) {
        concealed += !reading.split.sets[i].is_run && reading.is_concealed(i, hand.flags.tsumo) ? 1 : 0;
    }
    for (const Call& call : hand.calls) concealed += call.is_open() ? 0 : 1;
    YakuSet yaku;
    yaku.add_if(concealed == 3, Yaku::sanankou);
    yaku.add_if(concealed == 4, reading.wait == WaitShape::single ? Yaku::suuankou_tanki : Yaku::suuankou);
    return yaku;
}

}  // namespace haisai::mahjong

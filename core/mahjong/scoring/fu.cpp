#include "mahjong/scoring/fu.hpp"

namespace haisai::mahjong {
namespace {

constexpr int base_fu = 20;

FuLine triplet_line(Kind kind, bool concealed, bool kan) {
    const int fu = (orphans.contains(kind) ? 4 : 2) * (concealed ? 2 : 1) * (kan ? 4 : 1);
    if (kan) return {concealed ? FuReason::closed_kan : FuReason::open_kan, fu, Tile(kind)};
    return {concealed ? FuReason::closed_triplet : FuReason::open_triplet, fu, Tile(kind)};
}

/// The sum and its explanation come from this one walk, so they can't disagree.
template <class OnLine>
Fu count_fu(const WinningHand& hand, const WinReading& reading, bool closed, const OnLine& on_line) {
    int total = 0;
    const auto add = [&](FuLine line) {
        total += line.fu;
        on_line(line);
    };
    if (reading.form == Form::seven_pairs) {
        add({FuReason::seven_pairs, seven_pairs_fu});
        return {total, false};
    }
    add({FuReason::base, base_fu});
    const auto& [sets, pair] = reading.split;
    for (int i = 0; i < std::ssize(sets); ++i) {
        if (!sets[i].is_run) add(triplet_line(sets[i].lowest, reading.is_concealed(i, hand.flags.tsumo), false));
    }
    for (const Call& call : hand.calls) {
        if (call.type != CallType::run) add(triplet_line(call.tiles[0].kind(), !call.is_open(), call.is_kan()));
    }
    const bool of_seat = pair == kind_of(hand.seat);
    const bool of_round = pair == kind_of(hand.round);
    if (of_seat && of_round) {
        add({FuReason::double_wind_pair, hand.rules.double_wind_pair_fu, Tile(pair)});
    } else if (of_seat || of_round || is_dragon(pair)) {
        add({FuReason::value_pair, 2, Tile(pair)});
    }
    if (reading.wait != WaitShape::two_sided && reading.wait != WaitShape::pairs)
        add({FuReason::wait, 2, Tile(hand.winner)});

    const bool bare = total == base_fu;
    if (hand.flags.tsumo) {
        if (!(bare && closed)) add({FuReason::tsumo, 2});
    } else if (closed) {
        add({FuReason::closed_ron, 10});
    } else if (bare) {
        add({FuReason::open_pinfu, 2});
    }
    return {total, bare && closed};
}

}  // namespace

Fu fu_of(const WinningHand& hand, const WinReading& reading, bool closed) {
    return count_fu(hand, reading, closed, [](FuLine) {});
}

FuLines fu_lines(const WinningHand& hand, const WinReading& reading) {
    FuLines lines;
    count_fu(hand, reading, !any_open(hand.calls), [&](FuLine line) { lines.push_back(line); });
    return lines;
}

}  // namespace haisai::mahjong

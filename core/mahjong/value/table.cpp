#include "mahjong/value/table.hpp"

#include <algorithm>

namespace haisai::mahjong::value {
namespace {

constexpr int max_indicators = 5;

/// The unseen tiles, by how many han each would add as an ura indicator.
using UraTiles = std::array<int, copies_per_kind + 1>;

/// Sums `pay(han)` over the ways to turn `turned` of the tiles that are worth `worth` han or less.
template <class Pay>
double sum_over_ura(const UraTiles& tiles, int worth, int turned, int han, const Pay& pay) {
    if (turned == 0) return pay(han);
    if (worth < 0) return 0;
    double sum = 0;
    double ways = 1;
    for (int chosen = 0; chosen <= std::min(turned, tiles[worth]); ++chosen) {
        sum += ways * sum_over_ura(tiles, worth - 1, turned - chosen, han + chosen * worth, pay);
        ways = ways * (tiles[worth] - chosen) / (chosen + 1);
    }
    return sum;
}

}  // namespace

[[gnu::cold]] Table::Table(const Position& position)
    : calls_(position.hand.calls),
      round_(position.round),
      seat_(position.seat),
      rules_(position.rules),
      closed_(position.hand.is_closed()),
      called_(position.hand.called_counts()),
      // A table has an indicator even where the player left it out.
      ura_indicators_(std::clamp(static_cast<int>(position.indicators.size()), 1, max_indicators)) {
    const Unseen unseen = unseen_tiles(position);
    unseen_ = unseen.total();
    for (const Kind kind : all_kinds) {
        const int red = unseen.has_red(kind) ? 1 : 0;
        wall_[kind] = unseen.counts[kind] - red;
        if (red > 0) wall_[face_of(Tile(kind, true))] = 1;
        indicator_[kind] = indicator_of(kind, rules_);
    }
    for (const Tile indicator : position.indicators) ++dora_[dora_of(indicator.kind(), rules_)];
    if (const int norths = position.discards.norths; norths > 0) {
        called_[north_kind] += norths;
        called_kinds_.insert(north_kind);
        called_dora_ = norths * (1 + dora_[north_kind]);
    }
    for (const Call& call : calls_) {
        called_kinds_ = called_kinds_ | kinds_in(call.tiles);
        for (const Tile tile : call.tiles) called_dora_ += dora_in(tile);
    }
}

int Table::left(const State& state, TileSet kinds) const {
    int sum = 0;
    for_each_left(state, kinds, [&](Tile, int copies) { sum += copies; });
    return sum;
}

HandScore Table::score(const State& won, Kind winner, bool tsumo) const {
    return best_score({won.tiles().counts(), winner, calls_, round_, seat_, {.tsumo = tsumo}, rules_})
        .value_or(HandScore{});
}

float Table::mean_over_ura(const State& won, const HandScore& score, int extra_han) const {
    const auto pay = [&](int han) { return score.points(han, seat_ == Wind::east, true, rules_); };
    const int hidden = unseen_ - won.depth();
    UraTiles tiles{hidden};
    for (const Kind kind : won.held() | called_kinds_) {
        const Kind indicator = indicator_[kind];
        int copies = left(won, indicator);
        if (is_five(indicator)) copies += left(won, face_of(Tile(indicator, true)));
        copies = std::min(copies, tiles[0]);
        tiles[0] -= copies;
        tiles[won.count(kind) + called_[kind]] += copies;
    }
    const int turned = std::min(ura_indicators_, hidden);
    double ways = 1;
    for (int i = 0; i < turned; ++i) ways = ways * (hidden - i) / (i + 1);
    return static_cast<float>(sum_over_ura(tiles, copies_per_kind, turned, extra_han, pay) / ways);
}

Payout Table::payout(const State& waiting, Tile winner) const {
    State won = waiting;
    won.draw(winner);
    const HandScore silent = score(won, winner.kind(), true);
    int dora = called_dora_ + won.reds(0) + won.reds(1) + won.reds(2);
    for (const Kind kind : won.held()) dora += won.count(kind) * dora_[kind];
    // A closed tsumo has its yaku already, so riichi is one more han and no more.
    return {static_cast<float>(silent.points(dora, seat_ == Wind::east, true, rules_)),
            closed_ ? mean_over_ura(won, silent, dora + han_of(Yaku::riichi, true)) : 0, silent.yaku};
}

bool Table::has_yaku_by_ron(const State& waiting, Kind winner) const {
    State won = waiting;
    won.draw(Tile(winner));
    return !score(won, winner, false).yaku.empty();
}

}  // namespace haisai::mahjong::value

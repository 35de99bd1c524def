#include "mahjong/game/settlement.hpp"

#include <algorithm>
#include <cassert>

namespace haisai::mahjong {
namespace {

/// Collects payments to one player.
class Till {
public:
    Till(Wind winner, const Rules& rules) : winner_(winner), rules_(rules) {}

    void take(Wind from, int points) {
        deltas_[index_of(from)] -= points;
        deltas_[index_of(winner_)] += points;
    }
    void take_sticks(int sticks) { deltas_[index_of(winner_)] += sticks * points_per_stick; }
    [[nodiscard]] int ron_of(int base) const { return payments_of(base, winner_ == Wind::east, false, rules_).total; }
    [[nodiscard]] int tsumo_of(int base) const { return payments_of(base, winner_ == Wind::east, true, rules_).total; }
    void take_tsumo(int base, int honba) {
        const Payments shares = payments_of(base, winner_ == Wind::east, true, rules_, honba);
        for (const Wind seat : seats_of(rules_)) {
            if (seat != winner_) take(seat, seat == Wind::east ? shares.dealer : shares.each_non_dealer);
        }
    }
    [[nodiscard]] const BySeat<int>& deltas() const { return deltas_; }

private:
    Wind winner_;
    const Rules& rules_;
    BySeat<int> deltas_{};
};

Wind nearest_of(std::span<const Wind> winners, const Round& round) {
    return std::ranges::min(winners, {},
                            [&](Wind seat) { return steps_between(round.current(), seat, round.rules()); });
}

int sticks_taken(const Round& round, Wind winner, std::span<const Wind> winners) {
    const Wind nearest = nearest_of(winners, round);
    const auto takes_its_own = [&](Wind seat) {
        return round.rules().winners_share && seat != nearest && round.player(seat).discards.riichi;
    };
    if (winner != nearest) return takes_its_own(winner) ? 1 : 0;
    return round.standing().sticks - static_cast<int>(std::ranges::count_if(winners, takes_its_own));
}

/// The base points that the liable player answers for.
int base_in_liability(const Round& round, Wind winner, const WinValue& value) {
    const Rules& rules = round.rules();
    const int fed = yakuman_of(round.player(winner).liability->yaku, rules);
    return base_points(0, 0, rules.liability_for_all ? value.score.yakuman : std::min(fed, value.score.yakuman), rules);
}

}  // namespace

ScoredHand score_winner(const Round& round, Wind winner, std::span<const Tile> ura) {
    const Situation situation = round.situation(winner);
    ScoredHand scored{.hand = situation.hand};
    auto& tiles = scored.hand.tiles;
    if (situation.offer) tiles.push_back(situation.offer->tile);
    scored.tile = tiles.back();
    std::sort(tiles.begin(), tiles.end() - 1);
    const std::size_t turned = situation.discards.riichi ? std::min(ura.size(), round.indicators().size()) : 0;
    const DoraCount dora =
        count_dora(scored.hand, round.indicators(), ura.first(turned), round.rules(), situation.discards.norths);
    scored.value = *value_of_win(situation, dora.total());
    assert(scored.value.points > 0);
    if (scored.value.han > scored.value.score.han) scored.dora = dora;
    return scored;
}

std::optional<Wind> liable_for(const Round& round, Wind winner, const WinValue& value) {
    const auto& liability = round.player(winner).liability;
    if (!liability || !value.score.yaku.contains(liability->yaku)) return {};
    return liability->seat;
}

BySeat<int> pay_win(const Round& round, Wind winner, const WinValue& value, std::span<const Wind> winners) {
    const Rules& rules = round.rules();
    const Wind from = round.current();
    const int honba = rules.winners_share || winner == nearest_of(winners, round) ? round.standing().honba : 0;
    const std::optional<Wind> liable = liable_for(round, winner, value);
    const int fed_base = liable ? base_in_liability(round, winner, value) : 0;
    const int other_base = base_points(value.han, value.score.fu, value.score.yakuman, rules) - fed_base;

    Till till(winner, rules);
    till.take_sticks(sticks_taken(round, winner, winners));
    if (from == winner) {
        till.take_tsumo(other_base, liable ? 0 : honba);
        if (liable) till.take(*liable, till.tsumo_of(fed_base) + honba * points_per_honba(rules));
    } else {
        till.take(from, till.ron_of(other_base) + till.ron_of(fed_base) / 2);
        if (liable) till.take(*liable, till.ron_of(fed_base) / 2);
        till.take(liable && rules.liable_pays_honba ? *liable : from, honba * points_per_honba(rules));
    }
    return till.deltas();
}

BySeat<int> pay_alone(Wind winner, Wind from, int base, int honba, int sticks, const Rules& rules) {
    Till till(winner, rules);
    till.take_sticks(sticks);
    from == winner ? till.take_tsumo(base, honba)
                   : till.take(from, till.ron_of(base) + honba * points_per_honba(rules));
    return till.deltas();
}

BySeat<int> pay_tenpai(const BySeat<bool>& tenpai, const Rules& rules) {
    const auto ready = static_cast<int>(std::count(tenpai.begin(), tenpai.begin() + rules.players, true));
    BySeat<int> deltas{};
    if (ready == 0 || ready == rules.players) return deltas;
    for (int seat = 0; seat < rules.players; ++seat)
        deltas[seat] = tenpai[seat] ? noten_pool(rules) / ready : -noten_pool(rules) / (rules.players - ready);
    return deltas;
}

BySeat<int> pay_nagashi(const Round& round) {
    constexpr int mangan_han = 5;
    BySeat<int> deltas{};
    for (const Wind seat : seats_of(round.rules())) {
        if (!round.has_nagashi(seat)) continue;
        Till till(seat, round.rules());
        till.take_tsumo(base_points(mangan_han, 0, 0, round.rules()), 0);
        std::ranges::transform(deltas, till.deltas(), deltas.begin(), std::plus());
    }
    return deltas;
}

}  // namespace haisai::mahjong

#include "mahjong/advice/stakes.hpp"

#include "mahjong/game/settlement.hpp"
#include "mahjong/table/progress.hpp"

namespace haisai::mahjong {
namespace {

/// A cheap, a middling and a dear hand as multiples of the mean, and the share of each.
constexpr std::array<std::pair<float, float>, 3> spread_of_sizes{{{0.35F, 0.35F}, {1, 0.35F}, {1.758F, 0.3F}}};
constexpr int middling_size = 4;

}  // namespace

Endings::Endings(const Position& position, const PlaceWeights& weights, bool declares)
    : rules_(position.rules),
      weights_(weights),
      seat_(position.seat),
      books_(books_of(position)),
      score_before_(books_.scores[index_of(seat_)]) {
    if (!declares) return;
    books_.scores[index_of(seat_)] -= points_per_stick;
    ++books_.sticks;
}

Worth Endings::settle(const BySeat<int>& deltas, Ending ending, bool dealer_holds) const {
    Books settled = books_;
    for (int seat = 0; seat < max_seats; ++seat) settled.scores[seat] += deltas[seat];
    if (is_win(ending)) settled.sticks = 0;
    const FinalOutlook outlook =
        final_outlook(after_round(settled, ending, dealer_holds, rules_), index_of(seat_), rules_, weights_);
    return {static_cast<float>(settled.scores[index_of(seat_)] - score_before_), outlook.final_points, outlook.places};
}

Worth Endings::win(Wind winner, Wind from, float size) const {
    return settle(pay_alone(winner, from, static_cast<int>(size / 4), books_.honba, books_.sticks, rules_), Ending::ron,
                  winner == Wind::east);
}

Worth Endings::opponent_win(Wind winner, Wind from, float points) const {
    const float size = winner == Wind::east ? points / 1.5F : points;
    Worth mean;
    for (const auto& [times, share] : spread_of_sizes) mean.add(win(winner, from, times * size), share);
    return mean;
}

Worth Endings::draw(const BySeat<bool>& tenpai) const {
    return settle(pay_tenpai(tenpai, rules_), Ending::exhaustive_draw, tenpai[index_of(Wind::east)]);
}

Worth Endings::abort() const { return settle({}, Ending::nine_terminals, true); }

Stakes::Stakes(const Endings& endings, Wind seat, const Profiles& profiles) {
    for (int size = 0; size < size_count; ++size) {
        for (const Profile& from : profiles)
            wins_[0][size].add(endings.win(seat, from.seat, win_sizes[size]), 1.0F / 3);
        wins_[1][size] = endings.win(seat, seat, win_sizes[size]);
    }
    others_[own_ron] = wins_[0][middling_size];
    others_[own_tsumo] = wins_[1][middling_size];

    float all_wins = 0;
    for (const Profile& each : profiles) all_wins += each.wins_round + 1e-6F;
    for (const Profile& winner : profiles) {
        const float share = (winner.wins_round + 1e-6F) / all_wins;
        // A hand in riichi is already what it will be, and a tsumo adds a han to a closed one.
        const float ron = winner.riichi ? std::min(winner.ron_points, winner.win_points) : 0.92F * winner.win_points;
        others_[deal_in].add(endings.opponent_win(winner.seat, seat, ron), share);
        others_[other_tsumo].add(endings.opponent_win(winner.seat, winner.seat, 1.12F * winner.win_points), share);
        for (const Profile& loser : profiles) {
            if (loser.seat != winner.seat)
                others_[other_ron].add(endings.opponent_win(winner.seat, loser.seat, ron), share / 2);
        }
    }
    for (unsigned who = 0; who < 1U << max_seats; ++who) {
        BySeat<bool> tenpai{};
        float chance = 1;
        for (int steps = 0; steps < max_seats; ++steps) {
            const bool is_ready = tenpai[index_of(seat_after(seat, Rules{}, steps))] = (who >> steps & 1) != 0;
            if (steps > 0)
                chance *= is_ready ? profiles[steps - 1].tenpai_at_draw : 1 - profiles[steps - 1].tenpai_at_draw;
        }
        if (chance > 0)
            others_[tenpai[index_of(seat)] ? draw_in_tenpai : draw_in_noten].add(endings.draw(tenpai), chance);
    }
}

const Worth& Stakes::of(Fate fate) const { return others_[fate]; }

Worth Stakes::of(const Forecast& forecast) const {
    Worth mean;
    for (const Fate way : {own_ron, own_tsumo}) {
        for (int size = 0; size < size_count; ++size)
            mean.add(wins_[way][size], forecast.fates[way] * forecast.sizes[way][size]);
    }
    for (int fate = deal_in; fate < fate_count; ++fate) mean.add(others_[fate], forecast.fates[fate]);
    return mean;
}

}  // namespace haisai::mahjong

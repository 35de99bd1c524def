#include "mahjong/engine/stakes.hpp"

#include <cmath>
#include <numeric>

#include "mahjong/table/progress.hpp"

namespace haisai::mahjong::engine {
namespace {

/// Of the logarithm of a win's size, around what the table lets one expect.
constexpr float size_deviation = 0.6F;

/// A share for each of `rungs`, bell-shaped over their logarithms, whose mean is `base`.
template <std::size_t Count>
std::array<float, Count> shares_around(const std::array<int, Count>& rungs, float base) {
    std::array<float, Count> logarithms{};
    std::ranges::transform(rungs, logarithms.begin(), [](int rung) { return std::log(static_cast<float>(rung)); });
    base = std::clamp(base, 1.1F * static_cast<float>(rungs.front()), 0.9F * static_cast<float>(rungs.back()));
    std::array<float, Count> shares{};
    float centre = std::log(base);
    for (int attempt = 0; attempt < 4; ++attempt) {
        float total = 0;
        float sum = 0;
        for (std::size_t rung = 0; rung < Count; ++rung) {
            const float away = (logarithms[rung] - centre) / size_deviation;
            total += shares[rung] = std::exp(-away * away / 2);
            sum += shares[rung] * static_cast<float>(rungs[rung]);
        }
        for (float& share : shares) share /= total;
        centre += 1.2F * std::log(base * total / sum);
    }
    return shares;
}

}  // namespace

Stakes::Stakes(const Position& position, const Tariff& tariff, const PlaceWeights& weights, When when)
    : rules_(position.rules),
      tariff_(tariff),
      weights_(weights),
      seat_(position.seat),
      books_(books_of(position)),
      score_before_(books_.scores[index_of(seat_)]) {
    if (const auto declarer = unpaid_riichi(position); declarer && when != When::now) {
        // Scores that were typed in may show that stick as paid.
        const int all = std::reduce(books_.scores.begin(), books_.scores.end(), points_per_stick * (books_.sticks + 1));
        if (all != rules_.players * rules_.starting_points) books_.scores[index_of(*declarer)] -= points_per_stick;
        ++books_.sticks;
    }
    if (when != When::after_declaring) return;
    books_.scores[index_of(seat_)] -= points_per_stick;
    ++books_.sticks;
}

Worth Stakes::settle(const BySeat<int>& deltas, Ending ending, bool dealer_holds) const {
    Books settled = books_;
    for (int seat = 0; seat < rules_.players; ++seat) settled.scores[seat] += deltas[seat];
    if (is_win(ending)) settled.sticks = 0;
    const FinalOutlook outlook =
        final_outlook(after_round(settled, ending, dealer_holds, rules_), index_of(seat_), rules_, weights_);
    Worth worth;
    worth[points] = static_cast<float>(settled.scores[index_of(seat_)] - score_before_);
    worth[pay] =
        (tariff_.per_thousand * (outlook.score - tariff_.origin) + tariff_.per_thousand_now * worth[points]) / 1000;
    for (int place = 0; place < rules_.players; ++place) {
        worth[first_place + place] = outlook.places[place];
        worth[pay] += outlook.places[place] * tariff_.places[place];
    }
    return worth;
}

Worth Stakes::win(Wind winner, Wind from, int base) const {
    return settle(pay_alone(winner, from, base, books_.honba, books_.sticks, rules_), Ending::ron,
                  winner == Wind::east);
}

Worth Stakes::own_win(Wind from, int base) const {
    Worth worth = win(seat_, from, base);
    worth[wins] = 1;
    worth[hand_points] = static_cast<float>(payments_of(base, seat_ == Wind::east, from == seat_, rules_).total);
    return worth;
}

Worth Stakes::own_win_by(bool tsumo, int base) const {
    if (tsumo) return own_win(seat_, base);
    Worth mean;
    for (int steps = 1; steps < rules_.players; ++steps)
        mean.add(own_win(seat_after(seat_, rules_, steps), base), 1.0F / static_cast<float>(rules_.players - 1));
    return mean;
}

const Stakes::Ladder& Stakes::ladder_of(Wind winner, Payer payer) const {
    std::optional<Ladder>& known = ladders_[index_of(winner)][payer];
    if (known) return *known;
    SmallVector<Wind, max_seats> sources;
    for (const Wind from : seats_of(rules_)) {
        if ((from == winner ? everyone : from == seat_ ? the_player : another) == payer) sources.push_back(from);
    }
    Ladder& ladder = known.emplace();
    for (std::size_t rung = 0; rung < rungs.size(); ++rung) {
        for (const Wind from : sources)
            ladder[rung].add(win(winner, from, rungs[rung]), 1.0F / static_cast<float>(sources.size()));
        ladder[rung][deals_in] = payer == the_player ? 1 : 0;
    }
    return ladder;
}

Worth Stakes::opponent_win(Wind winner, Payer payer, float points) const {
    const Ladder& ladder = ladder_of(winner, payer);
    const auto shares = shares_around(rungs, points / (winner == Wind::east ? 6 : 4));
    Worth mean;
    for (std::size_t rung = 0; rung < rungs.size(); ++rung) mean.add(ladder[rung], shares[rung]);
    return mean;
}

Worth Stakes::exhaustive_draw(bool tenpai, std::span<const float> others) const {
    Worth mean;
    for (unsigned who = 0; who < 1U << others.size(); ++who) {
        BySeat<bool> is_tenpai{};
        is_tenpai[index_of(seat_)] = tenpai;
        float chance = 1;
        for (int other = 0; other < std::ssize(others); ++other) {
            const bool is_ready = (who >> other & 1) != 0;
            is_tenpai[index_of(seat_after(seat_, rules_, other + 1))] = is_ready;
            chance *= is_ready ? others[other] : 1 - others[other];
        }
        std::optional<Worth>& known = draws_[2 * who + (tenpai ? 1 : 0)];
        if (!known)
            known = settle(pay_tenpai(is_tenpai, rules_), Ending::exhaustive_draw, is_tenpai[index_of(Wind::east)]);
        mean.add(*known, chance);
    }
    return mean;
}

Worth Stakes::abort() const { return settle({}, Ending::nine_terminals, true); }

}  // namespace haisai::mahjong::engine

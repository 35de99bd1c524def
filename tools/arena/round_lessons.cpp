#include "arena/round_lessons.hpp"

namespace haisai::arena {

Fate fate_of(const RoundRecord& round, int player) {
    if (round.ending == Ending::exhaustive_draw) return round.tenpai[player] ? draw_in_tenpai : draw_in_noten;
    if (round.ending == Ending::tsumo) return round.wins[0].player == player ? own_tsumo : other_tsumo;
    if (round.ending != Ending::ron) return other_ron;
    if (round.wins[0].from == player) return deal_in;
    return std::ranges::count(round.wins, player, &WinRecord::player) > 0 ? own_ron : other_ron;
}

Outcome::Outcome(const Forecast& forecast) : weighted(forecast) {
    for (const Fate way : {own_ron, own_tsumo}) {
        for (float& share : weighted.sizes[way]) share *= forecast.fates[way];
    }
}

Outcome Outcome::mixed(const Outcome& other, float part) const {
    Outcome mix = *this;
    const auto move = [&](float& value, float toward) { value += part * (toward - value); };
    for (int fate = 0; fate < fate_count; ++fate) move(mix.weighted.fates[fate], other.weighted.fates[fate]);
    for (const Fate way : {own_ron, own_tsumo}) {
        for (int size = 0; size < size_count; ++size)
            move(mix.weighted.sizes[way][size], other.weighted.sizes[way][size]);
    }
    move(mix.weighted.stick_lost, other.weighted.stick_lost);
    return mix;
}

float Outcome::income() const {
    float sum = 0;
    for (const SizeShares& shares : weighted.sizes) {
        for (int size = 0; size < size_count; ++size) sum += shares[size] * win_sizes[size];
    }
    return sum;
}

RoundNetwork::Output RoundLesson::slope(const RoundNetwork::Output& output) const {
    const Forecast said = forecast_from(output);
    const Forecast& truth = target.weighted;
    RoundNetwork::Output slopes{};
    for (int fate = 0; fate < fate_count; ++fate) slopes[fate] = said.fates[fate] - truth.fates[fate];
    for (const Fate way : {own_ron, own_tsumo}) {
        for (int size = 0; size < size_count; ++size)
            slopes[first_size_output + way * size_count + size] =
                truth.fates[way] * said.sizes[way][size] - truth.sizes[way][size];
    }
    slopes[stick_output] = 0.3F * (said.stick_lost - truth.stick_lost);
    return slopes;
}

Outcome outcome_of(const Appraisal& move, const Outcome& after) {
    Outcome outcome = after;
    if (move.move.type == MoveType::riichi) outcome.weighted.stick_lost = 1 - after.weighted.win();
    // The chance of dealing in has far less noise than whether it happened.
    return outcome.mixed(Outcome(deal_in), move.deal_in_now);
}

std::vector<std::optional<Outcome>> what_followed(const std::vector<Decision>& decisions, const RoundRecord& round,
                                                  int player, float trace) {
    std::vector<std::optional<Outcome>> outcomes(decisions.size());
    const Fate fate = fate_of(round, player);
    std::optional<Outcome> later;
    if (fate > deal_in) later = Outcome(fate);
    for (auto index = std::ssize(decisions) - 1; index >= 0; --index) {
        const Appraisal& taken = decisions[index].taken;
        const bool is_claim = taken.move.type == MoveType::chi || taken.move.type == MoveType::pon;
        // A claim's forecast is of the discard after it, which is a decision of its own.
        if (taken.facts && !is_claim) outcomes[index] = later;
        Outcome after(taken.forecast);
        if (later && taken.facts) after = after.mixed(*later, is_claim ? 1 : trace);
        later = decisions[index].of_best.value_or(outcome_of(taken, after));
    }
    return outcomes;
}

void add_round_lessons(std::vector<RoundLesson>& lessons, const std::vector<Decision>& decisions,
                       const RoundRecord& round, int player) {
    constexpr float trace = 0.75F;
    const auto outcomes = what_followed(decisions, round, player, trace);
    for (auto index = std::ssize(decisions) - 1; index >= 0; --index) {
        if (outcomes[index]) lessons.push_back({decisions[index].taken.input, *outcomes[index]});
    }
}

}  // namespace haisai::arena

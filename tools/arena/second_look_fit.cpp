// Fits the second look's weights. Now and then a player takes one of the contenders at random, and what follows shows
// how much of each finding the network had missed.

#include <cstdio>
#include <numeric>

#include "arena/commands.hpp"
#include "arena/descent.hpp"
#include "arena/habits.hpp"
#include "arena/parallel.hpp"
#include "arena/round_lessons.hpp"
#include "arena/silence_fit.hpp"

namespace haisai::arena {
namespace {

/// Higher than the network's own, since its next forecasts share the errors that are to be found.
constexpr float trace = 0.9F;

/// What one forecast promised, and what followed.
struct Trial {
    Findings findings;
    float win;
    float real_win;
    /// The real chance of winning, weighted by the real size over the promised one.
    float real_income;
};

struct Trials {
    std::vector<Trial> discards;
    std::vector<SilenceTrial> silences;
};

class Trier {
public:
    Trier(const AdviceWeights& weights, std::uint64_t seed)
        : weights_(weights), random_(~seed), game_(Referee({}), seed) {
        std::ranges::generate(habits_, [&] { return any_habits(random_); });
    }

    Trials play() {
        const Referee& referee = game_.referee();
        while (referee.stage() != Referee::Stage::after_game) {
            const bool is_in_round = referee.stage() == Referee::Stage::in_round;
            Choices choices;
            for (int player = 0; player < max_seats; ++player) {
                if (!referee.moves(player).empty()) choices[player] = decide(player);
            }
            game_.play(choices).value();
            if (!is_in_round || referee.stage() == Referee::Stage::in_round) continue;
            for (int player = 0; player < max_seats; ++player) finish_round(player);
        }
        return std::move(trials_);
    }

private:
    Move decide(int player) {
        const Position position = game_.referee().position(player).value();
        Adviser adviser(position, AdviceGoal::placement, weights_);
        const std::vector<Appraisal> rows = adviser.weigh_all(game_.referee().moves(player));
        const auto liking = [&](const Appraisal& row) {
            return row.worth.final_points + habits_[player].liking(row, adviser.scene());
        };
        const Appraisal* taken = &*std::ranges::max_element(rows, {}, liking);
        try_silence(player, rows, adviser.scene());
        const auto contenders = random_.below(3) == 0 ? search_contenders(rows, adviser.scene(), AdviceGoal::placement)
                                                      : std::vector<Contender>();
        if (!contenders.empty()) {
            const Contender& tried = contenders[random_.below(static_cast<int>(contenders.size()))];
            taken = &rows[tried.row];
            tried_[player].emplace_back(decisions_[player].size(), tried.findings);
        }
        decisions_[player].push_back({*taken});
        return taken->move;
    }

    void try_silence(int player, std::span<const Appraisal> rows, const Scene& scene) {
        const auto silent = std::ranges::find(rows, Move{MoveType::discard, rows.front().discard}, &Appraisal::move);
        const Appraisal* riichi = silent != rows.end() ? riichi_beside(*silent, rows, scene) : nullptr;
        if (riichi == nullptr) return;
        ByFate fates = riichi->forecast.fates;
        for (float& chance : fates) chance *= 1 - riichi->deal_in_now;
        fates[deal_in] += riichi->deal_in_now;
        trials_.silences.push_back({fates, fate_in_silence(game_, player, silent->move, weights_)});
    }

    void finish_round(int player) {
        const auto outcomes = what_followed(decisions_[player], game_.referee().rounds().back(), player, trace);
        for (const auto& [index, findings] : tried_[player]) {
            if (!outcomes[index]) continue;
            const Forecast& promised = decisions_[player][index].taken.forecast;
            trials_.discards.push_back({findings, promised.win(), outcomes[index]->weighted.win(),
                                        outcomes[index]->income() / promised.mean_size()});
        }
        decisions_[player].clear();
        tried_[player].clear();
    }

    const AdviceWeights& weights_;
    Random random_;
    SeededGame game_;
    ByPlayer<Habits> habits_;
    ByPlayer<std::vector<Decision>> decisions_;
    /// By the place among the decisions.
    ByPlayer<std::vector<std::pair<std::size_t, Findings>>> tried_;
    Trials trials_;
};

/// The weights that make `promised` times their factor a true forecast of `real`, by Poisson regression.
Findings regress(const std::vector<Trial>& trials, float Trial::* promised, float Trial::* real) {
    // Findings that go together would otherwise take large weights of opposite signs from the luck of the games.
    constexpr float pull_to_zero = 1.5;
    constexpr int steps = 600;
    Descent descent(Findings{});
    for (int step = 0; step < steps; ++step) {
        for (const Trial& trial : trials) {
            const float logarithm =
                std::inner_product(trial.findings.begin(), trial.findings.end(), descent.weights.begin(), 0.0F);
            const float error = trial.*promised * std::exp(logarithm) - trial.*real;
            for (std::size_t i = 0; i < trial.findings.size(); ++i) descent.slope[i] += error * trial.findings[i];
        }
        for (std::size_t i = 0; i < descent.slope.size(); ++i) descent.slope[i] += pull_to_zero * descent.weights[i];
        descent.step(0.03F * static_cast<float>(steps - step) / steps, 0);
    }
    Findings fitted;
    std::ranges::copy(descent.weights, fitted.begin());
    return fitted;
}

}  // namespace

void fit_second_look(const std::string& folder, std::uint64_t seed, int games, int threads) {
    const std::unique_ptr<Model> model = load_model(folder);
    const ModelView view(*model);
    const std::uint64_t first_seed = seed_for_fitting(Random(seed).next());
    const auto play = [&](int game) { return Trier(view.advice, first_seed + game).play(); };
    Trials all;
    for (const auto& [discards, silences] : in_parallel(games, threads, play)) {
        all.discards.insert(all.discards.end(), discards.begin(), discards.end());
        all.silences.insert(all.silences.end(), silences.begin(), silences.end());
    }
    model->second_look = {regress(all.discards, &Trial::win, &Trial::real_win),
                          regress(all.discards, &Trial::real_win, &Trial::real_income), fit_silence(all.silences)};
    save_second_look(*model, folder);
    std::printf("%zu discards and %zu silences tried\n", all.discards.size(), all.silences.size());
}

}  // namespace haisai::arena

// Fits the second look's weights. Now and then a player takes one of the contenders at random, and what follows shows
// how much of each finding the network had missed.

#include <cstdio>
#include <numeric>

#include "arena/commands.hpp"
#include "arena/descent.hpp"
#include "arena/habits.hpp"
#include "arena/parallel.hpp"
#include "arena/round_lessons.hpp"
#include "mahjong/game/seeded_game.hpp"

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

class Trier {
public:
    Trier(const AdviceWeights& weights, std::uint64_t seed)
        : weights_(weights), random_(~seed), game_(Referee({}), seed) {
        std::ranges::generate(habits_, [&] { return any_habits(random_); });
    }

    std::vector<Trial> play() {
        const Referee& referee = game_.referee();
        while (referee.stage() != Referee::Stage::after_game) {
            const bool is_in_round = referee.stage() == Referee::Stage::in_round;
            Choices choices;
            for (int player = 0; player < seat_count; ++player) {
                if (!referee.moves(player).empty()) choices[player] = decide(player);
            }
            game_.play(choices).value();
            if (!is_in_round || referee.stage() == Referee::Stage::in_round) continue;
            for (int player = 0; player < seat_count; ++player) finish_round(player);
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

    void finish_round(int player) {
        const auto outcomes = what_followed(decisions_[player], game_.referee().rounds().back(), player, trace);
        for (const auto& [index, findings] : tried_[player]) {
            if (!outcomes[index]) continue;
            const Forecast& promised = decisions_[player][index].taken.forecast;
            trials_.push_back({findings, promised.win(), outcomes[index]->weighted.win(),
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
    std::vector<Trial> trials_;
};

/// The weights that make `promised` times their factor a true forecast of `real`, by Poisson regression.
Findings regress(const std::vector<Trial>& trials, float Trial::* promised, float Trial::* real) {
    // Findings that go together would otherwise take large weights of opposite signs from the luck of the games.
    constexpr float pull_to_zero = 3;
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
    std::vector<Trial> trials;
    for (const auto& of_game :
         in_parallel(games, threads, [&](int game) { return Trier(view.advice, first_seed + game).play(); }))
        trials.insert(trials.end(), of_game.begin(), of_game.end());
    model->second_look = {regress(trials, &Trial::win, &Trial::real_win),
                          regress(trials, &Trial::real_win, &Trial::real_income)};
    save_second_look(*model, folder);
    std::printf("%zu trials\n", trials.size());
}

}  // namespace haisai::arena

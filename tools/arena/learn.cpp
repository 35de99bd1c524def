#include <cstdio>
#include <ctime>

#include "arena/commands.hpp"
#include "arena/parallel.hpp"
#include "arena/self_play.hpp"
#include "arena/wait_fit.hpp"

namespace haisai::arena {
namespace {

constexpr int games_in_generation = 100;
/// A blank model is led for this many generations, less and less.
constexpr int guided_generations = 12;

/// The latest lessons, from which batches are drawn at random.
template <class Lesson>
class Memory {
public:
    explicit Memory(std::size_t capacity) : capacity_(capacity) { lessons_.reserve(capacity); }

    void add(const std::vector<Lesson>& more) {
        for (const Lesson& lesson : more) {
            if (lessons_.size() < capacity_) {
                lessons_.push_back(lesson);
            } else {
                lessons_[added_ % capacity_] = lesson;
            }
            ++added_;
        }
    }
    [[nodiscard]] const std::vector<Lesson>& all() const { return lessons_; }

    [[nodiscard]] const Lesson& any(Random& random) const {
        // Play changes quickly at first, and older lessons would hold it back. Later they average its luck away.
        const auto latest = static_cast<int>(std::min(lessons_.size(), capacity_ / 12 + added_ / 5));
        return lessons_[(added_ - 1 - random.below(latest)) % capacity_];
    }

    template <class Fit>
    void teach(Fit& fit, int batches, int batch_size, float rate, float follow, Random& random) const {
        for (int batch = 0; batch < batches && !lessons_.empty(); ++batch) {
            for (int i = 0; i < batch_size; ++i) fit.add(any(random));
            fit.step(rate, follow);
        }
    }

private:
    std::size_t capacity_;
    std::size_t added_ = 0;
    std::vector<Lesson> lessons_;
};

class School {
public:
    School(Model& model, std::uint64_t seed)
        : model_(model),
          random_(seed),
          round_fit_(model.round),
          profile_fit_(model.profile),
          riichi_fit_(model.riichi_waits),
          silent_fit_(model.silent_waits) {}

    void remember(const Lessons& lessons) {
        round_.add(lessons.round);
        pairs_.add(lessons.pairs);
        profile_.add(lessons.profile);
        places_.add(lessons.places);
        rons_.add(lessons.rons);
        for (const WaitLesson& lesson : lessons.waits) (lesson.riichi ? riichi_waits_ : silent_waits_).add({lesson});
    }

    void study(float rate) {
        // The mean that plays spans a few generations at a high rate, and ten at a low one.
        const float follow = std::clamp(rate, 1e-4F, 1e-2F);
        study_rounds(rate, follow);
        profile_.teach(profile_fit_, 500, 128, 2 * rate, 2 * follow, random_);
        riichi_waits_.teach(riichi_fit_, 100, 96, 8 * rate, 10 * follow, random_);
        silent_waits_.teach(silent_fit_, 60, 96, 8 * rate, 10 * follow, random_);
    }

    void count_places_and_rons() {
        fit_places(model_.places, places_.all());
        std::array<std::array<std::pair<double, int>, 2>, 2> sums{};
        for (const RonLesson& ron : rons_.all()) {
            auto& [points, count] = sums[ron.to_dealer ? 1 : 0][ron.on_dora ? 1 : 0];
            points += ron.points;
            ++count;
        }
        for (int cell = 0; cell < 4; ++cell) {
            const auto [points, count] = sums[cell / 2][cell % 2];
            if (count > 0) model_.ron_points[cell / 2][cell % 2] = static_cast<float>(points / count);
        }
    }

    void print_classes() const {
        std::printf("fresh riichi, said/self-play/published:");
        for (int i = 0; i < std::ssize(published_percent); ++i)
            std::printf(" %.1f/%.1f/%.1f", riichi_fit_.said_percent(i), riichi_fit_.true_percent(i),
                        published_percent[i]);
        std::printf("\n");
    }

private:
    void study_rounds(float rate, float follow) {
        if (pairs_.all().empty()) return round_.teach(round_fit_, 1000, 256, rate, follow, random_);
        // A gap has about a tenth of the variance of a single outcome.
        constexpr float weight_of_gap = 10;
        for (int batch = 0; batch < 1000; ++batch) {
            for (int i = 0; i < 128; ++i) {
                round_fit_.add(round_.any(random_));
                const PairLesson& pair = pairs_.any(random_);
                round_fit_.add_gap(pair.made, pair.rival, weight_of_gap);
            }
            round_fit_.step(rate, follow);
        }
    }

    Model& model_;
    Random random_;
    NetworkFit<RoundNetwork> round_fit_;
    NetworkFit<ProfileNetwork> profile_fit_;
    WaitFit riichi_fit_;
    WaitFit silent_fit_;
    Memory<RoundLesson> round_{4'000'000};
    /// These look only one move ahead. Fresh ones alone would let the forecasts chase their own errors.
    Memory<PairLesson> pairs_{1'500'000};
    Memory<ProfileLesson> profile_{2'000'000};
    Memory<WaitLesson> riichi_waits_{200'000};
    Memory<WaitLesson> silent_waits_{200'000};
    Memory<PlaceLesson> places_{100'000};
    Memory<RonLesson> rons_{50'000};
};

}  // namespace

void learn(const LearnOptions& options) {
    Random random(options.seed);
    const std::unique_ptr<Model> model = options.from.empty() ? blank_model(random) : load_model(options.from);
    const auto school = std::make_unique<School>(*model, random.next());
    for (int generation = 1; generation <= options.generations; ++generation) {
        const float guided =
            options.from.empty() ? std::max(1 - static_cast<float>(generation - 1) / guided_generations, 0.0F) : 0;
        const std::uint64_t first_seed = seed_for_fitting(random.next());
        const ModelView view(*model);
        Tally tally;
        const Schooling schooling{.guidance = 3 * guided * guided, .follows_rivals = options.follows_rivals};
        const auto play = [&](int game) { return play_to_learn(view.advice, first_seed + game, schooling); };
        for (const Lessons& lessons : in_parallel(games_in_generation, options.threads, play)) {
            school->remember(lessons);
            tally.add(lessons.tally);
        }
        const float progress = static_cast<float>(generation) / static_cast<float>(options.generations);
        const float rate = options.first_rate * std::pow(options.last_rate / options.first_rate, progress);
        // A fitted model would lose more than it gains from the few lessons of its first generations.
        school->study(options.from.empty() ? rate : rate * std::min(static_cast<float>(generation) / 10, 1.0F));
        std::printf("%d, %.0f s: %s\n", generation, static_cast<double>(std::clock()) / CLOCKS_PER_SEC,
                    tally.text().c_str());
        if (generation % 10 == 0 || generation == options.generations) {
            school->count_places_and_rons();
            school->print_classes();
            save_model(*model, options.folder);
        }
        std::fflush(stdout);
    }
}

}  // namespace haisai::arena

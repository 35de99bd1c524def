#include <catch2/catch_approx.hpp>
#include <catch2/catch_test_macros.hpp>

#include "arena/self_play.hpp"
#include "arena/wait_fit.hpp"

using namespace haisai;
using namespace haisai::arena;
using Catch::Approx;

TEST_CASE("a network learns what its lessons teach, and is saved and loaded") {
    Random random(1);
    const auto model = blank_model(random);
    std::array<ProfileLesson, 2> lessons{};
    lessons[0].input[3] = lessons[1].input[7] = 1;
    lessons[0].targets[is_tenpai] = 0.2;
    lessons[1].targets[is_tenpai] = 0.9;
    lessons[1].targets[ron_size] = 2;
    NetworkFit<ProfileNetwork> fit(model->profile);
    for (int step = 0; step < 300; ++step) {
        for (const ProfileLesson& lesson : lessons) fit.add(lesson);
        fit.step(0.003F, 0.1F);
    }
    const auto folder = std::filesystem::current_path() / "saved-model";
    save_model(*model, folder);
    const auto loaded = load_model(folder);
    CHECK(logistic(loaded->profile.run(lessons[0].input).output[is_tenpai]) == Approx(0.2).margin(0.01));
    CHECK(logistic(loaded->profile.run(lessons[1].input).output[is_tenpai]) == Approx(0.9).margin(0.01));
    CHECK(std::exp(loaded->profile.run(lessons[1].input).output[ron_size]) == Approx(2).margin(0.05));
    std::filesystem::resize_file(folder / "round.inc", 100);
    CHECK_THROWS(load_model(folder));
}

TEST_CASE("a game of self-play gives lessons that add up, and from which waits can be learnt") {
    const Lessons lessons = play_to_learn(fitted_advice(), 1, {.follows_rivals = true});
    REQUIRE(lessons.round.size() > 100);
    const auto adds_up = [](const RoundLesson& lesson) {
        float total = 0;
        for (const float chance : lesson.target.weighted.fates) total += chance;
        return std::abs(total - 1) < 1e-3;
    };
    CHECK(std::ranges::all_of(lessons.round, adds_up));

    WaitFactors factors;
    const auto chance_of_true_waits = [&] {
        double sum = 0;
        for (const WaitLesson& lesson : lessons.waits)
            sum += weigh_waits(lesson.clues, lesson.open, factors).chances()[*lesson.waits.begin()];
        return sum;
    };
    const double before = chance_of_true_waits();
    WaitFit fit(factors);
    for (int step = 0; step < 10; ++step) {
        for (const WaitLesson& lesson : lessons.waits) fit.add(lesson);
        fit.step(0.03F, 1);
    }
    CHECK(chance_of_true_waits() > 1.2 * before);
}

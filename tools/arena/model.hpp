#pragma once

// Every fitted weight, and the files that hold them: lists of numbers that the core includes as they are.

#include <filesystem>
#include <memory>

#include "common/random.hpp"
#include "mahjong/advice/adviser.hpp"

namespace haisai::arena {

using namespace mahjong;

struct Model {
    RoundNetwork round{};
    ProfileNetwork profile{};
    WaitFactors riichi_waits;
    WaitFactors silent_waits;
    /// As `weights::ron_points`.
    std::array<std::array<float, 2>, 2> ron_points{{{5000, 7000}, {7500, 10500}}};
    PlaceWeights places{5, 15, 10, 0};
    SecondLookWeights second_look{.silence = {1, 1, 1, 1, 1, 1, 1}};
};

/// A model that knows nothing: small random weights, and every wait as likely as its combinations.
[[nodiscard]] std::unique_ptr<Model> blank_model(Random& random);

/// These throw if a file can't be read or written, or has too few or too many numbers.
[[nodiscard]] std::unique_ptr<Model> load_model(const std::filesystem::path& folder);
void save_model(const Model& model, const std::filesystem::path& folder);
void save_second_look(const Model& model, const std::filesystem::path& folder);

/// A match's seeds are small numbers, so none of these is among them.
[[nodiscard]] constexpr std::uint64_t seed_for_fitting(std::uint64_t any) { return any | std::uint64_t{1} << 62; }

/// A model as the adviser takes it.
struct ModelView {
    explicit ModelView(const Model& model)
        : profile{model.profile, model.riichi_waits, model.silent_waits,
                  model.ron_points[0][1] / model.ron_points[0][0]},
          advice{profile, model.round, model.places, model.second_look} {}
    ModelView(const ModelView&) = delete;

    ProfileWeights profile;
    AdviceWeights advice;
};

}  // namespace haisai::arena

#pragma once

namespace haisai {

/// How the committed weights placed against three of majiang-ai. docs/advice.md has the method.
struct AdviserStrength {
    int games = 0;
    double mean_place = 0;
    double standard_error = 0;
};

inline constexpr AdviserStrength adviser_strength{.games = 1000, .mean_place = 2.281, .standard_error = 0.035};

}  // namespace haisai

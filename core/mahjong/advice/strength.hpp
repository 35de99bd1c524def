#pragma once

namespace haisai {

/// How the committed weights placed against three of majiang-ai. docs/advice.md has the method.
struct AdviserStrength {
    int games = 0;
    double mean_place = 0;
    double standard_error = 0;
};

inline constexpr AdviserStrength adviser_strength{};

}  // namespace haisai

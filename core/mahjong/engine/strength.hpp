#pragma once

namespace haisai {

/// How the committed weights placed against three of majiang-ai. docs/contributing/engine.md has the method.
struct AdviserStrength {
    int games = 0;
    double mean_place = 0;
    double standard_error = 0;
};

inline constexpr AdviserStrength adviser_strength{.games = 1000, .mean_place = 2.208, .standard_error = 0.031};

/// The pay that Play's weaker levels give away in 100 decisions, under the rules' final points. The strong level is
/// the adviser, and gives away none. `npm run arena -- level` measures them.
struct LevelErrors {
    double casual;
    double regular;
};

inline constexpr LevelErrors level_errors_of_four{.casual = 10.0, .regular = 4.1};
inline constexpr LevelErrors level_errors_of_three{.casual = 13.2, .regular = 5.9};

}  // namespace haisai

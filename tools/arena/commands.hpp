#pragma once

#include <cstdint>
#include <string>

namespace haisai::arena {

struct LearnOptions {
    /// Gets the weights, every few generations.
    std::string folder;
    /// The weights to start from; none if empty.
    std::string from;
    std::uint64_t seed;
    /// Of 100 hanchan each.
    int generations;
    /// The step size falls from the first to the last.
    float first_rate;
    float last_rate;
    int threads;
    /// Also learns the gaps between discards.
    bool follows_rivals;
};

/// Fits every weight to self-play, and prints how each generation played.
void learn(const LearnOptions& options);

/// Fits the weights of the second look to the networks in `folder`, and saves them there.
void fit_second_look(const std::string& folder, std::uint64_t seed, int games, int threads);

/// Plays one copy of `challenger` against three of `champion`, on each seed from all four seats, and prints its mean
/// place and result with their standard errors.
void match(const std::string& challenger, const std::string& champion, std::uint64_t first_seed, int seeds,
           int threads);

/// Prints how often the `second` weights reverse the two best moves of the `first`, by the gap between them.
void measure_noise(const std::string& first, const std::string& second, int games, int threads);

}  // namespace haisai::arena

#include "arena/model.hpp"

#include <cmath>
#include <fstream>
#include <iterator>
#include <sstream>
#include <stdexcept>

namespace haisai::arena {
namespace {

namespace fs = std::filesystem;

template <class Net>
void randomise(Net& network, Random& random) {
    const auto fill = [&](int start, int inputs, int width, float gain) {
        const float limit = gain * std::sqrt(6.0F / static_cast<float>(inputs));
        for (int i = width; i < (1 + inputs) * width; ++i)
            network.weights[start + i] = limit * static_cast<float>(random.below(2001) - 1000) / 1000;
    };
    fill(0, Net::inputs, Net::wide, 0.5F);
    fill(Net::second_layer, Net::wide, Net::narrow, 1);
    fill(Net::third_layer, Net::narrow, Net::outputs, 0.1F);
}

std::vector<float> read_numbers(const fs::path& file, std::size_t count) {
    std::ifstream in(file);
    std::string text;
    std::getline(in, text, '\0');
    std::ranges::replace_if(text, [](char c) { return c == ',' || c == '{' || c == '}'; }, ' ');
    std::istringstream numbers(text);
    std::vector<float> read{std::istream_iterator<float>(numbers), {}};
    if (read.size() != count)
        throw std::runtime_error(file.string() + " should hold " + std::to_string(count) + " numbers");
    return read;
}

/// With `rows`, each line of `width` numbers stands in braces.
void write_numbers(const fs::path& file, std::span<const float> numbers, std::size_t width, int decimals, bool rows) {
    std::ofstream out(file);
    out.exceptions(std::ios::failbit | std::ios::badbit);
    const double scale = std::pow(10.0, decimals);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const bool ends_line = i % width == width - 1 || i + 1 == numbers.size();
        if (rows && i % width == 0) out << '{';
        out << std::round(numbers[i] * scale) / scale + 0.0 << (rows && ends_line ? "}," : ",")
            << (ends_line ? "\n"
                : rows    ? " "
                          : "");
    }
}

void load_waits(WaitFactors& factors, const fs::path& file) {
    const std::vector<float> numbers = read_numbers(file, std::size_t{weights::row_count} * weights::column_count);
    for (std::size_t i = 0; i < numbers.size(); ++i)
        factors.logarithms[i / weights::column_count][i % weights::column_count] = std::log(numbers[i]);
}

void save_waits(const WaitFactors& factors, const fs::path& file) {
    constexpr float least = 1e-4F;
    std::vector<float> numbers;
    for (const auto& row : factors.logarithms) {
        for (const float logarithm : row) numbers.push_back(std::max(std::exp(logarithm), least));
    }
    write_numbers(file, numbers, weights::column_count, 4, true);
}

}  // namespace

std::unique_ptr<Model> blank_model(Random& random) {
    auto model = std::make_unique<Model>();
    randomise(model->round, random);
    randomise(model->profile, random);
    // Five tiles have far more combinations than two, and a fit that starts from there takes long to come down.
    for (WaitFactors* factors : {&model->riichi_waits, &model->silent_waits})
        factors->logarithms[weights::three_sided][0] = -4;
    return model;
}

std::unique_ptr<Model> load_model(const fs::path& folder) {
    auto model = std::make_unique<Model>();
    std::ranges::copy(read_numbers(folder / "round.inc", RoundNetwork::size), model->round.weights.begin());
    std::ranges::copy(read_numbers(folder / "profile.inc", ProfileNetwork::size), model->profile.weights.begin());
    load_waits(model->riichi_waits, folder / "riichi_waits.inc");
    load_waits(model->silent_waits, folder / "silent_waits.inc");
    const std::vector<float> rons = read_numbers(folder / "ron_points.inc", 4);
    model->ron_points = {{{rons[0], rons[1]}, {rons[2], rons[3]}}};
    const std::vector<float> places = read_numbers(folder / "places.inc", 4);
    model->places = {places[0], places[1], places[2], places[3]};
    auto& [win, size, silence] = model->second_look;
    const std::vector<float> second_look =
        read_numbers(folder / "second_look.inc", win.size() + size.size() + silence.size());
    std::copy_n(second_look.begin(), win.size(), win.begin());
    std::copy_n(second_look.begin() + std::ssize(win), size.size(), size.begin());
    std::copy(second_look.end() - std::ssize(silence), second_look.end(), silence.begin());
    return model;
}

void save_model(const Model& model, const fs::path& folder) {
    fs::create_directories(folder);
    write_numbers(folder / "round.inc", model.round.weights, 32, 4, false);
    write_numbers(folder / "profile.inc", model.profile.weights, 24, 4, false);
    save_waits(model.riichi_waits, folder / "riichi_waits.inc");
    save_waits(model.silent_waits, folder / "silent_waits.inc");
    const auto& [to_others, to_dealer] = model.ron_points;
    write_numbers(folder / "ron_points.inc", std::array{to_others[0], to_others[1], to_dealer[0], to_dealer[1]}, 2, -2,
                  true);
    const auto& [base, round, deal, drift] = model.places;
    write_numbers(folder / "places.inc", std::array{base, round, deal, drift}, 4, 2, false);
    save_second_look(model, folder);
}

void save_second_look(const Model& model, const fs::path& folder) {
    const auto& [win, size, silence] = model.second_look;
    std::vector<float> numbers(win.begin(), win.end());
    numbers.insert(numbers.end(), size.begin(), size.end());
    numbers.insert(numbers.end(), silence.begin(), silence.end());
    write_numbers(folder / "second_look.inc", numbers, win.size(), 3, true);
}

}  // namespace haisai::arena

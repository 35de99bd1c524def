// Self-play that writes samples for tools/fit, and matches between two sets of weights.
#include <CLI/CLI.hpp>
#include <iostream>
#include <map>
#include <thread>

#include "arena/level.hpp"
#include "arena/match.hpp"
#include "arena/model_folder.hpp"
#include "arena/noise.hpp"
#include "arena/parallel.hpp"
#include "arena/self_play.hpp"
#include "arena/wait_lessons.hpp"
#include "mahjong/table/rule_presets.hpp"

namespace {

using namespace haisai::arena;
using namespace haisai::mahjong;

struct Options {
    int players = 4;
    int threads = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
    std::uint64_t first_seed = 1;
    int seeds = 100;
    std::string model;
    std::string out;
    int lessons = 0;
    std::string champion;
    int champion_players = 0;
    bool is_quick = false;
    bool champion_is_quick = false;
    ComputerLevel level = ComputerLevel::regular;
    ComputerLevel others = ComputerLevel::strong;
};

void play(const Options& options) {
    const ModelFolder folder(options.model, options.players);
    const engine::Model model = folder.model();
    const std::vector<Harvest> games = in_parallel(options.seeds, options.threads, [&](int game) {
        return play_to_learn(model, options.first_seed + game, {options.players, options.lessons});
    });
    Harvest all;
    for (const Harvest& game : games) {
        all.samples.add_all(game.samples);
        all.tally.add(game.tally);
    }
    add_waiting_parts(all.samples);
    all.samples.write(options.out);
    std::cout << all.tally.text() << '\n';
}

engine::Thoroughness effort_of(bool is_quick) { return is_quick ? engine::quick_effort : engine::full_effort; }

Match match_of(const Options& options) {
    return {options.players == 3 ? presets::tenhou_3 : Rules{}, options.first_seed, options.seeds, options.threads};
}

void match(const Options& options) {
    const ModelFolder one(options.model, options.players);
    const ModelFolder others(options.champion,
                             options.champion_players > 0 ? options.champion_players : options.players);
    std::cout << play_match({one.model(), effort_of(options.is_quick)},
                            Contestant{others.model(), effort_of(options.champion_is_quick)}.agent(),
                            match_of(options));
}

void promises(const Options& options) {
    const ModelFolder folder(options.model, options.players);
    std::cout << check_promises({folder.model(), effort_of(options.is_quick)}, match_of(options));
}

void noise(const Options& options) {
    const ModelFolder one(options.model, options.players);
    const ModelFolder other(options.champion, options.players);
    std::cout << measure_noise(one.model(), other.model(), match_of(options));
}

CLI::App& add_games(CLI::App& app, const char* name, const char* about, Options& options) {
    CLI::App& command = *app.add_subcommand(name, about);
    command.add_option("--players", options.players)->check(CLI::Range(3, 4))->capture_default_str();
    command.add_option("--first-seed", options.first_seed)->capture_default_str();
    command.add_option("--seeds", options.seeds, "How many walls")
        ->check(CLI::Range(2, 1'000'000))
        ->capture_default_str();
    command.add_option("--threads", options.threads, "Changes no result")->check(CLI::PositiveNumber);
    return command;
}

CLI::App& add_command(CLI::App& app, const char* name, const char* about, Options& options) {
    CLI::App& command = add_games(app, name, about, options);
    command.add_option("model", options.model, "A folder of weights")->required()->check(CLI::ExistingDirectory);
    return command;
}

}  // namespace

int main(int argc, char** argv) {
    Options options;
    CLI::App app("Self-play and matches of Haisai's adviser");
    app.require_subcommand(1);

    CLI::App& playing = add_command(app, "play", "Plays one game on each wall, and writes samples", options);
    playing.add_option("out", options.out, "The folder for the samples")->required();
    playing.add_option("--lessons", options.lessons, "Decisions in 1,000 that teach the leaves")
        ->check(CLI::Range(0, 1000));
    playing.callback([&] { play(options); });

    CLI::App& matching = add_command(app, "match", "Plays each wall from every seat, against the champion", options);
    matching.add_option("champion", options.champion, "A folder of weights")->required()->check(CLI::ExistingDirectory);
    matching.add_option("--champion-players", options.champion_players, "Use its weights for this many players")
        ->check(CLI::Range(3, 4));
    matching.add_flag("--quick", options.is_quick, "The challenger searches as self-play does");
    matching.add_flag("--quick-champion", options.champion_is_quick);
    matching.callback([&] { match(options); });

    CLI::App& checking =
        add_command(app, "promises", "Sets its forecasts beside what came of them in its own games", options);
    checking.add_flag("--quick", options.is_quick, "It searches as self-play does");
    checking.callback([&] { promises(options); });

    CLI::App& doubting = add_command(app, "noise", "Counts how often a second opinion turns a verdict round", options);
    doubting.add_option("other", options.champion, "A folder of other weights")
        ->required()
        ->check(CLI::ExistingDirectory);
    doubting.callback([&] { noise(options); });

    CLI::App& levelling = add_games(app, "level", "Reviews a level of Play in games against another", options);
    const std::map<std::string, ComputerLevel> levels{
        {"casual", ComputerLevel::casual}, {"regular", ComputerLevel::regular}, {"strong", ComputerLevel::strong}};
    levelling.add_option("level", options.level)->required()->transform(CLI::CheckedTransformer(levels));
    levelling.add_option("--against", options.others, "By default, strong")->transform(CLI::CheckedTransformer(levels));
    levelling.callback([&] { std::cout << review_level(options.level, options.others, match_of(options)); });

    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}

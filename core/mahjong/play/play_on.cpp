#include "mahjong/play/play_on.hpp"

namespace haisai::mahjong {
namespace {

Agent agent_of(ComputerLevel level) {
    // The loop then refuses the pass, should the adviser ever refuse a referee's position.
    return [level](const Position& position) {
        return computer_move(position, level).value_or(std::nullopt).value_or(Move{MoveType::pass});
    };
}

}  // namespace

Checked<std::vector<Event>> play_on(const Game& game, std::uint64_t seed,
                                    const PlayerList<std::optional<Seated>>& players, Drawing drawing) {
    Agents agents;
    Choices of_people;
    for (std::size_t player = 0; player < players.size(); ++player) {
        if (!players[player]) continue;
        if (const auto* level = std::get_if<ComputerLevel>(&*players[player])) agents[player] = agent_of(*level);
        if (const auto* move = std::get_if<Move>(&*players[player])) of_people[player] = *move;
    }
    auto referee = replay(game);
    if (!referee) return std::unexpected(referee.error());
    SeededGame seeded(std::move(*referee), seed, drawing);
    return play_step(seeded, agents, {}, of_people).transform([&] { return seeded.events(); });
}

}  // namespace haisai::mahjong

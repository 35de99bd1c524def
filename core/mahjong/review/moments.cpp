#include "mahjong/review/moments.hpp"

#include "mahjong/game/referee.hpp"

namespace haisai::mahjong {
namespace {

event::StartKyoku deal_of(const RoundRecord& round, const Game& game) {
    const auto& logged = *std::get_if<event::StartKyoku>(&game.events[round.first_event]);
    const Books& books = round.books;
    return {books.wind(), books.number(), books.honba,        books.sticks,
            books.dealer, books.scores,   logged.dora_marker, logged.tehais};
}

}  // namespace

Checked<ReplayMoments> moments_of(const Game& game) {
    const auto referee = replay(game);
    if (!referee) return std::unexpected(referee.error());
    ReplayMoments found;
    for (const RoundRecord& round : referee->rounds()) found.deals.emplace_back(deal_of(round, game));
    for (int place = 0; place < std::ssize(game.events); ++place) {
        const Event& each = game.events[place];
        if (is_any<event::StartGame, event::Reach, event::ReachAccepted, event::EndKyoku, event::EndGame>(each))
            continue;
        const bool is_next_winner =
            is_any<event::Hora>(each) && is_any<event::Hora>(game.events[found.moments.back().action]);
        if (is_any<event::Dora>(each) || is_next_winner) {
            found.moments.back().event = place;
        } else {
            found.moments.push_back({place, place});
        }
    }
    return found;
}

}  // namespace haisai::mahjong

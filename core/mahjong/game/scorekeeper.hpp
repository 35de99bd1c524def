#pragma once

// Keeps the books of a game beside those of its log. Where the two differ the log's stand, and the difference is noted.

#include "mahjong/game/record.hpp"

namespace haisai::mahjong {

class Scorekeeper {
public:
    explicit Scorekeeper(const Rules& rules);

    /// `place` is always the event's among all the events. The first round sets the table.
    [[nodiscard]] Checked<void> open_round(const event::StartKyoku& start, int place);
    void add_win(const Round& round, const event::Hora& win, int place);
    void add_draw(const Round& round, Ending ending, const event::Ryukyoku& draw, int place);
    /// Works the wins out again, as after a late indicator.
    void settle_wins(const Round& round);
    void close_round(const Round& round);
    /// Of a round whose result the log lacks.
    void abandon_round(const Round& round);
    /// Undoes `close_round`.
    void reopen_round() { books_ = rounds_.back().books; }
    /// The log says that the game is over.
    void close_game(int place);

    /// As the open round began, or else as the next one will.
    [[nodiscard]] const Books& books() const { return books_; }
    [[nodiscard]] RoundStart round_start() const;
    /// Of a round that is open, as they stand now.
    [[nodiscard]] PlayerList<int> scores_in(const Round& round) const;
    [[nodiscard]] const std::vector<RoundRecord>& rounds() const { return rounds_; }
    [[nodiscard]] const std::vector<Difference>& differences() const { return differences_; }

private:
    struct LoggedWin {
        std::optional<PlayerList<int>> deltas;
        int place;
    };

    void compare(Difference::Subject subject, int place, const PlayerList<int>& logged,
                 const PlayerList<int>& worked_out);
    [[nodiscard]] PlayerList<int> no_deltas() const { return PlayerList<int>(rules_.players); }
    /// The log's if it has them, else the referee's.
    [[nodiscard]] PlayerList<int> deltas_that_stand(const std::optional<PlayerList<int>>& logged,
                                                    const std::optional<BySeat<int>>& worked_out, int place);

    Rules rules_;
    Books books_;
    std::vector<RoundRecord> rounds_;
    SmallVector<LoggedWin, max_seats - 1> logged_wins_;
    std::vector<Difference> differences_;
    /// Those from before the open round's ending.
    std::size_t earlier_differences_ = 0;
};

}  // namespace haisai::mahjong

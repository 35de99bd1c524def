#pragma once

// Rounds written event by event. Hands that a script doesn't give are hidden, and can do whatever the table allows.

#include <map>
#include <string>
#include <string_view>

#include "mahjong/game/seeded_game.hpp"
#include "mahjong/table/rule_presets.hpp"

namespace haisai::testing {

/// Players, named for their seats while player 0 deals.
inline constexpr int east = 0, south = 1, west = 2, north = 3;
using Deltas = mahjong::PlayerList<int>;
using Hands = std::map<int, std::string_view>;

class Script {
public:
    /// The indicator is 4z, and so the dora 1z, unless `start` has a tile other than 1m.
    explicit Script(const Hands& hands, const mahjong::Rules& rules = {}, mahjong::event::StartKyoku start = {});

    /// Once an event is refused, the rest are skipped and `refusal` has the cause.
    Script& add(const mahjong::Event& event);
    /// "?" is a hidden tile.
    Script& draw(int player, std::string_view tile = "?");
    Script& discard(int player, std::string_view tile);
    /// Draws each of `tiles` and throws it, starting with whoever is next.
    Script& turns(std::string_view tiles);
    /// The same with any tiles outside `spared`, until this many are left in the wall. Seats throw middle tiles, but
    /// for those with a bit among `throwers_of_orphans`.
    Script& play_until(int tiles_left, std::string_view spared = "", unsigned throwers_of_orphans = 0);
    /// Draws `tile` and declares riichi on it.
    Script& riichi(int player, std::string_view tile);
    /// Chi, pon or open kan of the last discard.
    Script& claim(int player, std::string_view own);
    /// Closed or added.
    Script& kan(int player, std::string_view own);
    Script& dora(std::string_view indicator);
    Script& win(int player, std::string_view ura = "");
    Script& end_in_draw(std::string_view reason = "");
    Script& end_round() { return add(mahjong::event::EndKyoku{}); }

    [[nodiscard]] const std::string& refusal() const { return refusal_; }
    /// These throw after a refusal.
    [[nodiscard]] const mahjong::Referee& referee() const;
    [[nodiscard]] const mahjong::RoundRecord& record() const { return referee().rounds().back(); }
    [[nodiscard]] mahjong::Position position(int player) const { return referee().position(player).value(); }
    /// Of the first winner, in their order: "riichi pinfu".
    [[nodiscard]] std::string yaku() const;
    [[nodiscard]] int dora_held() const { return record().wins.at(0).scored->dora.total(); }
    /// As `moves_text`, from the player's position.
    [[nodiscard]] std::string moves(int player) const;

private:
    [[nodiscard]] int current() const;

    mahjong::Referee referee_;
    std::string refusal_;
};

/// "win, pon 05p, pass". The plain discards stand together: "discard 123m".
[[nodiscard]] std::string moves_text(const mahjong::Position& position);

}  // namespace haisai::testing

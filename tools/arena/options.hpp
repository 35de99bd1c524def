#pragma once

// What a player of self-play sees, and may choose from.

#include <vector>

#include "arena/model.hpp"

namespace haisai::arena {

/// People enter less of the table than a log holds, so some players see less of it for a round.
enum class View : std::uint8_t { whole, unmarked, threats_only };

void narrow(Position& position, View view);

/// The waits of a discard after which the hand `holds_silently`; none for another move.
[[nodiscard]] TileSet held_waits(const Appraisal& move);

/// `moves` in their order. A player who is `silent_on` some waits leaves them only for wider ones, or to fold.
/// Otherwise silence would be learnt as a riichi that comes late.
[[nodiscard]] std::vector<Appraisal> options_of(Adviser& adviser, const Moves& moves, TileSet silent_on);

}  // namespace haisai::arena

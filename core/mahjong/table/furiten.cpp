#include "mahjong/table/furiten.hpp"

namespace haisai::mahjong {

Furiten furiten_of(TileSet waits, const Discards& discards) {
    Furiten furiten{.discarded = waits & kinds_in(discards.river)};
    (discards.riichi ? furiten.riichi : furiten.temporary) = waits & kinds_in(discards.passed);
    return furiten;
}

Furiten furiten_after(TileSet waits, const Discards& discards, TileSet thrown) {
    const Furiten now = furiten_of(waits, discards);
    return {.discarded = now.discarded | (waits & thrown), .riichi = now.riichi};
}

}  // namespace haisai::mahjong

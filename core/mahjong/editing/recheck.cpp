#include "mahjong/editing/recheck.hpp"

#include "mahjong/table/position_text.hpp"

namespace haisai::mahjong {
namespace {

/// Returns whether `field` names something of the moment.
bool drop(std::string_view field, PositionText& text) {
    constexpr std::string_view of_opponent = "opponents[";
    DiscardsText& discards =
        field.starts_with(of_opponent) ? text.opponents[field[of_opponent.size()] - '0'].discards : text.discards;
    if (field.starts_with("offer")) {
        text.offer.reset();
    } else if (field == "justCalled") {
        text.just_called.clear();
    } else if (field == "replacement") {
        text.replacement = false;
    } else if (field == "declaring") {
        text.declaring = false;
    } else if (field.ends_with("doubleRiichi")) {
        discards.double_riichi = false;
    } else if (field.ends_with("ippatsu")) {
        discards.ippatsu = false;
    } else {
        return false;
    }
    return true;
}

}  // namespace

Checked<Position> rechecked(const Position& position) {
    PositionText text = write_position(position);
    auto read = read_unfinished_position(text);
    while (!read && drop(read.error().field, text)) read = read_unfinished_position(text);
    // That would be a place in text that the user never saw.
    if (!read) read.error().at.reset();
    return read;
}

}  // namespace haisai::mahjong

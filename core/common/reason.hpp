#pragma once

#include <cstdint>
#include <string_view>

namespace haisai {

/// Every cause for which an input is refused. The build reads this list, one enumerator a line, to make the keys and
/// the package's `Reason` type, so a cause that lacks its wording in either language doesn't compile.
enum class Reason : std::uint8_t {
    // Any argument
    text_too_long,
    number_out_of_range,
    wrong_type,
    unknown_key,
    missing_key,
    no_such_choice,

    // Notation, hands and positions
    unknown_character,
    unknown_suit,
    no_suit,
    suit_without_digits,
    no_such_honour,
    red_not_five,
    ambiguous_red,
    ambiguous_we,
    ambiguous_hyphen,
    ambiguous_star,
    ambiguous_bracket,
    ambiguous_kan,
    ambiguous_call_name,
    call_name_without_set,
    turned_tile_outside_call,
    face_down_outside_kan,
    bracketed_digits,
    options_after_plus,
    dora_count,
    dora_in_tiles,
    unclosed_call,
    unopened_call,
    misplaced_draw_mark,
    unknown_link,
    call_not_allowed,
    tile_outside_call,
    call_size,
    call_not_a_set,
    closed_kan_not_four,
    fifth_copy,
    too_many_tiles,
    too_many_calls,
    needs_a_tile,
    short_hand,
    needs_a_discard,
    needs_a_draw,
    not_one_tile,
    tile_not_held,
    nothing_to_draw,
    seat_taken,
    called_outside_river,
    called_twice,
    riichi_outside_river,
    riichi_with_open_call,
    tsumogiri_outside_river,
    claim_without_call,
    offer_from_self,
    offer_not_last_discard,
    no_call_just_made,
    replacement_without_kan,
    nothing_to_declare,

    // Shape
    ragged_batch,
    fifth_copy_in_batch,
    tile_count_in_batch,

    // Scoring
    riichi_in_river,
    double_riichi_too_late,
    ippatsu_without_riichi,
    ippatsu_with_rinshan,
    ippatsu_too_late,
    ippatsu_after_call,
    double_ippatsu_with_kan,
    double_ippatsu_on_last_tile,
    ura_without_riichi,
    rinshan_without_kan,
    rinshan_by_ron,
    chankan_by_tsumo,
    chankan_with_other_copy,
    first_draw_by_ron,
    first_draw_with_call,
    first_draw_with_riichi,
    first_draw_too_late,
    two_sources,

    // Value
    more_draws_than_tiles,
    riichi_before_tenpai,
    no_such_row,

    // Moves and games
    discard_in_riichi,
    riichi_without_tenpai,
    swap_call,

    // The first deal
    count_unreadable,
    count_out_of_range,
    not_a_chance,
    deals_per_game_out_of_range,
    list_too_large,
    list_too_many_lines,
    list_not_text,
    two_hands_in_row,
    number_or_tile,

    // Utakaze
    no_dice_command,
    no_dragon_face,
    not_at_least,
    no_target,
    target_in_opposed_roll,
    text_after_command,
    unreadable_sum,
    dice_out_of_range,
    opposed_dice_out_of_range,
    face_out_of_range,
    target_out_of_range,
};

/// The stable name for programs, such as "fifth-copy": the enumerator with hyphens.
[[nodiscard]] std::string_view key_of(Reason reason);

}  // namespace haisai

#include "mahjong/tiles/written_calls.hpp"

#include <algorithm>
#include <optional>

#include "mahjong/tiles/spellings.hpp"

namespace haisai::mahjong {
namespace {

using Tokens = std::vector<Token>;
using Type = Token::Type;

std::unexpected<InputError> refuse_at(Reason reason, const Token& token) {
    return refuse(ErrorCode::syntax, reason, {}, {}, token.at);
}

/// False outside the list, so that a neighbour can be asked about without a check.
bool is(const Tokens& tokens, std::size_t i, Type type) { return i < tokens.size() && tokens[i].type == type; }

std::size_t end_of_tiles(const Tokens& tokens, std::size_t from) {
    while (is(tokens, from, Type::tile)) ++from;
    return from;
}

std::size_t loose_count(const Tokens& tokens) { return std::ranges::count(tokens, Type::tile, &Token::type); }

/// The next token inherits the gap, or gets at least `gap`.
void erase(Tokens& tokens, std::size_t i, Gap gap = Gap::space) {
    if (i + 1 < tokens.size()) tokens[i + 1].gap = std::max({tokens[i + 1].gap, tokens[i].gap, gap});
    tokens.erase(tokens.begin() + static_cast<int>(i));
}

/// From the two tiles that show.
Call closed_kan_of(Tile one, Tile other) {
    return {CallType::closed_kan, {one, other, Tile(one.kind()), Tile(one.kind())}};
}

bool is_pair(const Tokens& tokens, std::size_t i, std::size_t j) {
    return is(tokens, i, Type::tile) && is(tokens, j, Type::tile) && tokens[i].tile.kind() == tokens[j].tile.kind();
}

/// A closed kan as it lies: "0110z", "0z11m0z", or with the inner two face down.
Checked<void> join_face_down_kans(Tokens& tokens) {
    const auto is_back = [&](std::size_t i) {
        return is(tokens, i, Type::face_down) || is(tokens, i, Type::honour_zero);
    };
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (is_back(i) && is_back(i + 3) && is_pair(tokens, i + 1, i + 2)) {
            replace_by_call(tokens, i, i + 4, closed_kan_of(tokens[i + 1].tile, tokens[i + 2].tile));
        } else if (is_back(i + 1) && is_back(i + 2) && is_pair(tokens, i, i + 3)) {
            replace_by_call(tokens, i, i + 4, closed_kan_of(tokens[i].tile, tokens[i + 3].tile));
        } else if (is(tokens, i, Type::honour_zero)) {
            return refuse(ErrorCode::syntax, Reason::no_such_honour, {}, {{"text", std::string("0")}}, tokens[i].at);
        } else if (is_back(i)) {
            return refuse_at(Reason::face_down_outside_kan, tokens[i]);
        }
    }
    return {};
}

bool names(const Token& name, const Call& call) {
    switch (name.meaning) {
        case spellings::chi:
            return call.type == CallType::run;
        case spellings::pon:
            return call.type == CallType::triplet;
        case spellings::open_kan:
            return call.type == CallType::open_kan;
        case spellings::closed_kan:
            return call.type == CallType::closed_kan;
        default:
            return call.is_kan();
    }
}

/// 【】 and 「」 only decorate, but round one set beside other tiles they may mean a call.
Checked<void> drop_ornaments(Tokens& tokens) {
    for (std::size_t i = 0; i < tokens.size();) {
        if (is(tokens, i, Type::open_ornament)) {
            const std::size_t end = end_of_tiles(tokens, i + 1);
            const bool is_named = is(tokens, i - 1, Type::call_name) || is(tokens, end + 1, Type::call_name);
            const bool holds_set = is(tokens, end, Type::close_ornament) && call_of(tokens, i + 1, end, false);
            if (holds_set && !is_named && loose_count(tokens) > end - i - 1)
                return refuse_at(Reason::ambiguous_bracket, tokens[i]);
        } else if (!is(tokens, i, Type::close_ornament)) {
            ++i;
            continue;
        }
        erase(tokens, i);
    }
    return {};
}

/// Square brackets hold an open call and round ones a closed kan, unless a name beside them says otherwise.
Checked<Call> bracketed_call(const Tokens& tokens, std::size_t open, std::size_t close) {
    const bool is_round = is(tokens, open, Type::open_round);
    for (const std::size_t beside : {open - 1, close + 1}) {
        if (!is(tokens, beside, Type::call_name) || tokens[beside].meaning == spellings::any_kan) continue;
        auto named = call_of(tokens, open + 1, close, tokens[beside].meaning == spellings::closed_kan);
        if (named && names(tokens[beside], *named)) return named;
    }
    auto call = call_of(tokens, open + 1, close, is_round);
    if (!call) call.error().at = tokens[open].at;
    return call;
}

Checked<void> join_brackets(Tokens& tokens) {
    const auto opens = [&](std::size_t i) {
        return is(tokens, i, Type::open_round) || is(tokens, i, Type::open_square);
    };
    const auto closes = [&](std::size_t i) {
        return is(tokens, i, Type::close_round) || is(tokens, i, Type::close_square);
    };
    for (std::size_t open = 0; open < tokens.size(); ++open) {
        if (closes(open)) return refuse_at(Reason::unopened_call, tokens[open]);
        if (!opens(open)) continue;
        std::size_t close = open + 1;
        while (close < tokens.size() && !opens(close) && !closes(close)) ++close;
        if (!closes(close)) return refuse_at(Reason::unclosed_call, tokens[open]);
        if (is(tokens, open, Type::open_round) != is(tokens, close, Type::close_round)) {
            return refuse_at(Reason::unopened_call, tokens[close]);
        }
        if (end_of_tiles(tokens, open + 1) == close) {
            const auto call = bracketed_call(tokens, open, close);
            if (!call) return std::unexpected(call.error());
            replace_by_call(tokens, open, close + 1, *call);
            continue;
        }
        // Round a word or a marked call, as in "999p(ポン)" and "(ドラ東)", they only set it apart.
        const bool has_word = std::any_of(&tokens[open + 1], &tokens[close], [](const Token& token) {
            return token.type != Type::tile && token.type != Type::call;
        });
        if (!has_word && close > open + 2) return refuse_at(Reason::unclosed_call, tokens[open]);
        erase(tokens, close);
        erase(tokens, open, close == open + 2 ? Gap::none : Gap::space);
    }
    return {};
}

/// Where a call's tiles stand, seen from its name.
enum class Side : std::uint8_t { before, after };

/// The side that the name at `i` clings to, if it clings to just one.
std::optional<Side> side_touched(const Tokens& tokens, std::size_t i) {
    const auto holds_tiles = [&](std::size_t j) { return is(tokens, j, Type::tile) || is(tokens, j, Type::call); };
    if (holds_tiles(i - 1) != holds_tiles(i + 1)) return holds_tiles(i - 1) ? Side::before : Side::after;
    const bool before = tokens[i].gap == Gap::none;
    const bool after = i + 1 < tokens.size() && tokens[i + 1].gap == Gap::none;
    if (before == after) return std::nullopt;
    return before ? Side::before : Side::after;
}

/// Joins the name at `i` and the tiles on one `side` of it. Returns the place of the call.
Checked<std::size_t> join_name(Tokens& tokens, std::size_t i, Side side) {
    const Token name = tokens[i];
    const bool has_call = is(tokens, side == Side::before ? i - 1 : i + 1, Type::call);
    const std::size_t size = has_call ? 1 : name.meaning == spellings::chi || name.meaning == spellings::pon ? 3 : 4;
    const auto mismatch = refuse(ErrorCode::bad_call, Reason::call_name_without_set, {}, {}, name.at);
    if (side == Side::before && i < size) return mismatch;
    const std::size_t from = side == Side::before ? i - size : i + 1;
    if (!has_call && end_of_tiles(tokens, from) < from + size) return mismatch;
    const auto call =
        has_call ? tokens[from].call : call_of(tokens, from, from + size, name.meaning == spellings::closed_kan);
    if (!call || !names(name, *call)) return mismatch;
    if (name.meaning == spellings::any_kan && !has_call) return refuse_at(Reason::ambiguous_kan, name);
    const std::size_t first = std::min(i, from);
    replace_by_call(tokens, first, first + size + 1, *call);
    return first;
}

/// A name that clings to neither side, or to both, takes the `usual` one. No call takes two names.
Checked<Tokens> with_names_joined(const Tokens& written, Side usual) {
    std::vector<Side> sides;
    for (std::size_t i = 0; i < written.size(); ++i) {
        if (is(written, i, Type::call_name)) sides.push_back(side_touched(written, i).value_or(usual));
    }
    Tokens tokens = written;
    auto side = sides.begin();
    std::optional<std::size_t> last_named;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (!is(tokens, i, Type::call_name)) continue;
        if (*side == Side::before && last_named == i - 1) {
            return refuse(ErrorCode::bad_call, Reason::call_name_without_set, {}, {}, tokens[i].at);
        }
        const auto joined = join_name(tokens, i, *side++);
        if (!joined) return std::unexpected(joined.error());
        last_named = i = *joined;
    }
    return tokens;
}

/// "123mチー 999pポン", or "chi 123m pon 999p".
Checked<void> join_named_calls(Tokens& tokens) {
    const auto name = std::ranges::find(tokens, Type::call_name, &Token::type);
    if (name == tokens.end()) return {};
    const auto before = with_names_joined(tokens, Side::before);
    const auto after = with_names_joined(tokens, Side::after);
    if (!before && !after)
        return std::unexpected(after.error().reason == key_of(Reason::ambiguous_kan) ? after.error() : before.error());
    if (before && after && !std::ranges::equal(*before, *after, {}, &Token::at, &Token::at)) {
        return refuse_at(Reason::ambiguous_call_name, *name);
    }
    tokens = before ? *before : *after;
    return {};
}

/// The sets of "123m55z666z7777z", a pair standing for a closed kan. None if the tiles are not all such sets.
std::optional<Calls> split_into_sets(const Tokens& tokens, std::size_t from, std::size_t to) {
    Calls calls;
    while (from < to && calls.size() < max_calls) {
        std::size_t same = 1;
        while (from + same < to && is_pair(tokens, from, from + same)) ++same;
        const std::size_t size = same == 1 ? 3 : same;
        if (from + size > to) return std::nullopt;
        const auto call = same == 2 ? closed_kan_of(tokens[from].tile, tokens[from + 1].tile)
                                    : call_of(tokens, from, from + size, false);
        if (!call) return std::nullopt;
        calls.push_back(*call);
        from += size;
    }
    return from == to ? std::optional(calls) : std::nullopt;
}

/// "1s+1s+123m55z666z7777z" is a hand, the tile that it wins on, and its calls. Any other "+" is a gap.
void join_calls_after_plus(Scan& scan) {
    Tokens& tokens = scan.tokens;
    const std::size_t end = end_of_tiles(tokens, 0);
    std::vector<std::size_t> pluses;
    for (std::size_t i = 1; i < end; ++i) {
        if (tokens[i].gap == Gap::plus) pluses.push_back(i);
    }
    const bool has_form = pluses.size() == 2 && pluses[1] == pluses[0] + 1 && end > pluses[1] + 1;
    if (!has_form) {
        const auto leads_group = [&](std::size_t i) { return i + 1 < end && tokens[i + 1].gap != Gap::plus; };
        if (std::ranges::any_of(pluses, leads_group)) scan.assumed.push_back(Assumption::plus_is_gap);
        return;
    }
    const std::size_t from = pluses[1];
    const auto calls = split_into_sets(tokens, from, end);
    const bool is_whole = calls && from + 3 * calls->size() == full_hand;
    scan.assumed.push_back(is_whole ? Assumption::calls_after_plus : Assumption::plus_is_gap);
    if (!is_whole) return;
    for (std::size_t i = 0; i < calls->size(); ++i) {
        const Call& call = (*calls)[i];
        replace_by_call(tokens, from + i, from + i + (call.is_open() ? call.tiles.size() : 2), call);
    }
}

/// Majiang writes a closed kan as four tiles after a comma. Other people's commas only part groups, so it takes
/// one of Majiang's marked calls, or too many tiles for a hand, to tell.
void join_unmarked_kans(Scan& scan) {
    Tokens& tokens = scan.tokens;
    if (tokens.empty() || !tokens.front().starts_suit_first) return;
    std::vector<std::size_t> kans;
    bool has_marked_call = false;
    for (std::size_t i = 1; i < tokens.size() && !is(tokens, i, Type::dora_mark); ++i) {
        if (tokens[i].gap != Gap::comma) continue;
        if (!tokens[i].starts_suit_first) return;
        if (is(tokens, i, Type::call)) {
            has_marked_call = true;
            continue;
        }
        const bool ends = !is(tokens, i + 4, Type::tile) || tokens[i + 4].gap == Gap::comma;
        if (end_of_tiles(tokens, i) < i + 4 || !ends || !call_of(tokens, i, i + 4, true)) return;
        kans.push_back(i);
    }
    if (kans.empty()) return;
    const std::size_t tiles = end_of_tiles(tokens, 0);
    const bool fits_only_so = tiles > full_hand && tiles - kans.size() <= full_hand;
    if (!has_marked_call && !fits_only_so) {
        scan.assumed.push_back(Assumption::four_are_concealed);
        return;
    }
    // From the last, so that the places of the others hold.
    std::ranges::reverse(kans);
    for (const std::size_t kan : kans) replace_by_call(tokens, kan, kan + 4, *call_of(tokens, kan, kan + 4, true));
}

}  // namespace

Checked<void> join_calls(Scan& scan) {
    for (const auto join : {join_face_down_kans, drop_ornaments, join_brackets, join_named_calls}) {
        if (auto joined = join(scan.tokens); !joined) return joined;
    }
    join_calls_after_plus(scan);
    join_unmarked_kans(scan);
    return {};
}

}  // namespace haisai::mahjong

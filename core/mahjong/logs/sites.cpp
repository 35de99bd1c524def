#include "mahjong/logs/sites.hpp"

#include <algorithm>
#include <chrono>

#include "common/text.hpp"
#include "mahjong/table/rule_presets.hpp"

namespace haisai::mahjong {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";

/// The first part of `text` that fits `shape`, in which "9" is a digit and "f" a hexadecimal one.
std::optional<std::string> find_shape(std::string_view text, std::string_view shape) {
    const auto found = std::ranges::search(text, shape, [](char c, char wanted) {
        return wanted == '9' ? is_digit(c) : wanted == 'f' ? hex_digits.contains(c) : c == wanted;
    });
    return found.empty() ? std::nullopt : std::optional(std::string(found.begin(), found.end()));
}

int digits_at(std::string_view id, std::size_t from, std::size_t length, int base = 10) {
    return number_of(id.substr(from, length), 0, 0xFF'FFFF, base).value_or(0);
}

/// Tenhou's client masks the last part of an id with two of these, which the date chooses.
constexpr auto id_masks =
    std::to_array<std::uint16_t>({22136, 52719, 55146, 42104, 59591, 46934, 9248,  28891, 49597, 52974, 62844, 4015,
                                  18311, 50730, 43056, 17939, 64838, 38145, 27008, 39128, 35652, 63407, 65535, 23473,
                                  35164, 55230, 27536, 4386,  64920, 29075, 42617, 17294, 18868, 2081});

std::string unmasked(std::string_view id) {
    const std::size_t mark = id.find('x');
    const auto word = [&](std::size_t index) { return digits_at(id, mark + 1 + 4 * index, 4, 16); };
    const bool is_dated = id.substr(0, 10) > "2010041111";
    const int mask = is_dated ? (3'000'000 + digits_at(id, 4, 6)) % (33 - digits_at(id, 9, 1)) : 0;
    std::string plain(id.substr(0, mark));
    for (const int half :
         {word(0) ^ word(1) ^ id_masks[mask], word(1) ^ word(2) ^ id_masks[mask] ^ id_masks[mask + 1]}) {
        for (const int shift : {12, 8, 4, 0}) plain += hex_digits[half >> shift & 15];
    }
    return plain;
}

/// `rest` starts with the month and the day, and `hour` is in UTC.
std::optional<double> time_of(int year, std::string_view rest, int hour) {
    namespace time = std::chrono;
    const auto date = time::year(year) / digits_at(rest, 0, 2) / digits_at(rest, 2, 2);
    if (!date.ok()) return std::nullopt;
    return time::duration<double, std::milli>((time::sys_days(date) + time::hours(hour)).time_since_epoch()).count();
}

/// A name in the package, and the words for it in logs.
struct Wordings {
    std::string_view name;
    std::array<std::string_view, 3> words;

    [[nodiscard]] bool is_in(std::string_view text) const {
        return std::ranges::any_of(words, [&](auto word) { return !word.empty() && text.contains(word); });
    }
};

constexpr auto mahjong_soul_rooms = std::to_array<Wordings>({
    {"bronze", {"銅", "铜", "Bronze"}},
    {"silver", {"銀", "银", "Silver"}},
    {"gold", {"金", "Gold"}},
    {"jade", {"玉", "Jade"}},
    {"throne", {"王座", "Throne"}},
});

constexpr auto mahjong_soul_ranks = std::to_array<Wordings>({
    {"novice", {"初心", "Novice"}},
    {"adept", {"雀士", "Adept"}},
    {"expert", {"雀傑", "雀杰", "Expert"}},
    {"master", {"雀豪", "Master"}},
    {"saint", {"雀聖", "雀圣", "Saint"}},
});

/// From the highest, since "II" is in "III".
constexpr auto mahjong_soul_stars =
    std::to_array<Wordings>({{"3", {"3", "三", "III"}}, {"2", {"2", "二", "II"}}, {"1", {"1", "一", "I"}}});

constexpr auto tenhou_ranks = std::to_array<std::string_view>({"新人", "9級",  "8級",  "7級",  "6級",  "5級",  "4級",
                                                               "3級",  "2級",  "1級",  "初段", "二段", "三段", "四段",
                                                               "五段", "六段", "七段", "八段", "九段", "十段", "天鳳"});

std::optional<std::string> name_in(std::string_view text, std::span<const Wordings> list) {
    const auto found = std::ranges::find_if(list, [&](const Wordings& each) { return each.is_in(text); });
    return found == list.end() ? std::nullopt : std::optional(std::string(found->name));
}

}  // namespace

std::optional<std::string> tenhou_id_in(std::string_view text) {
    for (const std::string start : {"9999999999gm-ffff-9999-", "9999999999gm-ffff-99999-"}) {
        if (auto id = find_shape(text, start + "ffffffff")) return id;
        if (const auto id = find_shape(text, start + "xffffffffffff")) return unmasked(*id);
    }
    return std::nullopt;
}

std::optional<std::string> mahjong_soul_id_in(std::string_view text) {
    return find_shape(text, "999999-ffffffff-ffff-ffff-ffff-ffffffffffff");
}

std::optional<int> viewpoint_in(std::string_view text) {
    for (const std::string_view shape : {"&tw=9", "?tw=9"}) {
        if (const auto found = find_shape(text, shape)) return number_of(found->substr(4), 0, max_seats - 1);
    }
    return std::nullopt;
}

void take_game_id(std::string_view text, LogSource& source) {
    constexpr int japan = 9;
    constexpr int china = 8;
    if (const auto id = tenhou_id_in(text)) {
        source.site = LogSite::tenhou;
        source.game_id = id;
        source.played_at = time_of(digits_at(*id, 0, 4), id->substr(4), digits_at(*id, 8, 2) - japan);
    } else if (const auto uuid = mahjong_soul_id_in(text)) {
        source.site = LogSite::mahjong_soul;
        source.game_id = uuid;
        if (!source.played_at) source.played_at = time_of(2000 + digits_at(*uuid, 0, 2), uuid->substr(2), 12 - china);
    }
}

void take_name(std::string_view name, Draft& draft) {
    LogSource named = draft.source;
    take_game_id(name, named);
    const bool is_other_type = named.site == LogSite::tenhou && named.game_id && draft.tenhou_type &&
                               digits_at(*named.game_id, 13, 4, 16) != *draft.tenhou_type;
    if (is_other_type || (draft.source.game_id && named.game_id != draft.source.game_id) ||
        (draft.source.site && named.site != draft.source.site))
        return;
    draft.source = std::move(named);
    if (!draft.header.id) draft.header.id = viewpoint_in(name);
}

Rules rules_of_site(LogSite site, int players) {
    if (players == presets::tenhou_3.players)
        return site == LogSite::tenhou ? presets::tenhou_3 : presets::mahjong_soul_3;
    return site == LogSite::tenhou ? Rules{} : presets::mahjong_soul;
}

std::string tenhou_rank(int number) {
    constexpr int first_dan = 10;
    if (number == 0) return "newcomer";
    if (number + 1 == std::ssize(tenhou_ranks)) return "tenhou";
    return number < first_dan ? "kyu-" + std::to_string(first_dan - number)
                              : "dan-" + std::to_string(number - first_dan + 1);
}

std::string rank_named(std::string_view text) {
    const auto folded = fold_text(text);
    if (!folded) return {};
    const std::string plain = to_utf8(folded->chars);
    for (int number = 0; number < std::ssize(tenhou_ranks); ++number) {
        if (plain.starts_with(tenhou_ranks[number])) return tenhou_rank(number);
    }
    if (plain.contains("魂天") || plain.contains("Celestial")) return "celestial";
    const auto rank = name_in(plain, mahjong_soul_ranks);
    const auto stars = name_in(plain, mahjong_soul_stars);
    return rank && stars ? *rank + "-" + *stars : "";
}

std::optional<std::string> mahjong_soul_room(std::string_view title) { return name_in(title, mahjong_soul_rooms); }

}  // namespace haisai::mahjong

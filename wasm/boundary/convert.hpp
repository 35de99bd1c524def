#pragma once

// The one converter between C++ and JavaScript. `Convert<T>` has `read` for an argument, `write` for a result, and
// `type` for the TypeScript. A plain struct or an enum needs nothing; layout.hpp and `Via` are for one that differs.

#include <boost/mp11/algorithm.hpp>
#include <boost/pfr/core.hpp>
#include <boost/pfr/core_name.hpp>
#include <concepts>
#include <limits>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "boundary/names.hpp"

namespace haisai::wasm {

template <class T>
struct Convert;

template <class T>
bool read(Reader& in, const val& given, T& value) {
    return Convert<T>::read(in, given, value);
}

template <class T>
decltype(auto) write(const T& value) {
    return Convert<T>::write(value);
}

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

/// A struct, as an object. Embind's `value_object` can neither leave a key out nor refuse an unknown one.
template <class T>
struct Record {
    static constexpr Layout shape = [] {
        Layout given = layout<T>;
        if constexpr (requires { std::integral_constant<std::size_t, T::type.size()>(); }) given.tag = T::type;
        return given;
    }();

    static const Keys& keys();
    static bool read(Reader& in, const val& given, T& value);
    static val write(const T& value);
    static std::string type(Types& types) { return keys().type(types); }

    /// `visit` returns false to stop.
    template <class Visit>
    [[gnu::always_inline]] static bool each_member(const Visit& visit) {
        return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
            return (visit(Field<Index>()) && ...);
        }(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
    }

    static bool read_members(Reader& in, const val& object, T& value) {
        const Keys& own = keys();
        return each_member([&]<class Each>(Each) {
            using Type = Each::Type;
            Type& member = boost::pfr::get<Each::index>(value);
            if constexpr (Each::is_inlined) return Record<Type>::read_members(in, object, member);
            if constexpr (Each::has_key) return own.read(in, object, Each::index, read_any<Type>, &member);
            return true;
        });
    }

    static void write_members(val& object, const T& value) {
        const Keys& own = keys();
        each_member([&]<class Each>(Each) {
            const auto& member = boost::pfr::get<Each::index>(value);
            if constexpr (Each::is_inlined) Record<typename Each::Type>::write_members(object, member);
            if constexpr (Each::has_key) own.write(object, Each::index, wasm::write(member));
            return true;
        });
    }

private:
    template <std::size_t Index>
    struct Field {
        using Type = boost::pfr::tuple_element_t<Index, T>;
        static constexpr std::size_t index = Index;
        static constexpr std::string_view name = boost::pfr::get_name<Index, T>();
        static constexpr bool is_inlined = entry_in(shape.inlined, name).has_value();
        static constexpr bool has_key = !is_inlined && !entry_in(shape.hidden, name);
    };

    template <class Type>
    static bool read_any(Reader& in, const val& given, void* member) {
        return wasm::read(in, given, *static_cast<Type*>(member));
    }
};

// These three stand outside the class so that `extern template` can have a much-used struct compiled once.
template <class T>
const Keys& Record<T>::keys() {
    static constexpr auto members = [] {
        std::array<Member, boost::pfr::tuple_size_v<T>> all{};
        [&]<std::size_t... Index>(std::index_sequence<Index...>) {
            [[maybe_unused]] const auto add = []<class Each>(Each, Member& member) {
                using Type = Each::Type;
                member = {Each::name, is_optional<Type>};
                if constexpr (Each::is_inlined) member.keys = Record<Type>::keys;
                if constexpr (Each::has_key) member.type = Convert<Type>::type;
            };
            (add(Field<Index>(), all[Index]), ...);
        }(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
        return all;
    }();
    static const Keys& made = *new Keys(type_name<T>, shape, members);
    return made;
}

template <class T>
bool Record<T>::read(Reader& in, const val& given, T& value) {
    return in.object(given) && read_members(in, given, value) && keys().refuse_others(in, given);
}

template <class T>
val Record<T>::write(const T& value) {
    val object = keys().new_object();
    write_members(object, value);
    return object;
}

template <class T>
struct Convert : Record<T> {};

/// For a type that crosses as another. `Convert<T>` derives from this, and gives `Checked<T> in(Other)` for an
/// argument and `Other out(const T&)` for a result.
template <class T, class Other>
struct Via {
    static bool read(Reader& in, const val& given, T& value) {
        Other other{};
        if (!wasm::read(in, given, other)) return false;
        Checked<T> checked = Convert<T>::in(std::move(other));
        if (!checked) return in.refuse(std::move(checked.error()));
        value = std::move(*checked);
        return true;
    }
    static val write(const T& value) { return wasm::write<Other>(Convert<T>::out(value)); }
    static std::string type(Types& types) { return Convert<Other>::type(types); }
};

template <>
struct Convert<bool> {
    static bool read(Reader& in, const val& given, bool& value) { return in.flag(given, value); }
    static const val& write(bool value) {
        static const std::array values{val(false), val(true)};
        return values[value ? 1 : 0];
    }
    static std::string type(Types& /*types*/) { return "boolean"; }
};

template <class T>
    requires std::is_arithmetic_v<T>
struct Convert<T> {
    static bool takes(const val& given) { return given.isNumber(); }
    static bool read(Reader& in, const val& given, T& value) {
        std::conditional_t<std::integral<T>, std::int64_t, double> number = 0;
        if constexpr (std::integral<T>) {
            static_assert(sizeof(T) <= sizeof(int), "a double can't hold every such number: take a Whole");
            if (!in.whole(given, std::numeric_limits<T>::min(), std::numeric_limits<T>::max(), number)) return false;
        } else {
            if (!in.number(given, number)) return false;
        }
        value = static_cast<T>(number);
        return true;
    }
    static val write(T value) { return write_number(static_cast<double>(value)); }
    static std::string type(Types& /*types*/) { return "number"; }
};

template <class Enum>
    requires std::is_enum_v<Enum>
struct Convert<Enum> {
    static const Strings& choices() {
        static const Strings& made = *[]<int... Index>(std::integer_sequence<int, Index...>) {
            return new Strings({enumerator_name<static_cast<Enum>(Index)>...}, layout<Enum>);
        }(std::make_integer_sequence<int, enumerator_count<Enum>()>());
        return made;
    }
    static bool takes(const val& given) { return given.isString(); }
    static bool read(Reader& in, const val& given, Enum& value) {
        std::size_t place = 0;
        if (!choices().read(in, given, place)) return false;
        value = static_cast<Enum>(place);
        return true;
    }
    static const val& write(Enum value) { return choices()[static_cast<std::size_t>(value)]; }
    static std::string type(Types& types) { return choices().type(types, type_name<Enum>, layout<Enum>); }
};

/// Most texts in an argument are of tiles, and may come as an array of tiles. `Text` is for the others.
template <>
struct Convert<std::string> {
    static bool takes(const val& given);
    static bool read(Reader& in, const val& given, std::string& value) { return in.tiles(given, value); }
    static val write(const std::string& value) { return val(value); }
    static std::string type(Types& types);
};

template <>
struct Convert<std::string_view> {
    static val write(std::string_view value) { return val(std::string(value)); }
    static std::string type(Types& /*types*/) { return "string"; }
};

template <class T>
struct Convert<std::optional<T>> {
    static bool read(Reader& in, const val& given, std::optional<T>& value) {
        return given.isNull() || given.isUndefined() || wasm::read(in, given, value.emplace());
    }
    static val write(const std::optional<T>& value) { return value ? wasm::write(*value) : val::null(); }
    static std::string type(Types& types) { return Convert<T>::type(types).append(or_null); }
};

template <class T>
concept List = !std::convertible_to<T, std::string_view> && requires(const T& items) {
    items.size();
    *items.begin();
};

/// A `std::array` must come whole, and a `SmallVector` within its capacity.
template <List Items>
struct Convert<Items> {
    using Item = std::remove_cvref_t<decltype(*std::declval<const Items&>().begin())>;
    static constexpr bool is_fixed = !requires(Items items) { items.resize(0); };

    static bool takes(const val& given) { return type_of(given) == JsType::array; }
    static bool read(Reader& in, const val& given, Items& items) {
        std::size_t most = Reader::any_size;
        if constexpr (is_fixed) most = items.size();
        if constexpr (requires { Items::static_capacity; }) most = Items::static_capacity;
        std::size_t size = 0;
        if (!in.list(given, is_fixed ? most : 0, most, sizeof(Item), size)) return false;
        if constexpr (!is_fixed) items.resize(size);
        for (std::size_t i = 0; i < size; ++i) {
            if (!wasm::read(in, item_of(given, i), items[i])) return in.refused_within(i);
        }
        return true;
    }
    static val write(const Items& items) {
        val array = val::array();
        for (const Item& item : items) push(array, wasm::write(item));
        return array;
    }
    static std::string type(Types& types) { return types.list_of(Convert<Item>::type(types)); }
};

template <class T>
concept Tagged = requires { requires !Convert<T>::shape.tag.empty(); };

/// In an argument, structs are told apart by their tags. Else it is the first that `takes` the value, or the last.
template <class Variant>
struct Union {
    static bool read(Reader& in, const val& given, Variant& value);
    static val write(const Variant& value);
    static std::string type(Types& types);
};

template <class... Alternatives>
struct Convert<std::variant<Alternatives...>> : Union<std::variant<Alternatives...>> {
    static bool choose(Reader& in, const val& given, std::size_t& place) {
        if constexpr ((Tagged<Alternatives> && ...)) {
            static const val key{
                std::string(Convert<boost::mp11::mp_first<std::variant<Alternatives...>>>::shape.tag_key)};
            static const Strings& tags = *new Strings(std::vector{std::string(Convert<Alternatives>::shape.tag)...});
            return read_tag(in, given, key, tags, place);
        } else {
            const auto passes = [&]<class Each>(Convert<Each> each) {
                if constexpr (requires { each.takes(given); }) return !each.takes(given);
                return true;
            };
            std::ignore = ((passes(Convert<Alternatives>()) && ++place < sizeof...(Alternatives) - 1) && ...);
            return true;
        }
    }
    static std::string alternatives(Types& types) { return (... + (" | " + Convert<Alternatives>::type(types))); }
};

template <class Variant>
bool Union<Variant>::read(Reader& in, const val& given, Variant& value) {
    std::size_t place = 0;
    return Convert<Variant>::choose(in, given, place) &&
           boost::mp11::mp_with_index<std::variant_size_v<Variant>>(
               place, [&](auto index) { return wasm::read(in, given, value.template emplace<index>()); });
}

template <class Variant>
val Union<Variant>::write(const Variant& value) {
    return boost::mp11::mp_with_index<std::variant_size_v<Variant>>(
        value.index(), [&](auto index) -> val { return wasm::write(*std::get_if<index>(&value)); });
}

template <class Variant>
std::string Union<Variant>::type(Types& types) {
    constexpr std::string_view name = layout<Variant>.name;
    Types inner = types.within(layout<Variant>);
    return inner.declare(name.empty() ? "" : inner.of_side(name), Convert<Variant>::alternatives(inner).substr(3));
}

/// An object whose keys are data. `Key` is for the TypeScript alone.
template <class Value, class Key = std::string_view>
struct Dictionary {
    std::vector<std::pair<std::string, Value>> entries;
};

template <class Value, class Key>
struct Convert<Dictionary<Value, Key>> {
    static val write(const Dictionary<Value, Key>& dictionary) {
        val object = val::object();
        for (const auto& [key, value] : dictionary.entries) object.set(key, wasm::write(value));
        return object;
    }
    static std::string type(Types& types) {
        return "Record<" + Convert<Key>::type(types) + ", " + Convert<Value>::type(types) + ">";
    }
};

/// A `Refusal` of the package.
template <>
struct Convert<InputError> {
    static val write(const InputError& error);
    static std::string type(Types& types);
};

template <>
struct Convert<Reason> {
    static val write(Reason reason) { return wasm::write(key_of(reason)); }
    static std::string type(Types& types);
};

/// `convert` of each item, for a result.
template <class Items, class Function>
[[nodiscard]] auto mapped(const Items& items, const Function& convert) {
    std::vector<decltype(convert(*items.begin()))> results;
    results.reserve(items.size());
    for (const auto& item : items) results.push_back(convert(item));
    return results;
}

}  // namespace haisai::wasm

#pragma once

// The one converter between C++ and JavaScript. `Convert<T>` has `read` and `sender` for an argument, and `write` and
// `receiver` for a result. A plain struct or an enum needs nothing; layout.hpp and `Via` are for one that differs.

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

#include "boundary/script.hpp"
#include "boundary/wire.hpp"

namespace haisai::wasm {

template <class T>
struct Convert;

template <class T>
void read(Reader& in, T& value) {
    Convert<T>::read(in, value);
}

template <class T>
void write(Writer& out, const T& value) {
    Convert<T>::write(out, value);
}

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

/// A struct, as an object.
template <class T>
struct Record {
    static constexpr Layout shape = [] {
        Layout given = layout<T>;
        if constexpr (requires { std::integral_constant<std::size_t, T::type.size()>(); }) given.tag = T::type;
        return given;
    }();

    template <std::size_t Index>
    struct Member {
        using Type = boost::pfr::tuple_element_t<Index, T>;
        static constexpr std::size_t index = Index;
        static constexpr std::string_view name = boost::pfr::get_name<Index, T>();
        static constexpr bool is_inlined = entry_in(shape.inlined, name).has_value();
    };

    template <class Visit>
    [[gnu::always_inline]] static void each_member(const Visit& visit) {
        const auto unless_hidden = [&]<class Each>(Each each) {
            if constexpr (!entry_in(shape.hidden, Each::name)) visit(each);
        };
        [&]<std::size_t... Index>(std::index_sequence<Index...>) {
            (unless_hidden(Member<Index>()), ...);
        }(std::make_index_sequence<boost::pfr::tuple_size_v<T>>());
    }

    static void read(Reader& in, T& value) {
        each_member([&]<class Each>(Each) {
            if (Each::is_inlined || in.number() != 0) wasm::read(in, boost::pfr::get<Each::index>(value));
        });
    }

    static void write(Writer& out, const T& value) {
        each_member([&]<class Each>(Each) { wasm::write(out, boost::pfr::get<Each::index>(value)); });
    }

    static Members senders() {
        Members members;
        each_member([&]<class Each>(Each) {
            using Type = Each::Type;
            if constexpr (Each::is_inlined) {
                members.add_inlined(Convert<Type>::senders());
            } else {
                members.add_sender(Each::name, shape, Convert<Type>::sender(), is_optional<Type>);
            }
        });
        return members;
    }

    static Members receivers() {
        Members members;
        each_member([&]<class Each>(Each) {
            using Type = Each::Type;
            if constexpr (Each::is_inlined) {
                members.add_inlined(Convert<Type>::receivers());
            } else {
                members.add_receiver(Each::name, shape, Convert<Type>::receiver(), is_optional<Type>);
            }
        });
        return members;
    }

    static Code sender() { return senders().sender(shape); }
    static Code receiver() { return receivers().receiver(shape); }
};

template <class T>
struct Convert : Record<T> {};

/// For a type that crosses as another. `Convert<T>` derives from this, and gives `Checked<T> in(Wire)` for an argument
/// and `Wire out(const T&)` for a result.
template <class T, class Wire>
struct Via {
    static void read(Reader& in, T& value) {
        const std::size_t start = in.place();
        Wire wire{};
        wasm::read(in, wire);
        if (in.refusal()) return;
        Checked<T> checked = Convert<T>::in(std::move(wire));
        if (checked) {
            value = std::move(*checked);
        } else {
            in.refuse(std::move(checked.error()), start);
        }
    }
    static void write(Writer& out, const T& value) { wasm::write<Wire>(out, Convert<T>::out(value)); }
    static Code sender() { return Convert<Wire>::sender(); }
    static Code receiver() { return Convert<Wire>::receiver(); }
    static Members receivers() { return Convert<Wire>::receivers(); }
};

template <class T>
    requires std::is_arithmetic_v<T>
struct Convert<T> {
    static constexpr bool is_flag = std::same_as<T, bool>;

    static void read(Reader& in, T& value) {
        if constexpr (std::integral<T> && !is_flag) {
            static_assert(sizeof(T) <= sizeof(int), "a double can't hold every such number: take a Whole");
            value = static_cast<T>(in.whole(std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
        } else {
            value = static_cast<T>(in.number());
        }
    }
    static void write(Writer& out, T value) { out.number(static_cast<double>(value)); }
    static Code sender() { return is_flag ? "w.sendFlag" : "w.sendNumber"; }
    static Code receiver() {
        if (is_flag) return "w.flag()";
        return std::integral<T> && std::numeric_limits<T>::digits < 32 ? "w.int()" : "w.number()";
    }
};

template <class Enum>
    requires std::is_enum_v<Enum>
struct Convert<Enum> {
    static void read(Reader& in, Enum& value) { value = static_cast<Enum>(in.count()); }
    static void write(Writer& out, Enum value) { out.number(static_cast<int>(value)); }
    static Code sender() { return call("w.choice", {names()}); }
    static Code receiver() { return names() + "[w.int()]"; }

    static Code names() {
        return []<int... Index>(std::integer_sequence<int, Index...>) {
            return enumerators({enumerator_name<static_cast<Enum>(Index)>()...}, layout<Enum>);
        }(std::make_integer_sequence<int, enumerator_count<Enum>()>());
    }
};

/// Most texts in an argument are of tiles, and may come as an array of tiles. `Text` is for the others.
template <class String>
    requires std::same_as<String, std::string> || std::same_as<String, std::string_view>
struct Convert<String> {
    static void read(Reader& in, String& value) { value = in.bytes(); }
    static void write(Writer& out, std::string_view value) { out.text(value); }
    static Code sender() { return "w.sendTiles"; }
    static Code receiver() { return "w.text()"; }
};

template <class T>
struct Convert<std::optional<T>> {
    static void read(Reader& in, std::optional<T>& value) {
        if (in.number() != 0) wasm::read(in, value.emplace());
    }
    static void write(Writer& out, const std::optional<T>& value) {
        out.number(value ? 1 : 0);
        if (value) wasm::write(out, *value);
    }
    static Code sender() { return call("w.nullable", {Convert<T>::sender()}); }
    static Code receiver() { return "(w.flag() ? " + Convert<T>::receiver() + " : null)"; }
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

    static void read(Reader& in, Items& items) {
        [[maybe_unused]] const std::size_t size = in.count();
        if constexpr (!is_fixed) items.resize(size);
        for (Item& item : items) wasm::read(in, item);
    }
    static void write(Writer& out, const Items& items) {
        out.number(static_cast<double>(items.size()));
        for (const Item& item : items) wasm::write(out, item);
    }
    static Code sender() {
        std::vector<Code> arguments{Convert<Item>::sender()};
        if constexpr (is_fixed) arguments.insert(arguments.end(), 2, std::to_string(std::tuple_size_v<Items>));
        if constexpr (requires { Items::static_capacity; }) {
            arguments.insert(arguments.end(), {"0", std::to_string(Items::static_capacity)});
        }
        return call("w.list", arguments);
    }
    static Code receiver() { return list_receiver(Convert<Item>::receiver()); }
};

template <class T>
concept Tagged = requires { requires !Convert<T>::shape.tag.empty(); };

/// In an argument, structs are told apart by their tags, and other alternatives by `typeof`.
template <class... Alternatives>
struct Convert<std::variant<Alternatives...>> {
    using Variant = std::variant<Alternatives...>;

    static void read(Reader& in, Variant& value) {
        boost::mp11::mp_with_index<sizeof...(Alternatives)>(
            in.count(), [&](auto index) { wasm::read(in, value.template emplace<index>()); });
    }
    static void write(Writer& out, const Variant& value) {
        out.number(static_cast<double>(value.index()));
        boost::mp11::mp_with_index<sizeof...(Alternatives)>(
            value.index(), [&](auto index) { wasm::write(out, *std::get_if<index>(&value)); });
    }
    static Code sender() {
        const Code senders = "[" + joined({Convert<Alternatives>::sender()...}) + "]";
        if constexpr ((Tagged<Alternatives> && ...)) {
            return call("w.tagged", {quoted(Convert<std::variant_alternative_t<0, Variant>>::shape.tag_key),
                                     "[" + joined({quoted(Convert<Alternatives>::shape.tag)...}) + "]", senders});
        } else {
            return call("w.either", {senders});
        }
    }
    static Code receiver() { return variant_receiver({Convert<Alternatives>::receiver()...}); }
};

/// An object whose keys are data.
template <class Value>
struct Dictionary {
    std::vector<std::pair<std::string, Value>> entries;
};

template <class Value>
struct Convert<Dictionary<Value>> {
    static void write(Writer& out, const Dictionary<Value>& dictionary) {
        out.number(static_cast<double>(dictionary.entries.size()));
        for (const auto& [key, value] : dictionary.entries) {
            out.text(key);
            wasm::write(out, value);
        }
    }
    static Code receiver() {
        return "Object.fromEntries(" + list_receiver("[w.text(), " + Convert<Value>::receiver() + "]") + ")";
    }
};

/// A `Refusal` of the package.
template <>
struct Convert<InputError> {
    static void write(Writer& out, const InputError& error);
    static Code receiver();
};

template <>
struct Convert<Reason> : Via<Reason, std::string_view> {
    static std::string_view out(Reason reason) { return key_of(reason); }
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

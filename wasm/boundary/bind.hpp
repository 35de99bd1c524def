#pragma once

// Gives C++ functions their names in the package.

#include <emscripten/bind.h>

#include <array>
#include <tuple>

#include "boundary/scalars.hpp"

namespace haisai::wasm {

/// An `InputError` of the package. It is returned, because a JavaScript exception would skip C++'s destructors; the
/// package throws it.
[[nodiscard]] inline val error_of(const InputError& error) {
    return val::module_property("InputError").new_(write(error));
}

template <class T>
struct Convert<Checked<T>> {
    static val write(const Checked<T>& result) {
        if (!result) return error_of(result.error());
        if constexpr (!std::is_void_v<T>) return wasm::write(*result);
        return val::undefined();
    }
    static std::string type(Types& types) {
        if constexpr (!std::is_void_v<T>) return Convert<T>::type(types);
        return "void";
    }
};

/// An argument may be left out if it is a `std::optional`, or a struct that requires no key.
template <class T>
[[nodiscard]] bool may_be_absent() {
    if constexpr (requires { Convert<T>::keys(); }) return !Convert<T>::keys().has_required();
    return is_optional<T>;
}

template <auto Function>
struct Binding;

template <class Result, class... Arguments, Result (*Function)(Arguments...)>
struct Binding<Function> {
    template <class>
    using Given = val;

    static inline std::array<const char*, 1 + sizeof...(Arguments)> names;
    static constexpr std::array<Parameter, sizeof...(Arguments)> parameters{
        Parameter{Convert<std::remove_cvref_t<Arguments>>::type, may_be_absent<std::remove_cvref_t<Arguments>>}...};
    static constexpr Signature signature{names, parameters, Convert<Result>::type};

    static val call(Given<Arguments>... given) {
        std::tuple<std::remove_cvref_t<Arguments>...> arguments;
        Reader in;
        std::size_t count = 0;
        [[maybe_unused]] const auto take = [&]<class T>(const val& value, T& argument) {
            ++count;
            return (value.isUndefined() && may_be_absent<T>()) || read(in, value, argument);
        };
        const bool are_read = std::apply([&](auto&... each) { return (take(given, each) && ...); }, arguments);
        if (!are_read) return error_of(in.refusal(names[count]));
        return write(std::apply(Function, std::move(arguments)));
    }
};

/// Names `Function` and then each of its arguments. It takes any types that convert, and returns one, or a `Checked`
/// one. A refusal's `field` starts with an argument's name only if that is given with a dot, as in "mine.".
template <auto Function, class... Names>
void bind(const char* name, Names... arguments) {
    using Bound = Binding<Function>;
    static_assert(sizeof...(Names) == Bound::parameters.size(), "name each argument");
    Bound::names = {name, arguments...};
    emscripten::function(name, &Bound::call);
    add_signature(Bound::signature);
}

}  // namespace haisai::wasm

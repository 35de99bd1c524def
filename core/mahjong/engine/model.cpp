#include "mahjong/engine/model.hpp"

#include "common/weights_file.hpp"

namespace haisai::mahjong::engine {
namespace {

// The build writes each file of mahjong/models out as a list of bytes.
constexpr unsigned char for_four[]{
#include "rates-4.inc"
};
constexpr unsigned char for_three[]{
#include "rates-3.inc"
};

}  // namespace

Model fitted_model(const Rules& rules) {
    static const auto four = weights_in<Rates>(for_four);
    static const auto three = weights_in<Rates>(for_three);
    return {fitted_profile(rules), rules.is_for_three() ? *three : *four};
}

}  // namespace haisai::mahjong::engine

#include "common/weights_file.hpp"
#include "mahjong/danger/profile.hpp"

namespace haisai::mahjong {
namespace {

// The build writes each file of mahjong/models out as a list of bytes.
constexpr unsigned char for_four[]{
#include "opponents-4.inc"
};
constexpr unsigned char for_three[]{
#include "opponents-3.inc"
};

}  // namespace

const ProfileWeights& fitted_profile(const Rules& rules) {
    static const auto four = weights_in<ProfileWeights>(for_four);
    static const auto three = weights_in<ProfileWeights>(for_three);
    return rules.is_for_three() ? *three : *four;
}

}  // namespace haisai::mahjong

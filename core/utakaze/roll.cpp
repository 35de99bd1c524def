#include "utakaze/roll.hpp"

#include <algorithm>
#include <array>
#include <cassert>

namespace haisai::utakaze {

Roll roll(const Command& command, NoMatch no_match, Random& random) {
    assert(!command.face || (*command.face >= 1 && *command.face <= face_count));
    Roll made;
    std::array<int, face_count + 1> shown{};
    for (int die = 0; die < command.dice; ++die) {
        made.faces.push_back(1 + random.below(face_count));
        ++shown[made.faces.back()];
    }
    for (int face = 1; face <= face_count; ++face) {
        const bool is_set = command.face ? face == command.face && shown[face] >= 1 : shown[face] >= 2;
        if (is_set) made.set_faces.push_back(face);
    }
    const int sets = static_cast<int>(made.set_faces.size());
    made.result = command.face ? call_result(shown[*command.face])
                               : Result{normal_level(std::ranges::max(shown), no_match), sets};
    if (command.target) made.success = made.result.level >= *command.target;
    return made;
}

OpposedRoll roll_opposed(const Command& mine, const Command& theirs, NoMatch no_match, Random& random) {
    OpposedRoll made{roll(mine, no_match, random), roll(theirs, no_match, random), Ending::draw};
    if (made.mine.result > made.theirs.result) made.outcome = Ending::win;
    if (made.mine.result < made.theirs.result) made.outcome = Ending::lose;
    return made;
}

}  // namespace haisai::utakaze

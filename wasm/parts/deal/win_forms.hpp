#pragma once

#include "mahjong.hpp"
#include "mahjong/deal/win_forms.hpp"

namespace haisai::wasm {

template <>
struct Convert<WinForms> : Via<WinForms, SmallVector<Form, 3>> {
    static SmallVector<Form, 3> out(WinForms forms) {
        SmallVector<Form, 3> listed;
        for (const Form form : {Form::standard, Form::seven_pairs, Form::thirteen_orphans}) {
            if (forms.has(form)) listed.push_back(form);
        }
        return listed;
    }
};

}  // namespace haisai::wasm

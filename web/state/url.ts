import { open, type Params, params, type StepOptions } from "./address.ts";

export { hrefOf, linkOf, open, type Params, params } from "./address.ts";

export function navigate(changes: Params, options?: StepOptions): void {
  open({ ...params.value, ...changes }, options);
}

export const keepingLanguage = (all: Params): Params => all;

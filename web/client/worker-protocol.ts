import type { Haisai, Refusal } from "haisai";

export type Reply = { value: unknown } | { refusal: Refusal } | { unloaded: true };
export type Serve = (name: keyof Haisai, args: unknown[]) => Promise<Reply>;

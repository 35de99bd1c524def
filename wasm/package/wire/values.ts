// All that a part's generated script is made of.
export * from "./receive.js";
export * from "./send.js";

// encoding.js's tests alone: its tables weigh 200 KB, and `TextDecoder` does their work.
declare module "encoding-japanese/src/encoding-detect.js" {
  type Test = (bytes: Uint8Array) => boolean;
  export const isUTF8: Test;
  export const isUTF16BE: Test;
  export const isUTF16LE: Test;
  export const isSJIS: Test;
}

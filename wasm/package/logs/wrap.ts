// The plumbing before the core's readers: gzip, text and XML.
import { Gunzip } from "fflate";
import { checkedFile } from "../file.js";
import type { LogsBindings } from "../generated/types.js";
import { textOf } from "../text/wrap.js";
import type { LogsApi } from "./api.js";
import { elementsIn } from "./xml.js";

/** Deflate swells a thousandfold at most, so one step can't run far past the limit. */
const PACKED_STEP = 1024;

export function wrap(core: LogsBindings): LogsApi {
  /** A broken stream gives what came before the break, and the reader then finds the log cut short. */
  function unpack(packed: Uint8Array): Uint8Array {
    const chunks: Uint8Array[] = [];
    let size = 0;
    const stream = new Gunzip((chunk) => {
      chunks.push(chunk);
      size += chunk.length;
    });
    for (let start = 0; start < packed.length; start += PACKED_STEP) {
      try {
        stream.push(packed.subarray(start, start + PACKED_STEP));
      } catch {
        break;
      }
      core.checkLogSize(size, true);
    }
    const bytes = new Uint8Array(size);
    for (const chunk of chunks.reverse()) {
      size -= chunk.length;
      bytes.set(chunk, size);
    }
    return bytes;
  }

  return {
    writeLog: core.writeLog,
    gameIdentity: core.gameIdentity,
    checkLogSize: (bytes) => core.checkLogSize(bytes, false),
    readLog(given, options) {
      const file = checkedFile(given, "file");
      core.checkLogSize(file.length, false);
      const text = textOf(typeof file !== "string" && file[0] === 0x1f && file[1] === 0x8b ? unpack(file) : file);
      if (!core.isXmlLog(text)) return core.readLog(text, options);
      // The root and one element too many, for the core to refuse.
      const { elements, stop } = elementsIn(text, core.logLimits().events + 2);
      return core.readXmlLog(elements, stop, options);
    },
  };
}

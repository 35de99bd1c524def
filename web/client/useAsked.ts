import { InputError } from "haisai";
import { useEffect, useState } from "preact/hooks";
import { type Ask, askWith } from "./client.ts";
import { Cancelled, WorkerFailed } from "./failures.ts";

export interface Asked<Value> {
  /** Both are absent while the worker thinks. */
  value?: Value;
  failure?: WorkerFailed | InputError;
  retry(): void;
}

/** The answer of `work`, which is cancelled and run anew when `question` changes. Undefined asks nothing. */
export function useAsked<Value>(question: string | undefined, work: (ask: Ask) => Promise<Value>): Asked<Value> {
  const [tries, setTries] = useState(0);
  const [known, setKnown] = useState<Omit<Asked<Value>, "retry"> & { key?: string }>({});
  const key = `${tries} ${question}`;
  useEffect(() => {
    if (question === undefined) return;
    const wanted = new AbortController();
    work(askWith({ signal: wanted.signal })).then(
      (value) => setKnown({ key, value }),
      (failure) => {
        if (failure instanceof WorkerFailed || failure instanceof InputError) setKnown({ key, failure });
        else if (!(failure instanceof Cancelled)) throw failure;
      },
    );
    return () => wanted.abort();
  }, [key]);
  return { ...(known.key === key && known), retry: () => setTries(tries + 1) };
}

import { useEffect, useState } from "preact/hooks";

/** The time. It draws its component again now and then, so that a page left open sees cards fall due and the day turn. */
export function useNow(): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(Date.now()), 10_000);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

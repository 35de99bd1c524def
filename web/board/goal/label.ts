import { t } from "./messages.ts";

export const roomName = (room: string): string | undefined =>
  Object.hasOwn(t.rooms, room) ? t.rooms[room] : undefined;

export function rankName(rank: string): string {
  const [title = "", step = 0] = rank.split("-");
  return t.rankName(title, Number(step));
}

/** Of a name such as "houou-dan-8". */
export function roomAndRank(name: string): { room: string; rank: string } | undefined {
  const [room = "", ...rank] = name.split("-");
  return roomName(room) ? { room, rank: rank.join("-") } : undefined;
}

/** "Jade room, Master 1", "90 / 45 / 0 / −135" */
export function goalLabel(name: string): string {
  if (name === "placement" || name === "place" || name === "points") return t.kinds[name];
  const ranked = roomAndRank(name);
  if (ranked) return t.ranked(roomName(ranked.room) as string, rankName(ranked.rank));
  const [places = "", perThousand = 0] = name.split("~");
  return t.pays(places.replaceAll("-", "−").replace(/[_,]/g, " / "), Number(perThousand));
}

export const goalLine = (name: string): string => t.named(goalLabel(name));

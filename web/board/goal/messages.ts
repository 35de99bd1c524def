import { messages } from "../../i18n/language.ts";

const KANJI = [..."初二三四五六七八九十"];

export const t = messages(
  {
    goal: "Goal",
    help: "The advice plays for this. Its pay is counted in pt, and the table's scores in points.",
    kinds: {
      placement: "The rules' final points",
      tenhou: "Tenhou rank points",
      "mahjong-soul": "Mahjong Soul rank points",
      place: "The place alone",
      points: "This round's points",
      own: "My own figures",
    },
    room: "Room",
    rank: "Rank",
    rooms: {
      ippan: "Ippan",
      joukyuu: "Joukyuu",
      tokujou: "Tokujou",
      houou: "Houou",
      bronze: "Bronze",
      silver: "Silver",
      gold: "Gold",
      jade: "Jade",
      throne: "Throne",
    } as Record<string, string>,
    rankName: (title: string, step: number): string =>
      title === "kyu" || title === "dan"
        ? `${step} ${title}`
        : `${title[0]?.toUpperCase()}${title.slice(1)} ${step || ""}`.trim(),
    ranked: (room: string, rank: string) => `${room} room, ${rank}`,
    place: (place: number) => ["1st", "2nd", "3rd", "4th"][place - 1] as string,
    perThousand: "Each 1,000 points",
    pays: (places: string, perThousand: number) =>
      `${places}${perThousand ? `, and ${perThousand} for 1,000 points` : ""}`,
    unfit: (players: number) => `The goal that you chose has no figures for ${players} players.`,
    named: (goal: string) => `Goal: ${goal}`,
  },
  {
    goal: "目標",
    help: "この目標に向けて推奨を出します。目標のポイントは pt、卓上の点数は点で表します。",
    kinds: {
      placement: "ルールのウマ・オカ込み",
      tenhou: "天鳳の段位ポイント",
      "mahjong-soul": "雀魂の段位ポイント",
      place: "着順のみ",
      points: "この局の局収支",
      own: "自分で指定",
    },
    room: "卓",
    rank: "段位",
    rooms: {
      ippan: "一般卓",
      joukyuu: "上級卓",
      tokujou: "特上卓",
      houou: "鳳凰卓",
      bronze: "銅の間",
      silver: "銀の間",
      gold: "金の間",
      jade: "玉の間",
      throne: "王座の間",
    },
    rankName(title, step) {
      if (title === "kyu" || title === "dan") return title === "kyu" ? `${step}級` : `${KANJI[step - 1]}段`;
      const titles: Record<string, string> = {
        newcomer: "新人",
        novice: "初心",
        adept: "雀士",
        expert: "雀傑",
        master: "雀豪",
        saint: "雀聖",
        celestial: "魂天",
      };
      return `${titles[title] ?? title}${step || ""}`;
    },
    ranked: (room, rank) => `${room}・${rank}`,
    place: (place) => `${place}位`,
    perThousand: "1,000点につき",
    pays: (places, perThousand) => `${places}${perThousand ? `、1,000点につき${perThousand}` : ""}`,
    unfit: (players) => `選んだ目標には、${players}人打ちのポイントがありません。`,
    named: (goal) => `目標：${goal}`,
  },
);

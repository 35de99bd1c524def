import type { Wording } from "haisai";

export const scoreReasons = {
  "riichi-in-river": () => "河にリーチ宣言牌があるため、リーチ中です。",
  "double-riichi-too-late": () => "ダブルリーチは第一打での宣言に限ります。この宣言牌はそれより後です。",
  "ippatsu-without-riichi": () => "一発にはリーチが必要です。",
  "ippatsu-with-rinshan": () => "カンをすると一発は消えるため、嶺上開花とは複合しません。",
  "ippatsu-too-late": () => "リーチ宣言牌の後に打牌しているため、一発は消えています。",
  "ippatsu-after-call": () => "リーチ宣言牌が鳴かれたため、一発は消えています。",
  "double-ippatsu-with-kan": () => "カンや北抜きがある手では、ダブルリーチと一発は両立しません。",
  "double-ippatsu-on-last-tile": () => "ダブルリーチの一発と海底・河底は両立しません。",
  "ura-without-riichi": () => "裏ドラにはリーチが必要です。",
  "rinshan-without-kan": () => "嶺上開花にはカンか北抜きが必要です。",
  "rinshan-by-ron": () => "嶺上開花はツモ和了に限ります。",
  "chankan-by-tsumo": () => "槍槓はロン和了に限ります。",
  "chankan-with-other-copy": () => "槍槓の牌は4枚とも相手のカンですが、同じ牌がほかの場所に見えています。",
  "first-draw-by-ron": () => "天和・地和はツモ和了に限ります。",
  "first-draw-with-call": () => "鳴きやカンがあると天和・地和になりません。",
  "first-draw-with-riichi": () => "天和・地和はリーチと両立しません。",
  "first-draw-too-late": () => "捨て牌や鳴きがあるため、第一ツモではありません。",
  "two-sources": () => "嶺上開花、槍槓、海底・河底、天和・地和は、どれか一つしか成立しません。",
} satisfies Record<string, Wording>;
